import {
  action,
  band,
  bandColumns,
  banded,
  effect,
  field,
  houseRule,
  isCarried,
  itemById,
  joined,
  limited,
  refuse,
  stopTimer,
  sum,
  t,
  table,
  term,
  timerKind,
  type Ask,
  type Breakdown,
  type Change,
  type Consequence,
  type Cost,
  type ItemOf,
  type Plan,
  type Term,
  type Text,
} from "../../core/index.ts";
import { asAction, hasActed, RELOADING } from "./acting.ts";
import { isFoe, isHarp, type HarpActor } from "../data/actors.ts";
import { bonusTerms, itemRules } from "../character/bonuses.ts";
import { harpAmmunition, harpWeapon, type Weapon } from "../data/items.ts";
import { cannotAct } from "../character/penalties.ts";
import { ROUND } from "../data/vocabulary.ts";
import { add, at, drop, need, set } from "../data/changes.ts";

/** How crossbows shoot and reload. The base game's own way is not known, so it has no switch. */
export const crossbows = houseRule("HP-14", { fixed: true });

/** By range increment. Nothing reaches past the last row. */
export const rangeTable = table({
  id: "harpRange",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, modifier: field.int() },
  rows: banded(
    1,
    [0, -10, -20, -30, -40, -50, -100, -200].map((modifier, index) => ({ to: index + 1, modifier })),
  ),
});

/** HP-14: point blank reaches to half the range increment. */
export const pointBlankRange = ({ system }: Pick<Weapon, "system">): number => Math.ceil(system.increment / 2);

/** With no range given, point blank is offered and not counted. */
function rangeOf(actor: HarpActor, weapon: Weapon, feet: number | undefined): { terms: Term[]; blocker?: Text } {
  const { increment, pointBlank } = weapon.system;
  const close = term(
    "pointBlank",
    t("harp.range.pointBlank", { feet: pointBlankRange(weapon) }),
    pointBlank,
    "harp-point-blank",
  );
  if (feet === undefined) return { terms: [{ ...close, off: true }] };
  if (feet <= pointBlankRange(weapon)) return { terms: [close] };
  const step = Math.ceil(feet / increment);
  const row = band(actor.settings.rows(rangeTable), step);
  const range = term("range", t("harp.range.increment", { feet, step }), row.modifier, "harp-range", { always: true });
  return {
    terms: itemRules(actor).adjusted(["attack", "missile"], [range]),
    ...(row.to !== null &&
      step > row.to && { blocker: t("harp.refusal.outOfRange", { weapon: weapon.name, feet: row.to * increment }) }),
  };
}

export const ammunitionFor = (actor: HarpActor, { system }: Weapon) =>
  harpAmmunition.of(actor).filter((it) => it.system.ammunition === system.ammunition && isCarried(actor, it));

export const reloadRounds = (actor: HarpActor, weapon: Weapon): Breakdown =>
  limited(
    sum([
      term("weapon", weapon.name, weapon.system.reload, "harp-reload", { always: true }),
      ...bonusTerms(actor, ["reload"]),
    ]),
    { min: 0 },
    t("harp.term.atLeast", { min: 0 }),
    "harp-reload",
  );

export const isUnloaded = (actor: HarpActor, weapon: Weapon): boolean => actor.system.unloaded[weapon.id] === true;

const reloadId = (weapon: { id: string }) => `reload-${weapon.id}`;
export const loaded = (weapon: { id: string }): Change[] => [
  drop(`unloaded.${weapon.id}`),
  stopTimer(reloadId(weapon)),
];

/** The rounds until a weapon that is being reloaded is ready. */
export function reloadLeft(actor: HarpActor, weapon: Weapon, now: number): number | undefined {
  const ends = actor.system.timers[reloadId(weapon)]?.ends;
  return typeof ends === "number" ? Math.max(0, Math.ceil((ends - now) / ROUND)) : undefined;
}

