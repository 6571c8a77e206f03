// All that play needs to know of a character or an NPC. Each function remembers its work for one snapshot.
export { isCharacter, isPerson } from "./actors.ts";
export type { BodyPart, Character, Person } from "./actors.ts";
export { drAt } from "./armour.ts";
export { attacksOf, formatDamage, isBare, shieldOf, type Attack } from "./attacks.ts";
export { attributeLabel, definitionsOf, scoreOf, sizeOf } from "./attributes.ts";
export { currentSt, dodgeOf, loadOf, moveOf } from "./encumbrance.ts";
export { gurpsSkill, gurpsTrait, type Trait } from "./items.ts";
export { coreSlug, mageryOf } from "./paths.ts";
export { pointsOf } from "./points.ts";
export { bestowedTerms } from "./boons.ts";
export { conditionalTerms, reactionTerms } from "./situations.ts";
export { pathLevel, skillLevel, skillNamed, skillOrDefault, type SkillLevel } from "./skills.ts";
export { formatDice, type DamageDice } from "./strength.ts";
export { fatigueOf } from "./trait-cost.ts";
export { hasTrait, modifiersOf, traitLevel, traitsOf, traitTerms } from "./traits.ts";
