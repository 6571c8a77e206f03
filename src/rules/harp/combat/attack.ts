import {
  action,
  coversArea,
  joined,
  optionsOf,
  stopTimer,
  sum,
  t,
  term,
  together,
  underName,
  type Ask,
  type Breakdown,
  type Cost,
  type Dice,
  type Outcome,
  type Term,
} from "../../core/index.ts";
import { askMounted } from "./mounted.ts";
import { asAction, lowersParry, type When } from "./acting.ts";
import { unhindered } from "./able.ts";
import { attackCosts } from "./attack-costs.ts";
import { planAreaAttack } from "./area-attack.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { timedBonuses, timerTermId } from "../character/bonuses.ts";
import { isStunned } from "../health/condition.ts";
import { attackName, strike } from "./criticals.ts";
import { askCover, defenceTerms, guardsUsed, oneBlowTermIds, openingTerms, PARRY, type Threat } from "./defence.ts";
import { parryOf } from "./defensive-bonus.ts";
import { askFate } from "../character/fate.ts";
import { fumbled } from "./fumbles.ts";
import { mostParry, parrying } from "./guarding.ts";
import { harpWeapon, type Weapon } from "../data/items.ts";
import { chanceOfTotal, natural, openEnded } from "../skills/manoeuvre.ts";
import { askShot, type Shot } from "./missiles.ts";
import { combatModifiers } from "../skills/modifiers.ts";
import { cannotAct } from "../character/penalties.ts";
import { skillOf } from "../skills/skills.ts";
import { HIT } from "./strikes.ts";
import { withModifier } from "../data/vocabulary.ts";
import { comboOf, offensiveBonus, weaponSkill } from "./weapons.ts";
import { outOfReach } from "../../core/world/reach.ts";
import { flierTerm } from "../magic/effects/hindrances.ts";
import { askPace } from "../world/pace.ts";
import { attackSight, reachOf } from "../world/sight.ts";
import { hitOrMiss, oddsOfTotal } from "../skills/odds.ts";

/** Further off than this, a weapon that can be held or thrown is taken to be thrown. */
const REACH = 10;

function askMissile(ask: Ask, weapon: Weapon, feet: number | undefined): boolean {
  if (weapon.system.kind !== "either") return weapon.system.kind !== "melee";
  const initial = (feet ?? 0) > REACH ? "thrown" : "melee";
  return (
    ask.choice("use", t("harp.ask.use"), optionsOf(["melee", "thrown"], "harp.weaponKind"), { initial }) === "thrown"
  );
}

/** Moves part of a melee OB to DB. It starts from any parry already declared this round. */
function askParry(ask: Ask, actor: HarpActor, target: HarpActor | undefined, ob: number, when: When): Shot {
  const declared = parryOf(actor);
  const max = Math.max(mostParry(actor, ob), declared?.amount ?? 0);
  const hint = t("harp.parry.hint", { max });
  const amount =
    max && ask.number("parry", t("harp.parry.title"), { initial: declared?.amount ?? 0, min: 0, max, hint });
  const changed: Cost = amount
    ? parrying({ amount, extra: 0, against: target?.uuid ?? "" }, when)
    : { changes: [stopTimer(PARRY)] };
  const costs = amount === (declared?.amount ?? 0) ? [] : [changed];
  return {
    terms: [term("parry", t("harp.parry.title"), -amount, "harp-parry")],
    costs,
    blockers: [lowersParry({ ...when, actor }, amount)],
  };
}

function askPosition(ask: Ask, { settings }: HarpActor): Term | undefined {
  const sides = (["flank", "rear"] as const).map((value) => ({
    value,
    label: withModifier(t(`harp.modifier.${value}`), combatModifiers.of(settings, value)),
  }));
  const side = ask.choice("position", t("harp.ask.position"), [
    { value: "front", label: t("harp.ask.front") },
    ...sides,
  ]);
  return side === "front"
    ? undefined
    : term("position", t(`harp.modifier.${side}`), combatModifiers.of(settings, side), "harp-position");
}

/** A successful Ambush, or Sniping for a missile, adds its ranks to the critical. */
function askAmbush(ask: Ask, actor: HarpActor, missile: boolean): Term | undefined {
  const { name, ranks } = skillOf(actor, missile ? "sniping" : "ambush");
  const made = ranks > 0 && ask.flag("ambush", t("harp.ask.ambush", { skill: name, ranks }), { rare: true });
  return made ? term("ambush", name, ranks, "harp-ambush") : undefined;
}

/** The second attack of a combo has the first one's terms, with its own weapon and nothing that was good for one roll. */
function offHandBreakdown(actor: HarpActor, target: HarpActor | undefined, first: Breakdown, off: Weapon): Breakdown {
  const once = timedBonuses(actor).flatMap((timer) => (timer.data.once ? [timerTermId(timer)] : []));
  const spent = new Set(["weapon", "fate", ...once, ...oneBlowTermIds(target)]);
  return sum([
    ...first.terms.filter(({ id }) => !spent.has(id)),
    term("weapon", off.name, off.system.bonus, "harp-weapon"),
  ]);
}

