import {
  action,
  optionsOf,
  refuse,
  roll,
  signed,
  stopTimer,
  t,
  type Change,
  type Cost,
  type Outcome,
  type PlanContext,
  type Text,
} from "../core/index.ts";
import { actedTimer, asAction, isCounted } from "./acting.ts";
import { isCharacter, isHarp, type HarpActor } from "./actors.ts";
import { spendBonuses, timedBonus, timedBonuses } from "./bonuses.ts";
import { isStunned } from "./condition.ts";
import { PARRY, parryOf, parryTimer, type Parry } from "./defence.ts";
import { fumbled } from "./fumbles.ts";
import {
  askFate,
  chanceOfTotal,
  fateCost,
  FUMBLE_RANGE,
  lowestTotal,
  manoeuvreRow,
  MOST_FATE,
  natural,
  openEnded,
} from "./manoeuvre.ts";
import { combatModifiers } from "./modifiers.ts";
import { cannotAct, rollTotal } from "./penalties.ts";
import { skillOf, statRoll } from "./skills.ts";
import { ROUND } from "./vocabulary.ts";
import { inHand, isMelee, offensiveBonus, weaponSkill, weaponsOf } from "./weapons.ts";

/** A guard lasts the round. Outside combat no round ends, so it is good for one attack. */
export type When = Pick<PlanContext, "now" | "combat">;

export function parrying(parry: Parry, { now, combat }: When): Cost {
  const label = t("harp.parry.amount", { amount: signed(parry.amount + parry.extra) });
  const data = { ...parry, once: !combat };
  return { label, changes: [parryTimer.start(PARRY, { label, now, lasts: ROUND, endable: !combat, data })] };
}

/** A parry that has been declared may have met a blow already, so it stands for the round. */
export function lowersParry(actor: HarpActor, amount: number, { combat }: When): Text | false {
  const declared = isCounted({ actor, combat }) ? (parryOf(actor)?.amount ?? 0) : 0;
  return amount < declared && t("harp.parry.stands", { name: actor.name, declared });
}

/** Someone who is stunned can parry with at most half their OB. */
export const mostParry = (actor: HarpActor, ob: number): number =>
  Math.max(0, isStunned(actor) ? Math.floor(ob / 2) : ob);

/** Declares this round's parry, ahead of one's own turn. An attack then takes it off the OB. */
export const parry = action({
  id: "harp.parry",
  by: isHarp,
  plan(context) {
    const { actor, item, ask } = context;
    const weapons = weaponsOf(actor).filter(isMelee);
    if (!weapons.length) refuse(t("harp.refusal.noMeleeWeapon", { name: actor.name }));
    const options = weapons.map(({ id, name }) => ({ value: id, label: name }));
    const initial = item?.id ?? inHand(actor, "main")?.id;
    const id = weapons.length > 1 ? ask.choice("weapon", t("harp.parry.with"), options, { initial }) : weapons[0]?.id;
    const weapon = weapons.find((it) => it.id === id) ?? refuse(t("refusal.noItem", { name: actor.name }));
    const against = ask.target(isHarp);
    const ob = offensiveBonus(actor, weapon, { missile: false });
    const max = mostParry(actor, ob.total);
    const full =
      !isStunned(actor) && ask.flag("full", t("harp.modifier.fullParry"), { hint: t("harp.parry.fullHint") });
    const usual = parryOf(actor)?.amount ?? (isStunned(actor) ? max : Math.floor(max / 2));
    const hint = t(isStunned(actor) ? "harp.parry.stunnedHint" : "harp.parry.hint", { max });
    const amount = full ? max : ask.number("parry", t("harp.parry.title"), { initial: usual, min: 0, max, hint });
    const extra = full ? combatModifiers.of(actor.settings, "fullParry") : 0;
    const declared = (more: number) => parrying({ amount, extra: more, against: against?.uuid ?? "" }, context);
    const text = against ? t("harp.parry.against", { name: against.name }) : t("harp.parry.anyone");
    return asAction(context, full ? "melee" : "parry", {
      title: t(full ? "harp.modifier.fullParry" : "harp.parry.title"),
      subtitle: weapon.name,
      blockers: [cannotAct(actor), !full && lowersParry(actor, amount, context)],
      figures: [
        { label: t("harp.parry.obLeft"), value: signed(ob.total - amount) },
        { label: t("harp.parry.dbGained"), value: signed(amount + extra) },
      ],
      ...(full ? { chance: 1 - weapon.system.fumble / 100, chanceLabel: t("harp.chance.noFumble") } : { confirm: t("harp.parry.title"), costs: [declared(0)] }),
      async resolve(dice): Promise<Outcome> {
        if (!full) return { lines: [{ text }] };
        const thrown = await roll(dice, 1, 100);
        const checks = [
          { roll: thrown, mode: "add" as const, needs: { value: weapon.system.fumble + 1, secret: actor.uuid } },
        ];
        if (thrown.total > weapon.system.fumble) return { checks, lines: [{ text }], costs: [declared(extra)] };
        const { ranks } = weaponSkill(actor, weapon);
        const fumble = await fumbled(dice, actor, thrown, { kind: "combat", ranks, own: weapon.system.critical });
        return { ...fumble, costs: [declared(0)] };
      },
    });
  },
});

