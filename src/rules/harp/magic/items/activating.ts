import {
  action,
  houseRule,
  refuse,
  rowOf,
  t,
  term,
  type Breakdown,
  type Dice,
  type Outcome,
  type Plan,
  type PlanContext,
  type Settings,
  type Term,
  type TermRule,
} from "../../../core/index.ts";
import { asAction } from "../../combat/acting.ts";
import { able } from "../../combat/able.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { allOrNothing } from "../../skills/all-or-nothing.ts";
import { askDifficulty, chanceOfTotal, openEnded } from "../../skills/manoeuvre.ts";
import { cannotAct } from "../../character/penalties.ts";
import { rankBonus } from "../../skills/skills.ts";
import { sizeTable } from "../../combat/strikes.ts";
import { askAim, askTargets, chanceAgainst, totalNeeded } from "../casting/aim.ts";
import { magicSkill } from "../caster.ts";
import { ofTotal, usesLeft, useToday } from "../daily.ts";
import { formName } from "../casting/forms.ts";
import { assertFilled, workingOf } from "./inscribing.ts";
import { spellOutcome, type Release } from "../casting/outcome.ts";
import { spellSummary, type Scaled } from "../casting/scaling.ts";
import { TATTOO_USES } from "./tattoo-quote.ts";
import { harpRune, harpTattoo } from "../types.ts";
import { add, at, need } from "../../data/changes.ts";
import { unveiledBy } from "../../world/sight.ts";

/** A rune's effect has a power of its own, whoever reads it. */
export const runesHaveOwnPower = houseRule("HP-20");

const RUNE_RR = 50;

const ppAsRanks = (settings: Settings, { pp }: Scaled, source: TermRule): Term =>
  term("power", t("harp.rune.asRanks", { pp }), rankBonus(settings, pp), source, { always: true });

/** HP-20: what a rune adds to its effect roll. No stat bonus ever does. */
export function runePower(settings: Settings, spell: Scaled, crystal: boolean): Term {
  if (crystal) return ppAsRanks(settings, spell, "HP-20");
  return spell.kind === "elemental"
    ? term(
        "power",
        t("harp.rune.sized", { size: t(`harp.size.${spell.size}`) }),
        rowOf(settings, sizeTable, spell.size).trap,
        "HP-20",
      )
    : term("power", t("harp.rune.power"), RUNE_RR, "HP-20");
}

/** Lets a held spell loose, with an effect roll that cannot be fumbled where `breakdown` calls for one. */
async function release(dice: Dice, spell: Release, breakdown: Breakdown | undefined): Promise<Outcome> {
  const thrown = breakdown && { roll: await openEnded(dice), breakdown };
  const { worked: _worked, ...outcome } = await spellOutcome(dice, { ...spell, thrown });
  return outcome;
}

/** A held spell takes the round's action, unless it is instant. */
const asActivation = (
  context: PlanContext<HarpActor, PlanContext["item"], unknown>,
  { instant }: Scaled,
  plan: Plan,
): Plan =>
  instant ? { ...plan, costs: [able(context.item), ...(plan.costs ?? [])] } : asAction(context, "other", plan);

