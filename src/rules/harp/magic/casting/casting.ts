import {
  clamp,
  houseRule,
  sum,
  t,
  term,
  type Breakdown,
  type Cost,
  type Gauge,
  type Line,
  type MaybeTerm,
  type Plan,
  type PlanContext,
  type Term,
  type Text,
} from "../../../core/index.ts";
import type { HarpActor } from "../../data/actors.ts";
import { FUMBLE_RANGE } from "../../skills/manoeuvre.ts";
import { cannotAct } from "../../character/penalties.ts";
import { namedNumbers, withModifier } from "../../data/vocabulary.ts";
import { workingAdders } from "../items/adders.ts";
import type { Working } from "./aim.ts";
import { armourCp, lessAdder, ppBlocker, spendPp } from "../caster.ts";
import { ppLeft } from "../../health/condition.ts";
import { askCloak, CLOAKS, type Cloak } from "../mana/cloaks.ts";
import { usesLeft, useToday } from "../daily.ts";
import { askForm, focusOf, formBlocker, formTerms } from "./forms.ts";
import { castingRounds, groundFor, GROUNDS, rateOn } from "../ground.ts";
import { askScaling, roundsText, scaled } from "./scaling.ts";
import { askMuting, mutingOf, type Muting } from "./styles.ts";
import type { Spell } from "../types.ts";
import { need } from "../../data/changes.ts";

/** A spell can be cast with more PP than the caster has ranks in it, at a penalty. */
export const overcasting = houseRule("HP-15");

/** Holy ground changes how many PP a caster handles in a round. */
export const holyGroundCounts = houseRule("HP-19");

export const castingModifiers = namedNumbers("harpCasting", "confirmed", "harp.cast.modifier", {
  scaling: -5,
  missingRank: -10,
  overcastFumble: 10,
  roundSaved: -10,
  extraRound: 5,
  mostExtraRounds: 6,
});

export type CastingContext = Pick<PlanContext<HarpActor>, "actor" | "ask" | "now" | "place">;

/** All that the caster has chosen, and what it comes to. */
export interface Casting {
  working: Working;
  cloak: Cloak;
  muting: Muting;
  /** 0 for an instant spell or a ritual. */
  rounds: number;
  fumbleRange: number;
  /** What the choices add to the roll. */
  terms: Term[];
  /** The PP, or the use of a spell adder. */
  payment: Cost;
  gauge: Gauge;
  figures: NonNullable<Plan["figures"]>;
  notes: Line[];
  blockers: NonNullable<Plan["blockers"]>;
}

/** What a casting of this cost takes from the caster once their adders have helped. */
function askPayment({ actor, ask, now }: CastingContext, cost: Breakdown) {
  const adders = workingAdders(actor);
  const lowers = adders.find(({ system }) => system.adds === "pp");
  const handled = lowers ? lessAdder(cost, lowers.name, lowers.system.plus) : cost;
  const spare = adders
    .filter(({ system }) => system.adds === "spell")
    .map((item) => ({ item, left: usesLeft(actor, item, item.system.plus, now) }))
    .find(({ left }) => left > 0);
  if (!spare || !ask.flag("adder", t("harp.adder.use", { adder: spare.item.name, left: spare.left })))
    return { handled, paid: handled, payment: spendPp(handled.total) };
  const { item } = spare;
  return {
    handled,
    paid: sum([...handled.terms, term("spellAdder", item.name, -handled.total, "harp-spell-adder")]),
    payment: {
      label: t("harp.adder.used", { adder: item.name }),
      changes: [
        need(`magic.adders.${item.id}`, t("harp.adder.notAttuned", { adder: item.name })),
        useToday.deed({ item: item.id, each: item.system.plus }),
      ],
    },
  };
}

/** The list of times goes no more rounds than this either side of the usual. */
const MOST_PACES = 50;

/** HP-19: the rounds that these PP take here, and what haste or care adds to the roll. */
function askTime({ actor, ask, place }: CastingContext, pp: number): { rounds: number; pace?: Term } {
  const { settings } = actor;
  const marked = groundFor(actor, place);
  const grounds = GROUNDS.map((value) => ({
    value,
    label: t("harp.ground.withRate", { ground: t(`harp.ground.kind.${value}`), rate: rateOn(settings, value) }),
  }));
  // Named for what the scene says, so that an answer remembered from another place does not override it.
  const ground = settings.on(holyGroundCounts)
    ? ask.choice(`ground-${marked}`, t("harp.field.magic.ground"), grounds, {
        initial: marked,
        rare: marked === "ordinary",
      })
    : "ordinary";
  const usual = castingRounds(settings, pp, ground);
  const paceOf = (change: number): Term =>
    change < 0
      ? term("pace", t("harp.cast.haste"), -change * castingModifiers.of(settings, "roundSaved"), "harp-haste")
      : term("pace", t("harp.cast.care"), change * castingModifiers.of(settings, "extraRound"), "harp-care");
  const saved = clamp(usual - 1, 0, MOST_PACES);
  const options = Array.from(
    { length: saved + 1 + clamp(castingModifiers.of(settings, "mostExtraRounds"), 0, MOST_PACES) },
    (_, index) => {
      const change = index - saved;
      return { value: String(change), label: withModifier(roundsText(usual + change), paceOf(change).value) };
    },
  );
  const change = Number(ask.choice("pace", t("harp.cast.time"), options, { initial: "0" }));
  return { rounds: usual + change, pace: paceOf(change) };
}

