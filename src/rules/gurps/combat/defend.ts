// GB-07: the defender's roll. If it fails, the same card has the damage.
import {
  clean,
  condition,
  effect,
  field,
  isGear,
  joined,
  oneOf,
  refuse,
  sum,
  t,
  term,
  together,
} from "../../core/index.ts";
import { seatOf } from "../../core/world/seats.ts";
import { askEffort, strained, type Effort } from "../health/effort.ts";
import type { Ask, Breakdown, Dice, Outcome, Verdict } from "../../core/index.ts";
import { attacksOf, conditionalTerms, isPerson } from "../character/character.ts";
import { blowFields, type Blow } from "./blow.ts";
import { suffering } from "../health/control.ts";
import { criticalMiss } from "./criticals.ts";
import { blowTerms, defencesOf, isBareHanded, retreatBonus, whyDefenceless, type Defence } from "./defences.ts";
import { skillRoll } from "../skills/rollable.ts";
import { noting, type Acting } from "../health/state.ts";
import { is } from "../health/hindrances.ts";
import { against, chanceAt, rollUnder, type Rolled, oddsAt } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";
import { taking } from "./turn.ts";
import { troubled, whyCrippled } from "./weapon-state.ts";
import { tally } from "../data/changes.ts";

/** Asks which defence is meant, unless there is no choice. With none preferred it starts on the best. */
function askDefence(ask: Ask, name: string, open: Defence[], prefer: string): Defence | undefined {
  if (open.length < 2) return open[0];
  const level = (it: Defence) => sum(it.terms).total;
  const options = open.map((it) => {
    const head = joined([t(`gurps.defence.${it.kind}`), String(level(it))], " ");
    return { value: it.id, label: joined([head, it.attack?.item.name], ": ") };
  });
  const [best] = open.filter((it) => !isBareHanded(it)).sort((a, b) => level(b) - level(a));
  const initial = open.find(({ kind }) => kind === prefer) ?? best;
  const id = ask.choice(name, oneOf("gurps.defence.ask", name), options, { initial: initial?.id });
  return open.find((it) => it.id === id);
}

/** What a defence uses up until the defender's next turn. */
function spent({ combat }: Acting, { kind, attack }: Defence): Outcome {
  const id = attack?.item.id ?? "";
  const used = kind === "parry" && combat ? [tally(`parries.${id}`, 1)] : taking(Boolean(combat), { blocked: true });
  const held = kind === "parry" && attack && isGear(attack.item) ? noting({ inHand: id }) : [];
  return { costs: kind === "dodge" ? [] : [{ changes: [...used, ...held] }] };
}

/** GB-07: a critical defence makes a melee attacker fumble, and a critically failed one costs the defender. */
async function criticalDefence(
  dice: Dice,
  context: Acting,
  blow: Blow,
  { kind, attack }: Defence,
  { success }: Rolled,
) {
  const { actor, find, now } = context;
  const inCombat = Boolean(context.combat);
  if (success) {
    const foe = find(blow.attacker);
    const swing = isPerson(foe) && blow.kind === "melee" && attacksOf(foe).find(({ id }) => id === blow.attack);
    return swing ? criticalMiss(dice, { actor: foe, attack: swing, now, inCombat, rolling: false }) : {};
  }
  if (!attack) return { costs: [{ label: t("gurps.health.falls"), changes: [condition("prone", true)] }] };
  if (kind === "parry") return criticalMiss(dice, { actor, attack, now, inCombat, rolling: true });
  return { costs: [{ label: t("gurps.criticalMiss.unready"), changes: troubled(attack.item, "unready") }] };
}

/** Tries each defence in turn while any hit is left. A dodge removes 1 + its margin in hits, and the others 1. */
async function defending(dice: Dice, context: Acting, blow: Blow, tries: [Defence, Breakdown][], effort?: Effort) {
  const outcomes: Outcome[] = [];
  let { hits } = blow;
  for (const [defence, breakdown] of tries) {
    if (!hits) break;
    const rolled = await rollUnder(dice, context.actor, breakdown, tries.length > 1 ? { label: defence.label } : {});
    if (rolled.success) hits = Math.max(0, hits - 1 - (defence.kind === "dodge" ? rolled.margin : 0));
    outcomes.push(
      { checks: [rolled.check] },
      spent(context, defence),
      strained(defence === tries[0]?.[0] ? effort : undefined, rolled),
    );
    if (rolled.critical) outcomes.push(await criticalDefence(dice, context, blow, defence, rolled));
  }
  return { hits, outcome: together(...outcomes) };
}

