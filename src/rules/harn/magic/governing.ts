// Which skill a power is tested with, and at what EML.
import { isCarried, t, term, titleCase, type Catalogue, type Term, type Text } from "../../core/index.ts";
import type { Being } from "../data/actors.ts";
import { harnGear, harnSkill, type Power } from "../data/items.ts";
import type { Group } from "../data/vocabulary.ts";
import { emlTerms, skillOrStandard } from "../skills/eml.ts";
import { isOpen, type AnySkill } from "../skills/skill-base.ts";
import type { OpenSkill } from "../skills/skill-test.ts";

type Described = Pick<Power, "system">;

const GROUP_OF = { spell: "magic", invocation: "religion", talent: "psionic", natural: "combat" } as const;

/** The actor's open skills of one group, the best first. */
export const openIn = (actor: Being, group: Group): OpenSkill[] =>
  harnSkill
    .of(actor)
    .filter(isOpen)
    .filter(({ system }) => system.group === group)
    .sort((a, b) => b.system.ml - a.system.ml);

/** The skill that a power names. If it names none, each convocation or god that the actor has open, the best first. */
export const governingSkills = (actor: Being, { system }: Described): OpenSkill[] =>
  system.skill
    ? harnSkill
        .of(actor)
        .filter(isOpen)
        .filter((it) => it.system.slug === system.skill)
    : openIn(actor, GROUP_OF[system.kind]);

export function lacksSkill(actor: Being, { system: { kind, skill: slug } }: Described, catalogue?: Catalogue): Text {
  const named = skillOrStandard(actor, slug, catalogue)?.name ?? titleCase(slug.replaceAll("-", " "));
  return t("harn.test.unopened", { name: actor.name, skill: named || t(`harn.power.any.${kind}`) });
}

/** CM-12: the best focus for this convocation that the mage has with them. */
function focusTerms(actor: Being, { system: { slug } }: AnySkill): Term[] {
  return harnGear
    .of(actor)
    .filter((it) => it.system.focus > 0 && it.system.quantity > 0 && isCarried(actor, it))
    .filter(({ system }) => ["", slug].includes(system.focusOf))
    .sort((a, b) => b.system.focus - a.system.focus)
    .slice(0, 1)
    .map(({ name, system }) => term("focus", name, system.focus, "CM-12"));
}

/** HB-12: the governing skill, at -5 for each level or circle. */
export const powerTerms = (actor: Being, { system }: Described, skill: AnySkill): Term[] => [
  ...emlTerms(actor, skill),
  term("level", t(`harn.power.${system.kind}`, { level: system.level }), -5 * system.level, "HB-12"),
  ...(system.kind === "spell" ? focusTerms(actor, skill) : []),
];