/** HP-20: a Runes roll wakes the rune, and its own power makes the effect roll. */
export const useRune = action({
  id: "harp.useRune",
  by: isHarp,
  uses: harpRune.is,
  plan(context) {
    const { actor, item, ask, newId } = context;
    assertFilled(item);
    const { settings } = actor;
    const working = workingOf(item.system);
    const { spell } = working;
    const aim = askAim(ask, actor, working, askTargets(ask, spell));
    const skill = magicSkill(actor, "runes");
    const { roll, ...plan } = allOrNothing(ask, actor, skill, { terms: [askDifficulty(ask, settings)] });
    const power = settings.on(runesHaveOwnPower)
      ? runePower(settings, spell, item.system.crystal)
      : term("power", skill.name, plan.breakdown.total, "harp-rune-skill", { always: true });
    if (spell.kind !== "utility") ask.section(t("harp.rune.effectRoll"));
    const effect = spell.kind === "utility" ? undefined : ask.terms([power, ...aim.terms], "effect");
    const spent = {
      label: t("harp.rune.spent", { rune: item.name }),
      changes: [add(at(item, "quantity"), -1, { min: 0, orRefuse: t("harp.rune.noneLeft", { rune: item.name }) })],
    };
    return asActivation(context, spell, {
      ...plan,
      chanceLabel: t("harp.chance.activate"),
      title: formName(working.name, spell, working.form),
      subtitle: t("harp.rune.from", { item: item.name, summary: spellSummary(spell) }),
      confirm: t("harp.rune.activate"),
      blockers: [
        cannotAct(actor),
        item.system.quantity < 1 && t("harp.rune.noneLeft", { rune: item.name }),
        ...aim.blockers,
      ],
      costs: [...(plan.costs ?? []), ...unveiledBy(actor, spell)],
      async resolve(dice) {
        const { success, outcome } = await roll(dice);
        if (!success) return outcome;
        const made = await release(dice, { caster: actor, working, aim, newId }, effect);
        const checks = [...outcome.checks.map((check) => ({ ...check, label: skill.name })), ...(made.checks ?? [])];
        return { ...made, checks, costs: item.system.lasting ? [] : [spent] };
      },
    });
  },
});

/** HP-31: three uses a day for no PP, rolled with Use Tattoo Magic where the spell calls for a skill. */
export const useTattoo = action({
  id: "harp.useTattoo",
  by: isHarp,
  uses: harpTattoo.is,
  plan(context) {
    const { actor, item, ask, now, newId } = context;
    assertFilled(item);
    const { spellName: tattoo, stage } = item.system;
    if (stage !== "finished")
      refuse(t(stage === "spoiled" ? "harp.tattoo.isSpoiled" : "harp.tattoo.unfinished", { tattoo }));
    const working = workingOf(item.system);
    const { spell } = working;
    const aim = askAim(ask, actor, working, askTargets(ask, spell));
    const needs = totalNeeded(actor, spell);
    const loose = { caster: actor, working, aim, newId };
    const left = usesLeft(actor, item, TATTOO_USES, now);
    const use = {
      label: t("harp.tattoo.used", { left: Math.max(0, left - 1) }),
      changes: [
        need(at(item, "stage"), t("harp.tattoo.unfinished", { tattoo }), "finished"),
        useToday.deed({ item: item.id, each: TATTOO_USES }),
      ],
    };
    const plan = {
      title: formName(working.name, spell, working.form),
      subtitle: t("harp.rune.from", { item: t("harp.tattoo.one"), summary: spellSummary(spell) }),
      confirm: t("harp.cast.confirm"),
      figures: [{ label: t("harp.tattoo.usesToday"), value: ofTotal(left, TATTOO_USES) }],
      blockers: [cannotAct(actor), ...aim.blockers],
      costs: [use, ...unveiledBy(actor, spell)],
    };
    const chanceFor = (breakdown: Breakdown, fumbles?: number) => ({
      breakdown,
      ...chanceAgainst(actor, working, aim, breakdown, (bonus, total) => chanceOfTotal(bonus, total, fumbles)),
    });
    if (!spell.bloodSkill) {
      const effect =
        spell.kind === "utility" ? undefined : ask.terms([ppAsRanks(actor.settings, spell, "HP-31"), ...aim.terms]);
      return asActivation(context, spell, {
        ...plan,
        ...(effect && chanceFor(effect, 0)),
        resolve: (dice) => release(dice, loose, effect),
      });
    }
    const skill = magicSkill(actor, "use-tattoo-magic");
    const { breakdown, costs, roll } = allOrNothing(ask, actor, skill, { terms: aim.terms, needs, fumbles: "spell" });
    return asActivation(context, spell, {
      ...plan,
      ...chanceFor(breakdown),
      costs: [use, ...costs],
      async resolve(dice) {
        const { roll: thrown, fumbled, outcome } = await roll(dice);
        if (fumbled) return outcome;
        const { worked: _worked, ...made } = await spellOutcome(dice, {
          ...loose,
          thrown: { roll: thrown, breakdown },
        });
        return made;
      },
    });
  },
});