interface Attack {
  weapon: Weapon;
  kind: Threat["kind"];
  breakdown: Breakdown;
  ranks: number;
  ambush: Term | undefined;
  blow: string;
}

async function swing(dice: Dice, actor: HarpActor, target: HarpActor | undefined, made: Attack): Promise<Outcome> {
  const { weapon, kind, ranks, ...rest } = made;
  const { size, critical, fumble } = weapon.system;
  const roll = await openEnded(dice);
  if (natural(roll) <= fumble) return fumbled(dice, actor, roll, { kind: "combat", ranks, own: critical });
  const threat = { kind, critical, from: actor.uuid };
  return {
    checks: [{ roll, mode: "add", breakdown: made.breakdown, needs: { value: HIT } }],
    ...strike(actor.settings, { ...rest, by: actor, target, roll, size, threat, weapon: weapon.id }),
  };
}

export const attack = action({
  id: "harp.attack",
  by: isHarp,
  uses: harpWeapon.is,
  plan(context) {
    const { actor, item, ask, newId } = context;
    if (coversArea(item.system.area)) return planAreaAttack(context);
    const target = ask.target(isHarp);
    const feet = item.system.kind === "melee" ? undefined : ask.distance(target, "ft");
    const missile = askMissile(ask, item, feet);
    const pair = missile ? undefined : comboOf(actor);
    const paired = pair && [pair.main.id, pair.off.id].includes(item.id);
    const combo = paired && ask.flag("combo", pair.skill.name, { initial: !pair.blocker }) ? pair : undefined;
    const weapon = combo?.main ?? item;
    const ob = offensiveBonus(actor, weapon, { missile, combo: combo?.skill });
    const mounted = askMounted(context, { weapon, ob: ob.total, missile, target });
    const how = missile
      ? askShot(ask, actor, weapon, { feet, now: context.now, inCombat: Boolean(context.combat) })
      : askParry(ask, actor, target, ob.total + mounted.capped, context);
    const situation = [
      askPosition(ask, actor),
      askCover(ask, actor),
      ...openingTerms(target),
      !missile && flierTerm(actor, target),
    ];
    const willing = unhindered(actor, "attack", [target]);
    const sight = [...askPace(ask, actor, Boolean(context.combat)), ...attackSight(ask, actor, target, !missile)];
    const ambush = askAmbush(ask, actor, missile);
    const fate = askFate(ask, actor);
    const threat = { kind: missile ? "missile" : "melee", critical: weapon.system.critical, from: actor.uuid } as const;
    const breakdown = ask.terms([
      ...ob.terms,
      ...mounted.terms,
      ...how.terms,
      ...situation,
      ...sight,
      ...fate.terms,
      ...defenceTerms(target, threat),
    ]);
    const { ranks } = combo?.skill ?? weaponSkill(actor, weapon);
    const aim = target && t("harp.attack.at", { name: target.name });
    return asAction(context, missile ? "other" : "melee", {
      title: combo ? t("harp.combo.title", { main: weapon.name, off: combo.off.name }) : weapon.name,
      subtitle: joined([attackName(mounted.weapon.system), aim], " "),
      breakdown,
      chance: chanceOfTotal(breakdown.total, HIT, weapon.system.fumble),
      odds: () => oddsOfTotal(breakdown.total, hitOrMiss(HIT), weapon.system.fumble),
      chanceLabel: t(combo ? "harp.chance.firstHit" : "harp.chance.hit"),
      notes: combo?.note ? [{ text: combo.note }] : [],
      blockers: [
        cannotAct(actor),
        isStunned(actor) && t("harp.refusal.stunned", { name: actor.name }),
        !missile && !weapon.system.quantity && t("harp.refusal.noneLeft", { name: actor.name, weapon: weapon.name }),
        willing.blocker,
        combo?.blocker,
        mounted.blocker,
        !missile && outOfReach(ask, actor, target, reachOf(weapon)),
        ...how.blockers,
      ],
      costs: [...how.costs, ...fate.costs, ...attackCosts(actor, weapon, breakdown, willing.cost)],
      async resolve(dice) {
        const first = await swing(dice, actor, target, {
          weapon: mounted.weapon,
          kind: threat.kind,
          breakdown,
          ranks,
          ambush,
          blow: newId(),
        });
        const used = guardsUsed(target, threat);
        if (!combo) return together(first, { results: used });
        const off = { weapon: combo.off, breakdown: offHandBreakdown(actor, target, breakdown, combo.off) };
        const second = await swing(dice, actor, target, {
          ...off,
          kind: "melee",
          ranks,
          ambush: undefined,
          blow: newId(),
        });
        return together(underName(weapon.name, first), underName(combo.off.name, second), { results: used });
      },
    });
  },
});
