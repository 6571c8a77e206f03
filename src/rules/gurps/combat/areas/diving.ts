// The only defence against a blast is to dive: for a yard, or for cover. The diver ends up on the ground (CG-09).
import { afterChanges, changesTo, condition, field, joined, sum, t, term, together } from "../../../core/index.ts";
import type { Breakdown, Dice, Infer, MaybeTerm, Offer, Outcome } from "../../../core/index.ts";
import { conditionalTerms, isPerson, type Person } from "../../character/character.ts";
import { is } from "../../health/hindrances.ts";
import { noting } from "../../health/state.ts";
import { chanceAt, rollUnder, oddsAt } from "../../skills/success.ts";
import { supportedAction } from "../../skills/support.ts";
import { guarding } from "../defend.ts";
import { defencesOf, whyDefenceless } from "../defences.ts";
import { blastFields, blastOn, damageAt, inFragments } from "./blast.ts";

/** A blast as it threatens one victim. It travels in the card's offers. */
const perilFields = { blast: field.group(blastFields), distance: field.number({ min: 0 }), cover: field.flag() };
export type Peril = Infer<typeof perilFields>;

const DODGE_AND_DROP = 3;
const DROPPED = [condition("prone", true), ...noting({ aim: undefined })];

const isStruck = ({ blast }: Peril, victim: Person): boolean => blast.struck === victim.uuid;

export const standing = (dice: Dice, peril: Peril, victim: Person): Promise<Outcome> =>
  blastOn(dice, peril.blast, victim, peril.distance, isStruck(peril, victim));

/** Whether a yard's dive leaves a cone or line, which it does where that is at most two yards wide. */
function stepsOut({ blast: { whole }, distance }: Peril): boolean {
  if (whole.shape === "line") return whole.width <= 2;
  return whole.shape === "cone" && ((whole.width || whole.size) * distance) / whole.size <= 2;
}

/** How far off a dive leaves someone. A step to the side does not change that. */
function afterDive(peril: Peril, victim: Person): number {
  const { blast, distance } = peril;
  if (["cone", "line"].includes(blast.whole.shape)) return distance;
  return isStruck(peril, victim) ? 1 : distance + 1;
}

/** Whether someone is able to dive, and has anything to gain by it. */
export function wouldDive(peril: Peril, victim: Person): boolean {
  const { blast, distance, cover } = peril;
  if (whyDefenceless(victim) || is(victim, "grappled")) return false;
  const now = damageAt(blast, distance, isStruck(peril, victim));
  const then = damageAt(blast, afterDive(peril, victim), false);
  if (inFragments(blast, distance)) return true;
  return (now.whole || now.basic > 0) && (cover || stepsOut(peril) || then.basic < now.basic || then.whole < now.whole);
}

const diveTerms = (actor: Person): MaybeTerm[] => [
  ...(defencesOf(actor, "bullet")[0]?.terms ?? []),
  term("drop", t("gurps.area.drop"), DODGE_AND_DROP, "gurps-dive"),
  ...conditionalTerms(actor, "dx", "dodge"),
];

async function diving(dice: Dice, peril: Peril, victim: Person, breakdown: Breakdown): Promise<Outcome> {
  const { success, check } = await rollUnder(dice, victim, breakdown, { label: t("gurps.area.dive") });
  const ended = (how: "late" | "clear" | "yard"): Outcome => ({
    checks: [check],
    verdict: { label: t(`gurps.area.dived.${how}`), tone: success ? "good" : "bad" },
  });
  if (!success) return together(ended("late"), await standing(dice, peril, victim));
  if (peril.cover || stepsOut(peril)) return ended("clear");
  const lying = afterChanges(victim, DROPPED);
  return together(ended("yard"), await blastOn(dice, peril.blast, lying, afterDive(peril, victim), false));
}

/** An NPC dives on the attacker's card, so that a crowd needs no card each. */
export async function divingUnasked(dice: Dice, peril: Peril, victim: Person): Promise<Outcome> {
  const breakdown = sum(sum(diveTerms(victim)).terms.map((it) => ({ ...it, secret: victim.uuid })));
  const dived = await diving(dice, peril, victim, breakdown);
  return together(dived, { results: [changesTo(victim, t("gurps.area.drops"), DROPPED)] });
}

export function diveOffers(peril: Peril, victim: Person): Offer[] {
  const offer = {
    action: "gurps.dive",
    actor: victim.uuid,
    slot: `dive-${victim.uuid}`,
    targets: [],
  } satisfies Partial<Offer>;
  return [
    { ...offer, label: t("gurps.area.dive"), input: { peril, dives: true } },
    { ...offer, label: t("gurps.defence.none"), icon: "ban", input: { peril, dives: false } },
  ];
}

export const dive = supportedAction({
  id: "gurps.dive",
  by: isPerson,
  input: { peril: field.group(perilFields), dives: field.flag() },
  plan({ actor, ask, input, support }) {
    if (!input.dives) return { title: t("gurps.defence.none"), resolve: (dice) => standing(dice, input.peril, actor) };
    const title = t("gurps.area.dive");
    const peril = { ...input.peril, cover: ask.flag("cover", t("gurps.area.cover"), { initial: input.peril.cover }) };
    const breakdown = ask.terms([...diveTerms(actor), ...support(actor, { key: "dodge", name: title })]);
    const able = guarding.deed({ kind: "bullet", from: "front", defences: ["dodge"] });
    return {
      title,
      breakdown,
      chance: chanceAt(breakdown.total),
      odds: () => oddsAt(breakdown),
      costs: [
        { changes: [able] },
        {
          label: joined([t("gurps.area.drops"), actor.system.turn.aim && t("gurps.defence.losesAim")]),
          changes: DROPPED,
        },
      ],
      resolve: (dice) => diving(dice, peril, actor, breakdown),
    };
  },
});