/** The defender must be able to meet this blow, with each of these defences. */
export const guarding = effect({
  id: "gurps.guarding",
  fields: { kind: blowFields.kind, from: blowFields.from, defences: field.list(field.text()) },
  accepts: isPerson,
  bars({ kind, from, defences }, { actor }) {
    const open = defencesOf(actor, kind).filter(({ id }) => defences.includes(id));
    const gone = open.length < defences.length && t("refusal.answered");
    const crippled = open.map(({ attack }) => attack && whyCrippled(actor, attack, true));
    return whyDefenceless(actor, from) || gone || crippled.find(Boolean);
  },
  changes: () => [],
});

export const defend = supportedAction({
  id: "gurps.defend",
  by: isPerson,
  input: { blow: field.data(), prefer: field.text() },
  plan(context) {
    const { actor, ask, input, combat, find } = context;
    // From the sheet there is no blow, and the roll only says whether the defence works.
    const blow = clean(blowFields, { rolled: !("attacker" in input.blow), ...input.blow });
    const subtitle = against(find(blow.attacker));
    if (input.prefer === "none") {
      const suffer = suffering(context);
      return { title: t("gurps.defence.none"), subtitle, resolve: (dice) => suffer(dice, blow) };
    }
    const { maneuver, guard, retreat, aim } = actor.system.turn;
    const open = defencesOf(actor, blow.kind);
    const first = askDefence(ask, "defence", open, input.prefer) ?? refuse(t("refusal.answered"));
    const others = guard === "double" ? open.filter(({ kind }) => kind !== first.kind) : [];
    const second = askDefence(ask, "second", others, "");
    const attacker = blow.attacker || "unknown";
    const free = maneuver !== "moveAndAttack" && !is(actor, "grappled") && !seatOf(actor);
    const canRetreat = blow.kind === "melee" && free && (retreat ?? attacker) === attacker;
    const retreats = canRetreat && ask.flag("retreat", t("gurps.defence.retreat"), { initial: retreat === attacker });
    const feverish = askEffort(ask, actor, "feverish");
    const suffer = suffering(context);
    const termsOf = (defence: Defence) => [
      ...defence.terms,
      ...blowTerms(actor, blow),
      ...conditionalTerms(actor, "dx", defence.kind),
      retreats && term("retreat", t("gurps.defence.retreat"), retreatBonus(defence), "gurps-retreat"),
    ];
    const key = skillRoll(first.attack?.skill)?.key ?? first.kind;
    const breakdown = ask.terms([
      ...termsOf(first),
      feverish && term("feverish", feverish.label, 2, "gurps-feverish"),
      ...context.support(actor, { key, name: first.label }),
    ]);
    const tries: [Defence, Breakdown][] = [[first, breakdown]];
    if (second) tries.push([second, sum([...termsOf(second), breakdown.terms.find(({ id }) => id === "modifier")])]);
    return {
      title: first.label,
      subtitle,
      breakdown,
      chance: 1 - tries.reduce((fails, [, { total }]) => fails * (1 - chanceAt(total)), 1),
      odds: () => oddsAt(breakdown),
      costs: [
        { changes: [guarding.deed({ kind: blow.kind, from: blow.from, defences: tries.map(([{ id }]) => id) })] },
        { label: aim && t("gurps.defence.losesAim"), changes: noting({ aim: undefined }) },
        { changes: retreats ? taking(Boolean(combat), { retreat: attacker }) : [] },
        ...(feverish ? [feverish.cost] : []),
      ],
      async resolve(dice) {
        const { hits, outcome } = await defending(dice, context, blow, tries, feverish);
        const some = hits < blow.hits ? t("gurps.defence.someHit", { hits, of: blow.hits }) : t("gurps.defence.isHit");
        const verdict: Verdict = hits
          ? { label: some, tone: "bad" }
          : { label: t("gurps.defence.holds"), tone: "good" };
        return together({ verdict }, outcome, hits ? await suffer(dice, { ...blow, hits }) : {});
      },
    };
  },
});
