// A portrait for an actor that brought none, from the words of its name, species and calling.
import { valueAt } from "../rules/core/history/changes.ts";
import { slugify } from "../rules/core/index.ts";
import type { ImportedActor } from "./reader.ts";

/** By icon, the words that call for it. */
type Words = Record<string, string>;

const CREATURES: Words = {
  "wolf-head": "wolf warg worg jackal coyote",
  "bear-head": "bear",
  boar: "boar pig hog",
  hound: "hound dog mastiff",
  lion: "lion lioness",
  "lynx-head": "lynx cat wildcat catamount panther leopard cougar tiger",
  "horse-head": "horse warhorse palfrey stallion mare",
  donkey: "pony donkey mule",
  "stag-head": "stag deer elk",
  "charging-bull": "bull ox aurochs",
  mammoth: "mammoth elephant",
  rat: "rat",
  "evil-bat": "bat",
  "eagle-head": "eagle hawk falcon roc",
  snake: "snake serpent adder viper python cobra rattlesnake",
  "croc-jaws": "crocodile alligator",
  gecko: "lizard basilisk",
  "shark-jaws": "shark",
  "giant-squid": "squid kraken octopus",
  "spider-alt": "spider",
  scorpion: "scorpion",
  "wasp-sting": "wasp hornet bee",
  "dragon-head": "dragon wyrm ilme",
  wyvern: "wyvern",
  hydra: "hydra",
  "griffin-symbol": "griffin griffon gryphon",
  harpy: "harpy yelgri",
  minotaur: "minotaur",
  "goblin-head": "goblin hobgoblin kobold",
  "orc-head": "orc gargun gargu",
  lizardman: "lizardman lizardfolk",
  ogre: "ogre aklash",
  troll: "troll nolah",
  werewolf: "werewolf garou",
  "rock-golem": "golem elemental hru",
  "daemon-skull": "demon devil fiend imp",
  slime: "ooze slime",
  "dread-skull": "skeleton",
  "shambling-zombie": "zombie ghoul corpse gulmorvrus",
  "mummy-head": "mummy",
  "crowned-skull": "lich wight amorvrus",
  spectre: "ghost wraith spectre specter shade phantom spirit",
  "vampire-dracula": "vampire",
  "witch-face": "witch hag",
};

interface Folk {
  callings: Words;
  /** For someone of whom only this is known. */
  men: string[];
  women: string[];
}

const MEDIEVAL: Folk = {
  callings: {
    "visored-helm": "knight paladin",
    "bust-kettle": "guard guardsman watchman sentry militia sergeant",
    "bust-helmed": "fighter soldier warrior mercenary legionnaire captain",
    "bust-raider": "raider viking berserker barbarian pirate",
    bowman: "archer bowman longbowman yeoman",
    "bust-feathered": "ranger hunter poacher forester scout harper minstrel bard",
    "hooded-assassin": "bandit brigand outlaw assassin",
    cowled: "thief rogue cutpurse spy cultist",
    "wizard-face": "mage wizard sorcerer necromancer pvar",
    prayer: "priest cleric monk acolyte",
    "bust-burgher": "merchant mercantyler trader innkeeper",
    blacksmith: "smith blacksmith metalsmith weaponcrafter",
    farmer: "farmer peasant villager villein serf commoner",
    "dwarf-face": "dwarf khuzdul",
    "elf-helmet": "elf sindarin",
  },
  men: ["bust-locks", "bust-bearded", "bust-hooded"],
  women: ["bust-braid", "bust-cloaked"],
};

const FOLK: Record<string, Folk> = {
  harp: MEDIEVAL,
  harn: MEDIEVAL,
  gurps: {
    callings: {
      "bust-officer": "officer captain lieutenant colonel major",
      "bust-soldier": "soldier redcoat marine sergeant guard sentry musketeer dragoon",
      "bust-grenadier": "grenadier",
      "bust-sailor": "sailor seaman bosun boatman fisherman",
      "bust-kerchief": "pirate buccaneer smuggler",
      "bust-tricorn": "watchman constable highwayman duellist",
      "bust-trapper": "hunter trapper ranger scout woodsman",
      "hooded-assassin": "assassin bandit brigand",
      cowled: "thief footpad spy cultist",
      "bust-cropped": "thug ruffian brawler",
      "bust-judge": "judge magistrate",
      "bust-queue": "doctor surgeon merchant clerk scholar",
      "bust-brimmed": "priest parson preacher farmer",
      "wizard-face": "mage wizard sorcerer necromancer",
      "visored-helm": "knight",
    },
    men: ["bust-queue", "bust-tricorn", "bust-brimmed"],
    women: ["bust-lady", "bust-bun", "bust-braid"],
  },
};

const pathOf = (game: string, role: string, icon: string): string =>
  `systems/triskele/assets/portraits/${game}-${role}/${icon}.svg`;

/** Every portrait that can be given, for the build to draw. */
export const givenPortraits = (): string[] =>
  Object.entries(FOLK).flatMap(([game, { callings, men, women }]) => [
    ...Object.keys(CREATURES).map((icon) => pathOf(game, "foe", icon)),
    ...[...Object.keys(callings), ...men, ...women].flatMap((icon) =>
      ["character", "foe"].map((role) => pathOf(game, role, icon)),
    ),
  ]);

/** The last word counts first, since a Wolf Spider is a spider. What follows "of" says only whose it is. */
function iconFor(table: Words, texts: readonly string[]): string | undefined {
  const words = texts.flatMap((text) => slugify(text).split("-of-")[0]?.split("-").toReversed() ?? []);
  const calls = (word: string) =>
    Object.keys(table).find((icon) => table[icon]?.split(" ").some((it) => word === it || word === `${it}s`));
  return words.map(calls).find(Boolean);
}

function textAt({ system }: ImportedActor, ...paths: string[]): string {
  const found = paths.map((path) => valueAt(system, path)).find((it) => typeof it === "string");
  return found?.trim() ?? "";
}

/** A fitting portrait, if anything is known to go by. A character's name is only a name, and says nothing. */
export function portraitFor(actor: ImportedActor, game: string, role: string): string | undefined {
  const folk = FOLK[game];
  if (!folk || !["character", "foe"].includes(role)) return undefined;
  const named = role === "foe" ? [actor.name] : [];
  const species = textAt(actor, "species");
  const creature = iconFor(CREATURES, [...named, species]);
  if (creature) return pathOf(game, "foe", creature);

  const gender = textAt(actor, "gender", "profile.gender");
  const letters = actor.name.split("").reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const among = (icons: readonly string[]) => icons[letters % icons.length];
  const jobs = actor.items.filter(({ type }) => /(Profession|Occupation)$/.test(type)).map(({ name }) => name);
  const icon = /^(f|female|woman|girl)$/i.test(gender)
    ? among(folk.women)
    : (iconFor(folk.callings, [...named, ...jobs, species]) ?? (/^(m|male|man|boy)$/i.test(gender) && among(folk.men)));
  return icon ? pathOf(game, role, icon) : undefined;
}