/**
 * Asks how a spell is cast. A `ritual` is an imprint (HP-32): it has PP terms of its own, takes minutes, and no adder,
 * cloak or muting bears on it.
 */
export function askCasting(
  context: CastingContext,
  item: Spell,
  { targets = 0, ritual }: { targets?: number; ritual?: MaybeTerm[] } = {},
): Casting {
  const { actor, ask } = context;
  const { settings } = actor;
  const { system } = item;
  const form = askForm(ask, system, focusOf(item));
  const spell = scaled(system, askScaling(ask, system, { targets }), system.ranks);
  const { cloak, blocker } = ritual ? { cloak: { kind: "none" as const }, blocker: undefined } : askCloak(ask, actor);
  const muting = ritual ? mutingOf(actor, {}) : askMuting(ask, actor);

  const cost = sum([
    term("base", item.name, system.pp, "harp-spell-pp", { always: true }),
    ...(ritual ?? []),
    term("options", t("harp.cast.scaling"), spell.pp - system.pp, "harp-spell-pp"),
    term("cloak", t("harp.signature.cloakTitle"), CLOAKS[cloak.kind].pp, cloak.kind === "lesser" ? "HP-27" : "HP-28"),
    ...armourCp(actor).terms,
  ]);
  const { handled, paid, payment } = ritual
    ? { handled: cost, paid: cost, payment: spendPp(cost.total) }
    : askPayment(context, cost);
  const { rounds, pace } = ritual || system.instant ? { rounds: 0, pace: undefined } : askTime(context, handled.total);

  // HP-15. Armour's CP and a cloak count as scaling.
  const extra = Math.max(0, handled.total - system.pp);
  const missing = Math.max(0, cost.total - system.ranks);
  const overcast = missing > 0 && settings.on(overcasting);
  const fumbleRange = overcast ? castingModifiers.of(settings, "overcastFumble") : FUMBLE_RANGE;
  const left = Math.max(0, ppLeft(actor));
  const ranks = { spell: item.name, needed: cost.total, ranks: system.ranks };
  return {
    working: { name: item.name, form, spell },
    cloak,
    muting,
    rounds,
    fumbleRange,
    terms: sum([
      term(
        "scaling",
        t("harp.cast.scaledBy", { pp: extra }),
        extra * castingModifiers.of(settings, "scaling"),
        "harp-scaling",
      ),
      overcast &&
        term(
          "overcast",
          t("harp.cast.overcastBy", { missing }),
          missing * castingModifiers.of(settings, "missingRank"),
          "HP-15",
        ),
      ...formTerms(actor, item, form),
      ...muting.terms,
      pace,
    ]).terms,
    payment,
    gauge: {
      label: t("gauge.pp"),
      value: paid.total,
      whole: left,
      caption: t("gauge.ppOf", { pp: paid.total, left }),
      // An adder lowers what is paid, and not the ranks that are needed.
      mark: { label: t("gauge.ranks", { ranks: system.ranks }), value: system.ranks - (cost.total - paid.total) },
    },
    figures: [
      { label: t("harp.cast.cost"), value: paid.total, breakdown: paid },
      { label: t("harp.cast.ranksNeeded"), value: cost.total, breakdown: cost },
      { label: t("harp.cast.fumbleRange"), value: t("harp.cast.upTo", { most: fumbleRange }) },
    ],
    notes: muting.rolls.map(({ skill, failed }) => ({
      text: t("harp.cast.styleFirst", { skill: skill.name, penalty: failed.value }),
    })),
    blockers: [
      cannotAct(actor),
      blocker,
      formBlocker(actor, item, form),
      missing > 0 && !overcast && t("harp.cast.tooFewRanks", ranks),
      ppBlocker(actor, paid.total),
    ],
  };
}

export const timeFigure = (value: Text) => ({ label: t("harp.cast.time"), value });
