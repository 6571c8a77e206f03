// Psionic talents: using one, drawing them in secret, and the episodes of those that sleep (CM-17, CM-18).
import {
  action,
  afterChanges,
  askEntry,
  effect,
  field,
  listed,
  refuse,
  roll,
  sum,
  t,
  term,
  unanswered,
  type Catalogue,
  type Plan,
  type PlanContext,
} from "../../core/index.ts";
import { drop, need, set } from "../data/changes.ts";
import { harnCharacter, isBeing, type Being } from "../data/actors.ts";
import { attributeOf } from "../character/attributes.ts";
import { harnPower, harnSkill } from "../data/items.ts";
import { isDormant } from "../health/fitness.ts";
import { skillOrStandard } from "../skills/eml.ts";
import { bare, opened } from "../skills/opening.ts";
import { isOpen, maximumMl, skillBase, skillOf, type AnySkill } from "../skills/skill-base.ts";
import { askSkill, openSkill, type OpenSkill } from "../skills/skill-test.ts";
import { openIn } from "./governing.ts";
import { keepLatent, latentOf } from "./latent.ts";
import { castPlan } from "./powers.ts";
import type { AnyPower } from "./workings.ts";

/** The ways to use a talent: the compendium's, with the actor's own in place of those of the same slug. */
function usesOf(actor: Being, { system }: AnySkill, catalogue: Catalogue): AnyPower[] {
  const all = [...harnPower.in(catalogue), ...harnPower.of(actor)].filter(
    (it) => it.system.kind === "talent" && it.system.skill === system.slug,
  );
  return [...new Map(all.map((it) => [it.system.slug, it])).values()];
}

/** Any talent can also be simply tested, for a use that the GM describes. */
function talentPlan(context: PlanContext<Being>, skill: OpenSkill, episode = false): Plan {
  const other = harnPower.make(skill.name, { slug: "other", kind: "talent", level: 0 });
  const uses = [...usesOf(context.actor, skill, context.catalogue), other];
  const labelOf = (use: AnyPower) => (use === other ? t("harn.talent.otherUse") : use.name);
  return castPlan(
    context,
    askEntry(context.ask, "use", t("harn.talent.use"), uses, { labelOf }) ?? other,
    skill,
    episode,
  );
}

export const useTalent = action({
  id: "harn.talent",
  by: isBeing,
  catalogue: true,
  plan(context) {
    const { actor, item, ask } = context;
    const talents = openIn(actor, "psionic");
    if (!talents.length) refuse(t("harn.test.unopened", { name: actor.name, skill: t("harn.power.any.talent") }));
    return talentPlan(
      context,
      askSkill(
        actor,
        ask,
        talents.find(({ id }) => id === item?.id),
        talents,
      ),
    );
  },
});

/** A character has Aura - 3d6 draws. A talent opens at SB × 1, and each repeat adds SB. */
export const drawTalents = action({
  id: "harn.drawTalents",
  by: harnCharacter.is,
  catalogue: true,
  gmOnly: true,
  plan({ actor, catalogue }) {
    const talents = harnSkill
      .in(catalogue)
      .filter(({ system }) => system.group === "psionic" && !isOpen(skillOf(actor, system.slug)));
    const aura = sum([term("aura", t("harn.attribute.aura"), attributeOf(actor, "aura"), "CM-18", { always: true })]);
    const drawn = t("harn.talent.drawnAlready", { name: actor.name });
    return {
      title: t("harn.talent.draw"),
      secret: true,
      breakdown: aura,
      notes: [{ text: t("harn.talent.drawHow"), quiet: true }],
      costs: [{ changes: [need("talentsDrawn", drawn, false), set("talentsDrawn", true)] }],
      async resolve(dice) {
        const thrown = await roll(dice, 3, 6);
        const draws = talents.length ? Math.max(0, aura.total - thrown.total) : 0;
        const { faces } = await roll(dice, draws, talents.length);
        const found = talents.flatMap((skill, index) => {
          const times = faces.filter((face) => face === index + 1).length;
          const ml = Math.min(maximumMl(actor, skill), times * skillBase(actor, skill));
          return ml > 0 ? { slug: skill.system.slug, name: skill.name, ml } : [];
        });
        const label = listed(found.map(({ name, ml }) => `${name} ${ml}`));
        return {
          checks: [{ roll: thrown, mode: "under", breakdown: aura }],
          verdict: { label: t("harn.talent.found", { count: found.length }), tone: "neutral" },
          lines: found.length ? [{ text: label }] : [],
          // The character's history keeps this label, and has the same entry whether or not anything was found.
          costs: [
            {
              label: t("harn.talent.kept"),
              changes: [keepLatent(Object.fromEntries(found.map(({ slug, ...talent }) => [slug, talent])))],
            },
          ],
        };
      },
    };
  },
});

/** Moves a talent from the GM's secret list to the sheet. */
export const revealedEffect = effect({
  id: "harn.revealed",
  accepts: harnCharacter.is,
  fields: { skill: field.data<AnySkill>() },
  bars: ({ skill }, { actor }) =>
    !latentOf(actor)[skill.system.slug] && t("harn.talent.noneLatent", { name: actor.name }),
  changes({ skill }, { actor, newId }) {
    const { slug } = skill.system;
    const { [slug]: talent, ...others } = latentOf(actor);
    return [
      drop(`latent.${slug}`),
      keepLatent(others),
      ...(isOpen(skillOf(actor, slug)) ? [] : opened(actor, skill, talent?.ml ?? 0, newId())),
    ];
  },
});

/** One of the secret talents, or of these others, with the cost that puts a secret one on the sheet. */
function askTalent({ actor, ask, catalogue }: PlanContext<Being>, others: AnySkill[] = []) {
  const secret = Object.keys(latentOf(actor)).flatMap((slug) => skillOrStandard(actor, slug, catalogue) ?? []);
  const all = [...secret, ...others];
  const skill = all.length ? askEntry(ask, "talent", t("harn.talent.which"), all) : undefined;
  if (!skill) return undefined;
  const data = { skill: bare(skill) };
  const label = t("harn.talent.revealed", { name: actor.name, skill: skill.name });
  return { data, costs: secret.includes(skill) ? [{ label, changes: [revealedEffect.deed(data)] }] : [] };
}

export const revealTalent = action({
  id: "harn.revealTalent",
  by: harnCharacter.is,
  catalogue: true,
  gmOnly: true,
  plan(context) {
    const title = t("harn.talent.reveal");
    const picked = askTalent(context);
    if (!picked) return unanswered(title, t("harn.talent.noneLatent", { name: context.actor.name }));
    return { title, confirm: t("dialog.confirm"), costs: picked.costs };
  },
});

/** The GM sets off a dormant or secret talent. It is tested and tires as if it were willed, and is a secret no more. */
export const episode = action({
  id: "harn.episode",
  by: isBeing,
  catalogue: true,
  gmOnly: true,
  plan(context) {
    const { actor, now, newId } = context;
    const title = t("harn.talent.episode");
    const picked = askTalent(context, openIn(actor, "psionic").filter(isDormant));
    if (!picked) return unanswered(title, t("harn.talent.noneDormant", { name: actor.name }));
    const { data, costs } = picked;
    const aware = costs.length ? afterChanges(actor, revealedEffect.changes(data, { actor, now, newId })) : actor;
    const plan = talentPlan({ ...context, actor: aware }, openSkill(aware, data.skill.system.slug), true);
    return { ...plan, subtitle: title, costs: [...costs, ...(plan.costs ?? [])] };
  },
});
