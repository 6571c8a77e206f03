// GB-07: which defences someone has against a blow, and at what level.
import { filed, joined, sum, t, term } from "../../core/index.ts";
import { ridingDefence } from "./mounted.ts";
import type { Breakdown, MaybeTerm, Offer, Term, Text } from "../../core/index.ts";
import {
  attacksOf,
  bestowedTerms,
  dodgeOf,
  hasTrait,
  isBare,
  shieldOf,
  traitsOf,
  traitTerms,
  type Attack,
  type Person,
} from "../character/character.ts";
import { gurpsGear } from "../data/items.ts";
import type { Blow } from "./blow.ts";
import { isDazed, postureTerm, whyOut } from "../health/state.ts";
import { grappledTerm } from "../health/hindrances.ts";
import { halvedByMastery } from "../traits/mastery.ts";
import { isAllOut } from "./turn.ts";
import { stateOf, whyUnusable } from "./weapon-state.ts";
import { unseenTerms } from "../world/sight.ts";

const DEFENCES = ["dodge", "parry", "block"] as const;
type Kind = (typeof DEFENCES)[number];

export interface Defence {
  /** "dodge", or the kind and the item's id. */
  id: string;
  kind: Kind;
  label: Text;
  /** What parries or blocks. */
  attack?: Attack;
  /** Its level as things stand, before all that hangs on the blow. */
  terms: MaybeTerm[];
}

export const isBareHanded = ({ attack }: Defence): boolean => attack !== undefined && isBare(attack.item);

const STOPPED_BY: Record<Blow["kind"], readonly Kind[]> = {
  melee: DEFENCES,
  thrown: DEFENCES,
  arrow: ["dodge", "block"],
  bullet: ["dodge"],
};

/** Whether someone can see a blow coming from there. */
function sees(actor: Person, from: Blow["from"]): boolean {
  if (from === "behind") return hasTrait(actor, "360-vision", "peripheral-vision");
  return from === "front" || !hasTrait(actor, "no-peripheral-vision", "tunnel-vision");
}

/** Why someone gets no defence at all, if they get none. */
export function whyDefenceless(actor: Person, from: Blow["from"] = "front"): Text | false {
  const { name, system } = actor;
  if (whyOut(actor)) return t("gurps.defence.helpless", { name });
  if (isAllOut(system.turn.maneuver)) return t("gurps.defence.allOut", { name });
  return !sees(actor, from) && t("gurps.defence.unaware", { name });
}

/** For each item that is ready, the mode with the best parry or block. */
function bestModes(actor: Person, kind: "parry" | "block"): Attack[] {
  const best = new Map<string, Attack>();
  for (const attack of attacksOf(actor)) {
    const level = attack[kind]?.total;
    if (level === undefined || whyUnusable(actor, attack)) continue;
    if (level > (best.get(attack.item.id)?.[kind]?.total ?? -1)) best.set(attack.item.id, attack);
  }
  return [...best.values()];
}

