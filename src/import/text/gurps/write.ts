// A stat block in the usual form. It has the books' English labels whatever the user's language, as Paste reads those.
import { clean, filed, signed, type ActorView } from "../../../rules/core/index.ts";
import { scoreOf, sizeOf } from "../../../rules/gurps/character/attributes.ts";
import { moveOf } from "../../../rules/gurps/character/encumbrance.ts";
import { traitCost } from "../../../rules/gurps/character/trait-cost.ts";
import { levelsOf, ownTraits } from "../../../rules/gurps/character/traits.ts";
import { drAt, partsOf } from "../../../rules/gurps/combat/armour.ts";
import { attacksOf, isBare, shieldOf, type Attack } from "../../../rules/gurps/combat/attacks.ts";
import { formatDamage } from "../../../rules/gurps/combat/weapons/damage.ts";
import { isPerson, type Person } from "../../../rules/gurps/data/actors.ts";
import { gurpsGear, gurpsSkill, type Skill, type Trait } from "../../../rules/gurps/data/items.ts";
import { playActorFields } from "../../../rules/gurps/data/stored.ts";
import { skillLevel } from "../../../rules/gurps/skills/skills.ts";
import { attackName, bestDefences } from "../../gurps-summary.ts";
import { lifted } from "./entries.ts";
import { locationsIn } from "./scores.ts";
import { STATED_ARMOUR } from "./settle.ts";

type Part = string | false | 0 | null | undefined;
const sentence = (parts: Part[], separator = "; "): string => {
  const said = parts.filter(Boolean).join(separator);
  return said && `${said}.`;
};
const list = (heading: string, entries: string[]): string => (entries.length ? `${heading}: ${sentence(entries)}` : "");

/** A name with nothing outside its brackets that would part it in a list. */
function entryName(name: string): string {
  const { bare, brackets } = lifted(name.replace(/\s+/g, " "));
  const inside = brackets
    .map(({ text }) => text)
    .filter(Boolean)
    .join("; ");
  return `${bare
    .replace(/[;,:()[\]]/g, " ")
    .replace(/ +/g, " ")
    .trim()}${inside && ` (${inside})`}`;
}

function attackLine(attack: Attack, shield: number): string {
  const { mode, damage, range, parry, block, shots, reload } = attack;
  const marks = `${mode.fencing ? "F" : ""}${mode.unbalanced ? "U" : ""}`;
  const details = mode.ranged
    ? [
        `Ranged, with Acc ${attack.accuracy}${attack.scope ? `+${attack.scope}` : ""}`,
        range.max && `Range ${range.half ? `${range.half}/` : ""}${range.max}`,
        `RoF ${attack.rateOfFire}${attack.pellets > 1 ? `x${attack.pellets}` : ""}`,
        (shots || mode.thrown) &&
          `Shots ${mode.thrown ? "T" : shots}${reload ? `(${reload}${mode.reloadEach ? "i" : ""})` : ""}`,
        attack.bulk && `Bulk ${attack.bulk}`,
        attack.recoil >= 1 && `Rcl ${attack.recoil}`,
        attack.malfunction && `Malf ${attack.malfunction}`,
      ]
    : [
        attack.reach ? `Reach ${attack.reach}` : "Melee",
        parry && `Parry ${parry.total + shield}${marks}`,
        block && `Block ${block.total + shield}`,
      ];
  const harm = damage.dice || damage.adds ? `${formatDamage(damage)}. ` : "";
  const name = entryName(attackName(attack))
    .replaceAll(";", ",")
    .replaceAll(". ", " ")
    .replace(/^\p{Ll}/u, (it) => it.toUpperCase());
  return `${name} (${attack.level?.total}): ${harm}${sentence(details, mode.ranged ? ", " : "; ")}`;
}

