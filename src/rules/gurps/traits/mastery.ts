// GB-07: the traits that make someone better with a weapon than their skill and ST say.
import { slugify, term, type Term } from "../../core/index.ts";
import { scoreOf } from "../character/attributes.ts";
import { bonusesOn } from "../character/features.ts";
import { hasOption, mentions, traitsOf, variantOf } from "../character/traits.ts";
import type { Person } from "../data/actors.ts";
import { gurpsGear, type RowItem, type Trait } from "../data/items.ts";
import type { Mode } from "../data/rows.ts";
import type { SkillLevel } from "../skills/skills.ts";
import { particularsOf } from "../data/identity.ts";

/** What is attacked or parried with. */
interface Wielded {
  item: RowItem;
  skill?: SkillLevel;
}

/** A Weapon Master covers all weapons, or each weapon or skill that its variant or its notes name. */
export function covers(actor: Person, trait: Trait, slug: string): boolean {
  const named = `${variantOf(trait)}-${slugify(particularsOf(trait.system))}`;
  return hasOption(actor, trait, "all-weapons") || mentions(named, slug, `${slug}s`);
}

/** A trait from GCS may give its own bonus to damage or to Striking ST, and must not count twice. */
const strikesByFeature = (trait: Trait): boolean =>
  bonusesOn(trait).some(({ feature }) => feature.kind === "damage" || feature.attribute === "striking");

const armLevels = (actor: Person): number =>
  traitsOf(actor, "arm-st").reduce((all, it) => all + (strikesByFeature(it) ? 0 : (it.system.levels ?? 1)), 0);

/** Arm ST counts with whatever is held in the hands, and with a punch, which is the blow of the body that can parry. */
export const armSt = (actor: Person, item: RowItem, { parry }: Mode): number =>
  gurpsGear.is(item) || parry !== null ? Math.trunc(armLevels(actor)) : 0;

/** Mastery never helps with a skill that is used at default. */
function weaponMastery(actor: Person, { item, skill }: Wielded): Trait | undefined {
  if (!gurpsGear.is(item) || !skill || (!skill.skill.system.points && skill.skill.system.level === null))
    return undefined;
  return traitsOf(actor, "weapon-master").find((trait) =>
    [item.system.slug, skill.skill.system.slug].some((slug) => covers(actor, trait, slug)),
  );
}

/** Either kind of master halves the penalty for a Rapid Strike, or for another parry in one turn. */
export function halvedByMastery(actor: Person, wielded: Wielded | undefined, penalty: number): Term | undefined {
  const armed = gurpsGear.is(wielded?.item);
  const trained = traitsOf(actor, "trained-by-a-master").find((it) => !armed || !hasOption(actor, it, "unarmed-only"));
  const master = trained ?? (wielded && weaponMastery(actor, wielded));
  return master && term("mastery", master.name, Math.ceil(-penalty / 2), "gurps-mastery");
}

/** +1 damage for each die at DX+1, and +2 at DX+2. It helps only muscle, and a trait with its own bonus to damage keeps to that. */
export function masterDamage(actor: Person, wielded: Wielded & { mode: Mode }, dice: number): Term | undefined {
  const master = wielded.mode.muscle !== "none" && weaponMastery(actor, wielded);
  if (
    !master ||
    [master.system, ...master.system.modifiers].some(({ features }) => features.some(({ kind }) => kind === "damage"))
  )
    return undefined;
  const above = (wielded.skill?.level ?? 0) - scoreOf(actor, "dx");
  return term(master.id, master.name, Math.max(0, Math.min(2, above)) * dice, "gurps-master-damage");
}
