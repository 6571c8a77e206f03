import {
  explode,
  houseRule,
  markedOn,
  roll,
  sum,
  t,
  term,
  type Breakdown,
  type CombatRules,
  type MaybeTerm,
} from "../../core/index.ts";
import { hasHadTurn } from "./acting.ts";
import { isFoe, isHarp, type Character, type HarpActor } from "../data/actors.ts";
import { wornShields } from "./armour.ts";
import { bonusTerms } from "../character/bonuses.ts";
import { maxHits, woundPenalty } from "../health/condition.ts";
import { standDown } from "./guarding.ts";
import { loadOf } from "../character/load.ts";
import { finishReloading } from "./missiles.ts";
import { initiativeModifiers } from "../skills/modifiers.ts";
import { loadLabel } from "../character/penalties.ts";
import { statBonus } from "../character/stats.ts";
import { offerStunRoll } from "../health/stun.ts";
import { inHand } from "./weapons.ts";
import { regenerate } from "../health/regeneration.ts";
import { resumeWounds } from "../health/wounds.ts";

/** The initiative die explodes, and wounds take off their whole penalty. */
export const explodingInitiative = houseRule("HP-08");

const slowed = ({ settings }: HarpActor, name: (typeof initiativeModifiers.names)[number]) =>
  term(
    name,
    t(`harp.slowed.${name}`),
    initiativeModifiers.of(settings, name),
    name === "hurt" ? "harp-initiative-hurt" : "harp-slowed",
  );

function gearTerms(actor: Character): MaybeTerm[] {
  const load = loadOf(actor);
  const main = inHand(actor, "main");
  return [
    term("load", loadLabel(load.name), load.initiative, "harp-initiative-load"),
    wornShields(actor).length > 0 && slowed(actor, "shield"),
    main && inHand(actor, "off") && slowed(actor, "twoWeapons"),
    main?.system.hands === 2 && main.system.kind !== "shot" && slowed(actor, "twoHanded"),
  ];
}

/** HP-08: wounds come off in full. In the base game they only eat the Quickness bonus, and lost hits count. */
function injuryTerms(actor: HarpActor): MaybeTerm[] {
  const wounds = t("harp.term.wounds");
  if (actor.settings.on(explodingInitiative)) return [term("wounds", wounds, woundPenalty(actor), "HP-08")];
  const quickness = statBonus(actor, "qu").total + (isFoe(actor) ? Math.floor(actor.system.quickness / 2) : 0);
  return [
    term("wounds", wounds, Math.max(woundPenalty(actor), -Math.max(0, quickness)), "harp-initiative-wounds"),
    actor.system.hitsLost > maxHits(actor).total / 2 && slowed(actor, "hurt"),
  ];
}

export function initiativeBonus(actor: HarpActor): Breakdown {
  const { surprised, unready } = markedOn(actor);
  return sum([
    isFoe(actor) && term("typed", t("harp.field.initiative"), actor.system.initiative, "typed", { always: true }),
    ...(["qu", "in"] as const).map((stat) =>
      term(stat, t(`harp.stat.${stat}`), statBonus(actor, stat).total, "harp-initiative-stats"),
    ),
    ...(isFoe(actor) ? [] : gearTerms(actor)),
    unready && slowed(actor, "unready"),
    surprised && slowed(actor, "surprised"),
    ...injuryTerms(actor),
    ...bonusTerms(actor, ["initiative"]),
  ]);
}

export const combatRules: CombatRules = {
  everyRound: () => true,
  async initiative({ actor, dice }) {
    if (!isHarp(actor)) return { value: 0 };
    // HP-08: each 10 is rolled again and added.
    const thrown = await (actor.settings.on(explodingInitiative) ? explode(dice, 10, 10) : roll(dice, 1, 10));
    const breakdown = initiativeBonus(actor);
    const check = { roll: thrown, mode: "add" as const, breakdown };
    return { value: thrown.total + breakdown.total, tiebreak: [breakdown.total], check };
  },
  formula: (actor) =>
    isHarp(actor) ? `1d10${actor.settings.on(explodingInitiative) ? "x" : ""} + ${initiativeBonus(actor).total}` : "0",
  roundStart({ actor, now }) {
    if (!isHarp(actor)) return undefined;
    const { changes, lines } = regenerate(actor);
    return { changes: [...changes, ...resumeWounds(actor, now), ...offerStunRoll(actor, now)], lines };
  },
  turnStart: ({ actor, now }) =>
    isHarp(actor) && !hasHadTurn(actor, now) ? { changes: offerStunRoll(actor, now) } : undefined,
  combatEnd: ({ actor }) => (isHarp(actor) ? { changes: [...standDown(actor), ...finishReloading(actor)] } : undefined),
};