/** A bonus to DB until the round ends. */
export const guardFor = (id: string, name: Text, amount: number, { now, combat }: When): Change =>
  timedBonus.start(id, {
    label: t("harp.withAmount", { label: name, amount: signed(amount) }),
    now,
    lasts: ROUND,
    endable: true,
    data: { to: ["db"], amount, guard: true, once: !combat },
  });

/** Ends all that lasts for a round of the fight. */
export const standDown = (actor: HarpActor): Change[] =>
  [...parryTimer.on(actor), ...actedTimer.on(actor), ...timedBonuses(actor).filter(({ data }) => data.guard)].map(
    ({ id }) => stopTimer(id),
  );

/** An Agility or Acrobatics roll. DB rises by 50, or 25 for a sudden dodge, plus its Bonus result. */
export const dodge = action({
  id: "harp.dodge",
  by: isHarp,
  plan(context) {
    const { actor, ask } = context;
    const { settings } = actor;
    const kind = ask.choice("kind", t("harp.dodge.kind"), optionsOf(["dodge", "suddenDodge"], "harp.modifier"));
    const skills = { agility: statRoll(actor, "ag"), acrobatics: skillOf(actor, "acrobatics-tumbling") };
    const better = rollTotal(actor, skills.acrobatics).total > rollTotal(actor, skills.agility).total;
    const options = (["agility", "acrobatics"] as const).map((value) => ({ value, label: skills[value].name }));
    const skill =
      skills[ask.choice("with", t("harp.field.skill"), options, { initial: better ? "acrobatics" : "agility" })];
    const fate = askFate(ask, actor);
    const breakdown = ask.terms([...rollTotal(actor, skill).terms, ...fate.terms]);
    const title = t(`harp.modifier.${kind}`);
    const base = combatModifiers.of(settings, kind);
    const helps = lowestTotal(settings, ({ bonus }) => base + bonus > 0);
    return asAction(context, "other", {
      title,
      breakdown,
      chance: chanceOfTotal(breakdown.total, helps),
      chanceLabel: t("harp.chance.helps"),
      blockers: [cannotAct(actor)],
      costs: [...fate.costs, spendBonuses(actor, breakdown)],
      async resolve(dice) {
        const thrown = await openEnded(dice);
        if (natural(thrown) <= FUMBLE_RANGE)
          return fumbled(dice, actor, thrown, { kind: "moving", ranks: skill.ranks });
        const { bonus } = manoeuvreRow(settings, thrown.total + breakdown.total);
        const amount = base + bonus;
        const label = t("harp.dodge.gained", { amount: signed(amount) });
        return {
          checks: [{ roll: thrown, mode: "add", breakdown }],
          verdict: { label, tone: amount > 0 ? "good" : "bad", secret: actor.uuid },
          lines: [
            {
              text: t("harp.dodge.sum", { base: signed(base), bonus: signed(bonus) }),
              quiet: true,
              secret: actor.uuid,
            },
          ],
          costs: [{ label, changes: [guardFor("dodge", title, amount, context)] }],
        };
      },
    });
  },
});

const FATE = "fate-";

/** A second point adds to the first. */
export const fateDefence = action({
  id: "harp.fateDefence",
  by: isCharacter,
  plan({ actor, ask, now, combat, newId }) {
    const { fate } = actor.system;
    if (!fate) refuse(t("harp.refusal.noFate", { name: actor.name }));
    const points = ask.number("fate", t("harp.field.fate"), { initial: 1, min: 1, max: Math.min(MOST_FATE, fate) });
    const each = combatModifiers.of(actor.settings, "fate");
    const amount = points * each;
    const held = timedBonuses(actor).reduce((all, { id, data }) => all + (id.startsWith(FATE) ? data.amount : 0), 0);
    const label = t("harp.dodge.gained", { amount: signed(amount) });
    return {
      title: t("harp.fate.defence"),
      confirm: t("harp.fate.spend"),
      figures: [{ label: t("harp.parry.dbGained"), value: signed(amount) }],
      blockers: [held + amount > MOST_FATE * each && t("harp.refusal.fateOnDb", { most: MOST_FATE })],
      costs: [
        fateCost(actor, points),
        { label, changes: [guardFor(`${FATE}${newId()}`, t("harp.fate.title"), amount, { now, combat })] },
      ],
    };
  },
});