/** A foe who is given no ammunition at all never runs out. */
const needsAmmunition = (actor: HarpActor, weapon: Weapon): boolean =>
  weapon.system.ammunition !== "none" && (!isFoe(actor) || ammunitionFor(actor, weapon).length > 0);

/** HP-14: loading takes someone who is awake, and something to load. */
export function cannotLoad(actor: HarpActor, id: string): Text | undefined {
  const weapon = itemById(actor, id);
  if (!harpWeapon.is(weapon)) return t("refusal.noItem", { name: actor.name });
  const out = needsAmmunition(actor, weapon) && !ammunitionFor(actor, weapon).some(({ system }) => system.quantity > 0);
  return cannotAct(actor) ?? (out ? noAmmunition(actor, weapon) : undefined);
}

function reloadEnded(actor: HarpActor, id: string): Required<Pick<Consequence, "changes" | "lines">> {
  const weapon = itemById(actor, id)?.name;
  if (weapon === undefined) return { changes: loaded({ id }), lines: [] };
  const why = cannotLoad(actor, id);
  return why
    ? {
        changes: [stopTimer(reloadId({ id }))],
        lines: [{ text: t("harp.reload.failed", { weapon, why }), tone: "bad" }],
      }
    : { changes: loaded({ id }), lines: [{ text: t("harp.reload.done", { weapon }), tone: "good" }] };
}

export const reloadTimer = timerKind<{ weapon: string }, HarpActor>(RELOADING, {
  end: ({ data }, { actor }) => reloadEnded(actor, data.weapon),
});

/** Once the fight is over there is time for any reload that was begun. */
export const finishReloading = (actor: HarpActor): Change[] =>
  reloadTimer.on(actor).flatMap(({ data }) => reloadEnded(actor, data.weapon).changes);

/** Holds only while this weapon is empty and can be loaded. */
export const loadingDeed = effect({
  id: "harp.loading",
  accepts: isHarp,
  fields: { weapon: field.text() },
  bars: ({ weapon }, { actor }) => cannotLoad(actor, weapon),
  changes: ({ weapon }, { actor }) => [
    need(`unloaded.${weapon}`, t("harp.refusal.loaded", { weapon: itemById(actor, weapon)?.name ?? "" })),
  ],
});

const startReloading = (weapon: Weapon, now: number, rounds: number): Change =>
  reloadTimer.start(reloadId(weapon), {
    label: t("harp.reload.timer", { weapon: weapon.name }),
    now,
    lasts: rounds * ROUND,
    data: { weapon: weapon.id },
  });

function spendOne(item: Weapon | ItemOf<typeof harpAmmunition>, orRefuse: Text): Cost {
  const label = t("harp.range.spent", { name: item.name });
  return { label, changes: [add(at(item, "quantity"), -1, { min: 0, orRefuse })] };
}

const noAmmunition = ({ name }: HarpActor, { system }: Weapon): Text =>
  t("harp.refusal.noAmmunition", { name, ammunition: t(`harp.ammunition.${system.ammunition}`) });

export interface Shot {
  terms: Term[];
  costs: Cost[];
  blockers: (Text | false | undefined)[];
}

function askAmmunition(ask: Ask, actor: HarpActor, weapon: Weapon): Shot {
  const piles = ammunitionFor(actor, weapon);
  if (!needsAmmunition(actor, weapon)) return { terms: [], costs: [], blockers: [] };
  const left = piles.filter(({ system }) => system.quantity > 0);
  const options = left.map(({ id, name }) => ({ value: id, label: name }));
  const chosen = left.length > 1 ? ask.choice("ammunition", t("harp.field.ammunition"), options) : left[0]?.id;
  const pile = left.find(({ id }) => id === chosen);
  if (!pile) return { terms: [], costs: [], blockers: [noAmmunition(actor, weapon)] };
  const terms = [term("ammunition", pile.name, pile.system.bonus, "harp-weapon")];
  return { terms, costs: [spendOne(pile, noAmmunition(actor, weapon))], blockers: [] };
}