/** The DR that the whole body has, and then that of each part with more. The skull's own 2 is taken as read. */
function armourParts(actor: Person): string[] {
  const parts = partsOf(actor).filter(({ id }) => locationsIn(id));
  const totals = parts.map(({ id }) => ({ id, dr: drAt(actor, id).total }));
  const least = Math.max(
    0,
    Math.min(drAt(actor, "torso").total, ...totals.filter(({ id }) => id !== "eye").map(({ dr }) => dr)),
  );
  const more = totals.filter(({ id, dr }) => dr > least + (id === "skull" ? 2 : 0));
  const groups = [...filed(more, ({ dr }) => [dr])].map(
    ([dr, own]) => `DR ${dr} (${own.map(({ id }) => id).join(", ")})`,
  );
  return least || !groups.length ? [`DR ${least}`, ...groups] : groups;
}

function traitEntry(actor: Person, trait: Trait): string {
  const { selfControl, modifiers } = trait.system;
  const options = modifiers.filter(({ on, name }) => on && !trait.name.toLowerCase().includes(name.toLowerCase()));
  const [, base = "", variant = ""] =
    /^([^(]*?)( \(.*)?$/.exec(entryName(trait.name + options.map(({ name }) => ` (${name})`).join(""))) ?? [];
  const [levels, points] = [levelsOf(trait), traitCost(actor, trait).total];
  return `${base}${levels === null ? "" : ` ${levels}`}${variant}${selfControl ? ` (${selfControl})` : ""} [${points}]`;
}

/** A trait that only holds an attack or armour is written as that, and not again among the traits. */
const isListed = (actor: Person, trait: Trait): boolean =>
  trait.system.kind === "trait" &&
  trait.system.slug !== STATED_ARMOUR &&
  !isBare(trait) &&
  !(trait.system.modes.length && traitCost(actor, trait).total === 0);

/** The actor as they are unhurt and rested. */
export function writeStatBlock(given: ActorView): string | undefined {
  if (!isPerson(given)) return undefined;
  const actor = { ...given, system: { ...given.system, ...clean(playActorFields) } } as Person;
  const score = (label: string, id = label.toLowerCase()) => `${label} ${scoreOf(actor, id)}`;
  const { dodge, parry, block } = bestDefences(actor);
  const [move, shield] = [moveOf(actor).total, shieldOf(actor)?.value ?? 0];
  const skills = (kind: Skill["system"]["kind"]) =>
    gurpsSkill
      .of(actor)
      .filter(({ system }) => system.kind === kind)
      .flatMap((skill) => {
        const { name, level } = skillLevel(actor, skill);
        return level === undefined || level < 0 ? [] : `${entryName(name)}-${level}`;
      });
  const attacks = attacksOf(actor)
    .filter(({ level }) => level)
    .toSorted((a, b) => Number(isBare(a.item)) - Number(isBare(b.item)));
  const gear = gurpsGear.of(actor).filter(({ system }) => system.carried && system.quantity > 0);
  return [
    `Name: ${actor.name}`.replace(/^Name: (?=\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,3}$)/u, ""),
    sentence(["ST", "DX", "IQ", "HT"].map((label) => score(label))),
    sentence([
      ...["HP", "Will", "Per", "FP"].map((label) => score(label)),
      `SM ${sizeOf(actor) ? signed(sizeOf(actor)) : 0}`,
    ]),
    sentence([
      `Basic Speed ${scoreOf(actor, "basic_speed").toFixed(2)}`,
      score("Basic Move", "basic_move"),
      move < scoreOf(actor, "basic_move") && `Move ${move}`,
    ]),
    sentence([`Dodge ${dodge}`, `Parry ${parry ?? "N/A"}`, block && `Block ${block}`, ...armourParts(actor)]),
    ...attacks.map((attack) => attackLine(attack, shield)),
    list(
      "Traits",
      ownTraits(actor)
        .filter((trait) => isListed(actor, trait))
        .map((trait) => traitEntry(actor, trait)),
    ),
    list("Skills", skills("skill")),
    list("Techniques", skills("technique")),
    list("Spells", skills("spell")),
    list(
      "Equipment",
      gear.map(({ name, system }) => `${entryName(name)}${system.quantity > 1 ? ` ×${system.quantity}` : ""}`),
    ),
  ]
    .filter(Boolean)
    .join("\n");
}
