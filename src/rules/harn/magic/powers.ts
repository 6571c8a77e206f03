import {
  action,
  addingOffer,
  blurbOf,
  duration,
  joined,
  optionsOf,
  refuse,
  t,
  term,
  together,
  type Ask,
  type Catch,
  type Cost,
  type Dice,
  type Line,
  type Outcome,
  type Plan,
  type PlanContext,
  type Term,
  type Use,
} from "../../core/index.ts";
import { unveiling } from "../../core/world/sense-effects.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { isUnder } from "../character/modifiers.ts";
import { harnPower } from "../data/items.ts";
import { ROUND_SECONDS, type Level } from "../data/vocabulary.ts";
import { succeeded } from "../skills/rolls.ts";
import { askEml, askSkill, testPlan, tiring, type OpenSkill } from "../skills/skill-test.ts";
import { askAim, isKindly } from "./aiming.ts";
import { countedDown } from "./countdown.ts";
import { governingSkills, lacksSkill, powerTerms } from "./governing.ts";
import { measuresOf, measureTexts, secondsOf } from "./measures.ts";
import { misfire, notBurntOut } from "./misfires.ts";
import { gaining, rollPiety, spending } from "./religion/piety.ts";
import { deliver } from "./resisting.ts";
import { baptism, communion, type Rite } from "./religion/rites.ts";
import { isPlayedByHand, summaryOf } from "./summary.ts";
import { onceIn } from "./waits.ts";
import { castingOf, type AnyPower } from "./workings.ts";

const MOST_PIETY = 20;
/** CM-12: what each way of speaking and gesturing costs. */
const RESTRAINT = { full: 0, slight: -5, none: -10 };
const MANNERS = ["full", "slight", "none"] as const;

/** Unless it says otherwise, a spell costs one level of fatigue and an invocation none (HM-15). */
const fatigueOfPower = ({ system }: AnyPower): number => system.fatigue ?? (system.kind === "spell" ? 1 : 0);

/** What the caster puts into it, beyond the skill. */
interface Effort {
  terms: Term[];
  costs: Cost[];
}

function askManner(actor: Being, ask: Ask): Effort {
  const voices = optionsOf(isUnder(actor, "silenced") ? ["none"] : MANNERS, "harn.voice");
  const voice = ask.choice("voice", t("harn.cast.voice"), voices);
  const gesture = ask.choice("gesture", t("harn.cast.gesture"), optionsOf(MANNERS, "harn.gesture"));
  return {
    terms: [
      term("voice", t(`harn.voice.${voice}`), RESTRAINT[voice], "CM-12"),
      term("gesture", t(`harn.gesture.${gesture}`), RESTRAINT[gesture], "CM-12"),
    ],
    costs: [{ changes: [notBurntOut(actor)] }],
  };
}

/** CM-15: each point spent adds 1, and is lost whatever happens. */
function askPiety(actor: Being, ask: Ask, power: AnyPower, god: OpenSkill): Effort {
  const hint = t("harn.cast.pietyHint", { piety: god.system.piety, most: MOST_PIETY });
  const points = ask.number("piety", t("harn.cast.piety"), { min: 0, max: MOST_PIETY, hint });
  return {
    terms: [
      term("piety", t("harn.field.piety"), points, "CM-15"),
      term("voice", t("condition.silenced"), isUnder(actor, "silenced") ? RESTRAINT.none : 0, "harn-silenced"),
    ],
    costs: spending(actor, god, points + power.system.piety),
  };
}

interface Cast {
  caster: Being;
  power: AnyPower;
  skill: OpenSkill;
  targets: Being[];
  found?: Catch<Being> | undefined;
  now: number;
}

async function success(dice: Dice, cast: Cast, critical: boolean): Promise<Outcome> {
  const { casting, checks } = await castingOf(dice, cast, critical);
  // A critical success lasts longer than the power's own line says.
  const longer = critical && casting.seconds && t("harn.cast.longer", { time: duration(casting.seconds) });
  const measures = joined([...measureTexts(cast.power, cast.skill.system.ml), longer], " · ");
  const lines: Line[] = measures.parts.length ? [{ text: measures, quiet: true, secret: cast.caster.uuid }] : [];
  if (isPlayedByHand(cast.power) && !casting.workings.length)
    lines.unshift(...blurbOf(cast.power), { text: t("byHand.played") });
  const { caster, targets, found } = cast;
  lines.push(...(found?.notes ?? []));
  const offers = found ? [addingOffer("harn.castMore", caster, found, { casting })] : [];
  return together({ checks }, await deliver(dice, casting, caster, targets), { lines, offers });
}