/** HP-14: a shot unloads a crossbow. A bow or sling needs reloading only in combat, and starts on it by itself. */
function askUnloading(ask: Ask, actor: HarpActor, weapon: Weapon, now: number, inCombat: boolean): Cost[] {
  const rounds = reloadRounds(actor, weapon).total;
  const crossbow = weapon.system.ammunition === "bolts";
  if (!rounds || !(crossbow || inCombat)) return [];
  const atOnce = inCombat && ask.flag("reload", t("harp.reload.next", { rounds }), { initial: !crossbow });
  const changes = [set(`unloaded.${weapon.id}`, true), ...(atOnce ? [startReloading(weapon, now, rounds + 1)] : [])];
  return [{ label: t(atOnce ? "harp.reload.timer" : "harp.reload.emptied", { weapon: weapon.name }), changes }];
}

/** What shooting or throwing adds to an attack, what it uses up, and what can stop it. */
export function askShot(
  ask: Ask,
  actor: HarpActor,
  weapon: Weapon,
  { feet, now, inCombat }: { feet: number | undefined; now: number; inCombat: boolean },
): Shot {
  const range = rangeOf(actor, weapon, feet);
  if (weapon.system.kind !== "shot") {
    const gone = t("harp.refusal.noneLeft", { name: actor.name, weapon: weapon.name });
    return {
      terms: range.terms,
      costs: weapon.system.hands ? [spendOne(weapon, gone)] : [],
      blockers: [range.blocker],
    };
  }
  const ammunition = askAmmunition(ask, actor, weapon);
  const rounds = reloadLeft(actor, weapon, now);
  const empty =
    rounds === undefined
      ? t("harp.refusal.unloaded", { weapon: weapon.name })
      : t("harp.refusal.reloading", { weapon: weapon.name, rounds });
  return {
    terms: [...range.terms, ...ammunition.terms],
    costs: [
      { changes: [need(`unloaded.${weapon.id}`, empty, null)] },
      ...ammunition.costs,
      ...askUnloading(ask, actor, weapon, now, inCombat),
    ],
    blockers: [isUnloaded(actor, weapon) && empty, ...ammunition.blockers, range.blocker],
  };
}

/** HP-14: reloading counts down by combat rounds, and outside combat is one click. It starts next round for whoever has acted. */
export const reload = action({
  id: "harp.reload",
  by: isHarp,
  uses: harpWeapon.is,
  plan(context) {
    const { actor, item: weapon, combat, now } = context;
    const name = { weapon: weapon.name };
    if (!isUnloaded(actor, weapon)) refuse(t("harp.refusal.loaded", name));
    const title = t("harp.reload.title", name);
    const breakdown = reloadRounds(actor, weapon);
    const rounds = breakdown.total;
    const loading = loadingDeed.deed({ weapon: weapon.id });
    if (!combat || !rounds) return { title, quiet: true, costs: [{ changes: [loading, ...loaded(weapon)] }] };
    const left = reloadLeft(actor, weapon, now);
    if (left !== undefined) refuse(t("harp.refusal.reloading", { ...name, rounds: left }));
    const steps = breakdown.terms.map(({ label, value }) => t("harp.withAmount", { label, amount: value }));
    const waits = hasActed(context);
    const plan: Plan = {
      title,
      blockers: [cannotLoad(actor, weapon.id)],
      costs: [
        {
          changes: [loading, startReloading(weapon, now, rounds + Number(waits))],
          label: t("harp.reload.timer", name),
        },
      ],
      resolve: () => ({
        lines: [
          { text: t("harp.reload.ready", { round: combat.round + rounds + Number(waits) }), secret: actor.uuid },
          ...(waits ? [{ text: t("harp.reload.waits"), quiet: true }] : []),
          {
            text: joined([t("harp.reload.takes", { rounds }), steps.length > 1 && joined(steps)], " · "),
            quiet: true,
            secret: actor.uuid,
          },
        ],
      }),
    };
    return waits ? plan : asAction(context, "other", plan);
  },
});
