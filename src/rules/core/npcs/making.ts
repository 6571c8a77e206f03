// Makes NPCs. All that the games share is here: who they are, what they know and carry, and their purse.
import { isGear } from "../data/documents.ts";
import type { Catalogue, ItemData } from "../data/item-data.ts";
import { clean } from "../data/schema.ts";
import type { Settings } from "../data/settings.ts";
import { numbered } from "../encounters/forming-up.ts";
import { typedNumber } from "../rolls/ask.ts";
import { roll, type Dice } from "../rolls/dice.ts";
import { listed, refuse, slugify, t } from "../view/text.ts";
import { changed, die, oneFrom } from "./drafting.ts";
import { LEVELS, MOST_NPCS } from "./roles.ts";
import type { ByLevel, Casting, Chosen, Ladder, Level, NewActor, NpcRules, People, Role } from "./roles.ts";

export interface Workshop {
  rules: NpcRules;
  casting: Casting;
  catalogue: Catalogue;
  settings: Settings;
  dice: Dice;
  /** The names that the world's actors have already. */
  taken: readonly string[];
}

export interface Npc extends NewActor {
  role: Role;
  level: Level;
  people: string;
  male: boolean;
  line: string;
  /** For a role with wares. */
  shop?: { items: ItemData[]; money: number; haggling: number };
}

/** How many of a novice's purses are carried. */
const WEALTH: ByLevel = { novice: 1, trained: 2, veteran: 3, elite: 5, master: 8 };
/** How many of its keeper's purses a shop's till holds. */
const TILL = 4;

const plain = (words: unknown): string => (typeof words === "string" ? slugify(words) : "");

export const roleNamed = ({ roles }: Casting, name: string): Role =>
  roles.find(({ id }) => id === plain(name)) ??
  refuse(t("npc.noSuchRole", { name: String(name), roles: listed(roles.map((it) => it.name)) }));

export const levelNamed = (name: string): Level =>
  LEVELS.find((it) => it === plain(name)) ??
  refuse(t("npc.noSuchLevel", { name: String(name), levels: listed([...LEVELS]) }));

/** How many to make, as it was typed. Blank is one. */
export function countOf(typed: unknown): number {
  const count = typedNumber(typed, t("npc.count")) ?? 1;
  return Number.isInteger(count) && count >= 1 && count <= MOST_NPCS
    ? count
    : refuse(t("npc.badCount", { most: MOST_NPCS }));
}

async function drawn({ dice, catalogue }: Workshop, ladders: readonly Ladder[], level: Level): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  for (const ladder of ladders) {
    const options = ladder[LEVELS.indexOf(level)] ?? ladder.at(-1) ?? [];
    for (const { type, slug, ...rest } of await oneFrom(dice, options))
      chosen.push({ item: catalogue.get(type, slug) ?? refuse(t("npc.lacks", { slug })), ...rest });
  }
  return chosen;
}

const counted = ({ item, count }: Chosen): ItemData =>
  count && isGear(item) ? changed(item, { quantity: count }) : item;

/** One that has not been used, for as long as there is one. */
async function fresh(dice: Dice, list: readonly string[], used: Set<string>): Promise<string> {
  const unused = list.filter((it) => !used.has(it));
  const one = await oneFrom(dice, unused.length ? unused : list);
  used.add(one);
  return one;
}

function peopleFor({ dice, casting }: Workshop, { peoples }: Role): Promise<People> {
  const among = casting.peoples.filter(({ name }) => !peoples.length || peoples.includes(name));
  return oneFrom(
    dice,
    among.flatMap((people) => Array<People>(people.weight).fill(people)),
  );
}

async function nameFor(dice: Dice, people: People, male: boolean, taken: string[], used: Set<string>): Promise<string> {
  const given = await fresh(dice, male ? people.men : people.women, used);
  const free = people.families.filter((family) => !taken.includes(`${given} ${family}`));
  const name = `${given} ${await fresh(dice, free.length ? free : people.families, used)}`;
  return free.length ? name : (numbered([name], taken)[0] ?? name);
}

async function makeOne(workshop: Workshop, role: Role, level: Level, taken: string[], used: Set<string>): Promise<Npc> {
  const { rules, casting, dice, catalogue, settings } = workshop;
  const draw = (ladders: readonly Ladder[]) => drawn(workshop, ladders, level);
  const people = await peopleFor(workshop, role);
  const male = (await die(dice, 100)) > role.women;
  const name = await nameFor(dice, people, male, taken, used);
  const img = await fresh(dice, male ? role.portraits : role.womensPortraits, used);
  const line = `${await fresh(dice, casting.manners, used)} ${await fresh(dice, role.lines, used)}`;
  const money = Math.ceil((role.purse * WEALTH[level] * (await roll(dice, 2, 6)).total) / 7);
  const skills = [
    ...(await draw(role.main)).map((it) => ({ ...it, main: true })),
    ...(await draw(role.side)).map((it) => ({ ...it, main: false })),
  ];
  const kit = (await draw([...role.kit, ...people.has])).map((it) => rules.fitted?.(it) ?? counted(it));
  const wares = (await draw(role.wares)).map(counted);
  const who = { role, level, people: people.name, male };
  const { items, haggling, ...built } = await rules.build({ ...who, skills, kit, dice, catalogue, settings });
  const system = clean(rules.type.schema, { ...built.system, money }) as unknown as Npc["system"];
  const shop = wares.length ? { items: wares, money: TILL * money, haggling } : undefined;
  return { ...who, type: rules.type.id, name, img, line, system, items, shop };
}

/** No two share a name with each other or with anyone in the world, and lines repeat only when all have been used. */
export async function makeNpcs(workshop: Workshop, role: Role, level: Level, count: number): Promise<Npc[]> {
  const taken = [...workshop.taken];
  const used = new Set(taken.flatMap((name) => /^(\S+) (.+)$/.exec(name)?.slice(1) ?? []));
  const band: Npc[] = [];
  while (band.length < count) {
    const npc = await makeOne(workshop, role, level, taken, used);
    band.push(npc);
    taken.push(npc.name);
  }
  return band;
}