/** A spell misfires (CM-13), and an invocation loses 1d6 piety (CM-14), unless the power says otherwise. */
async function backfire(dice: Dice, cast: Cast): Promise<Outcome> {
  const { caster, power, skill } = cast;
  const { kind, level, backfire: how } = power.system;
  const casting = async () => (await castingOf(dice, cast, false)).casting;
  if (how === "rebound") {
    const rebounds: Outcome = { lines: [{ text: t("harn.cast.rebounds", { name: caster.name }), tone: "awful" }] };
    const turned = await casting();
    const workings = turned.workings.filter(({ does, onCaster }) => !onCaster && does !== "conflict");
    return together(rebounds, await deliver(dice, { ...turned, workings }, caster, [caster]));
  }
  if (how === "none" || kind === "talent" || kind === "natural") return {};
  if (kind === "spell") return misfire(dice, { ...cast, level, casting });
  const { checks, points } = await rollPiety(dice, -1, t("harn.piety.lost"));
  return { checks, costs: gaining(skill, points) };
}

async function outcomeOf(dice: Dice, cast: Cast, level: Level, rite: Rite | undefined): Promise<Outcome> {
  const ofRite = (await rite?.resolve(dice, level)) ?? {};
  if (succeeded(level)) return together(ofRite, await success(dice, cast, level === "cs"));
  return level === "cf" && !ofRite.costs?.length ? backfire(dice, cast) : ofRite;
}

function riteOf({ caster, power, skill, targets, now }: Cast): Rite | undefined {
  const { kind, rite } = power.system;
  if (kind !== "invocation" || rite === "none") return undefined;
  return rite === "communion" ? communion(caster, skill, now) : baptism(caster, skill, targets[0]);
}

export const roundsToCast = ({ system }: AnyPower, ml: number): number =>
  Math.max(1, Math.ceil((secondsOf(system.time, ml) ?? 0) / ROUND_SECONDS));

function askEffort(actor: Being, ask: Ask, power: AnyPower, skill: OpenSkill): Effort {
  if (power.system.kind === "spell") return askManner(actor, ask);
  if (power.system.kind === "invocation") return askPiety(actor, ask, power, skill);
  return { terms: [], costs: [] };
}

function recovering({ name, system: { slug, recovery } }: AnyPower, now: number): Cost[] {
  const reason = t("harn.cast.recovering", { power: name });
  const id = `recovering-${slug.replaceAll(".", "-")}`;
  return recovery ? [{ changes: onceIn(recovery * ROUND_SECONDS, id, reason, now) }] : [];
}

/** The plan of a spell, an invocation or a talent. An `episode` is not willed, so a dormant talent can have one. */
export function castPlan(context: PlanContext<Being>, power: AnyPower, skill: OpenSkill, episode = false): Plan {
  const { actor, ask, now } = context;
  const { ml } = skill.system;
  const { targets, found, blockers, notes = [], terms = [] } = askAim(context, power, ml);
  const effort = askEffort(actor, ask, power, skill);
  const eml = askEml(ask, [...powerTerms(actor, power, skill), ...effort.terms, ...terms]);
  const cast = { caster: actor, power, skill, targets, found, now };
  const rite = riteOf(cast);
  const fatigue = fatigueOfPower(power);
  const test = {
    title: power.name,
    eml,
    ...(episode ? { fatigue: fatigue + skill.system.fatigue } : { skill, fatigue }),
  };
  const plan = testPlan(actor, test, ({ level }, dice) => outcomeOf(dice, cast, level, rite));
  const price = power.system.kind === "invocation" && power.system.piety;
  const roll: Plan = {
    ...plan,
    ...(rite && { final: true, oneTry: rite.oneTry }),
    subtitle: skill.name,
    figures: [
      ...plan.figures,
      ...(price ? [{ label: t("harn.field.pietyPrice"), value: price }] : []),
      ...measuresOf(power, ml),
    ],
    notes: [...blurbOf(power), ...notes, { text: summaryOf(power, ml), quiet: true }],
    blockers: [...(plan.blockers ?? []), ...blockers, rite?.bar],
    costs: [
      ...plan.costs,
      ...(episode ? tiring(test.fatigue) : []),
      ...effort.costs,
      ...recovering(power, now),
      ...(rite?.costs ?? []),
      ...(isKindly(power) ? [] : [unveiling(actor)]),
    ],
  };
  if (episode) return roll;
  const aimed = targets.map(({ uuid }) => uuid);
  const finish: Use = harnPower.is(context.item)
    ? { action: "harn.cast", item: context.item.id, targets: aimed }
    : { action: "harn.talent", item: skill.id, targets: aimed };
  return countedDown(context, roll, roundsToCast(power, ml), finish);
}

export const cast = action({
  id: "harn.cast",
  by: isBeing,
  uses: harnPower.is,
  catalogue: true,
  plan(context) {
    const { actor, item, ask, catalogue } = context;
    const skills = governingSkills(actor, item);
    if (!skills.length) refuse(lacksSkill(actor, item, catalogue));
    return castPlan(context, item, askSkill(actor, ask, skills.length > 1 ? undefined : skills[0], skills));
  },
});