/** Every defence that is open just now against this kind of blow, the best of each kind first. */
export function defencesOf(actor: Person, against: Blow["kind"] = "melee"): Defence[] {
  const { maneuver, guard, swung, blocked, offBalance } = actor.system.turn;
  const troubled = (item: { id: string }) => stateOf(actor, item).trouble;
  // A dodge alone need not wait for every attack to be worked out.
  const anyTrouble = Object.keys(actor.system.weapons).some((id) => troubled({ id }));
  const shieldDown = anyTrouble && attacksOf(actor).some(({ block, item }) => block && troubled(item));
  const modesTo = (kind: "parry" | "block") => (STOPPED_BY[against].includes(kind) ? bestModes(actor, kind) : []);
  const defence = (kind: Kind, level: Breakdown | undefined, attack?: Attack, ...own: MaybeTerm[]): Defence => {
    const name = t(`gurps.defence.${kind}`);
    const label = attack ? t("gurps.defence.with", { defence: name, name: attack.item.name }) : name;
    const terms = [
      ...(level?.terms ?? []),
      !shieldDown && shieldOf(actor),
      ...own,
      guard === kind && term("guard", t("gurps.maneuver.allOutDefense"), 2, "gurps-all-out-defense"),
      postureTerm(actor, "defence"),
      ridingDefence(actor),
      isDazed(actor) && term("stunned", t("condition.stunned"), -4, "gurps-stunned"),
      grappledTerm(actor, kind),
      offBalance && term("offBalance", t("gurps.criticalMiss.offBalance"), -2, "gurps-off-balance"),
    ];
    return { id: attack ? `${kind}-${attack.item.id}` : kind, kind, label, attack, terms };
  };
  const parrying = (maneuver === "moveAndAttack" ? [] : modesTo("parry"))
    .filter(({ mode, item }) => !(mode.unbalanced && swung === item.id))
    .map((attack) => {
      const again = -(actor.system.parries[attack.item.id] ?? 0) * (attack.mode.fencing ? 2 : 4);
      return defence(
        "parry",
        attack.parry,
        attack,
        term("again", t("gurps.defence.again"), again, "gurps-parry-again"),
        halvedByMastery(actor, attack, again),
        ...(gurpsGear.is(attack.item) ? [] : traitTerms(actor, "bareParry")),
      );
    });
  const blocking = (blocked ? [] : modesTo("block")).map((it) => defence("block", it.block, it));
  // A bare hand is the last thing to put in a sword's way.
  const rank = (it: Defence) => sum(it.terms).total - (isBareHanded(it) ? 100 : 0);
  const bestFirst = (all: Defence[]) => all.sort((a, b) => rank(b) - rank(a));
  return [defence("dodge", dodgeOf(actor)), ...bestFirst(parrying), ...bestFirst(blocking)];
}

/** GB-07: +3 to a dodge and to a fencing, Boxing, Judo or Karate parry, and otherwise +1. */
export function retreatBonus({ kind, attack }: Defence): number {
  const nimble = attack?.mode.fencing || ["boxing", "judo", "karate"].includes(attack?.skill?.skill.system.slug ?? "");
  return kind === "dodge" || (kind === "parry" && nimble) ? 3 : 1;
}

/** GB-07: -2 against a blow that is not from the front. Peripheral Vision lifts it at the side, and 360° Vision all round. */
function flankTerms(actor: Person, from: Blow["from"]): Term[] {
  if (from === "front" || !sees(actor, from)) return [];
  const [wide] = from === "side" ? traitsOf(actor, "360-vision", "peripheral-vision") : traitsOf(actor, "360-vision");
  return [
    term("side", t(`gurps.direction.${from}`), -2, "gurps-side"),
    ...(wide ? [term(wide.id, wide.name, 2, "gurps-wide-vision")] : []),
  ];
}

/** What the blow itself takes off any defence. */
export const blowTerms = (actor: Person, { from, deceptive, feint, telegraphic, unseen }: Blow): Term[] => [
  ...unseenTerms(actor, unseen),
  ...flankTerms(actor, from),
  term("deceptive", t("gurps.attack.deceptive"), -deceptive, "gurps-deceptive"),
  term("feint", t("gurps.maneuver.feint"), -feint, "gurps-feint"),
  term("telegraphic", t("gurps.attack.telegraphic"), telegraphic ? 2 : 0, "gurps-telegraphic"),
];

/** The defender's choices, as buttons on the attacker's card, each with its level. With no target, anyone can answer. */
export function defenceOffers(blow: Blow, target: Person | undefined): Offer[] {
  const offer = (prefer: Kind | "none", label: Text = t(`gurps.defence.${prefer}`)): Offer => ({
    label,
    action: "gurps.defend",
    actor: target?.uuid,
    input: { blow, prefer },
    slot: "defence",
  });
  if (!target) return STOPPED_BY[blow.kind].map((kind) => offer(kind));
  const best = [...filed(defencesOf(target, blow.kind), ({ kind }) => [kind])].map(([kind, [first]]) => {
    const { total } = sum([...(first?.terms ?? []), ...blowTerms(target, blow), ...bestowedTerms(target, kind)]);
    return offer(kind, joined([t(`gurps.defence.${kind}`), String(total)], " "));
  });
  return [...best, { ...offer("none"), icon: "ban" }];
}
