// GB-07: the attacker's roll. A hit that can be met asks the defender, and any other has its damage on the same card.
import { chanceOf, clean, field, isGear, joined, optionsOf, refuse, t, term, together } from "../../core/index.ts";
import { askMounted } from "./mounted.ts";
import { strained } from "../health/effort.ts";
import type { Ask, Cost, Dice, ItemView, Line, MaybeTerm, Outcome, Term } from "../../core/index.ts";
import { attacksOf, conditionalTerms, formatDamage, gurpsTrait, hasTrait, isPerson } from "../character/character.ts";
import type { Attack, Person } from "../character/character.ts";
import { askSpread } from "./areas/aiming.ts";
import { blowFields, DIRECTIONS, impactOf, type Blow } from "./blow.ts";
import { criticalHit, criticalMiss, malfunction } from "./criticals.ts";
import { defenceOffers, whyDefenceless } from "./defences.ts";
import { tiring } from "../health/injury.ts";
import { spotName, spotsOf } from "./locations.ts";
import { melee, strongAdds } from "./melee/melee.ts";
import { hitsScored } from "./ranged/range.ts";
import { attributeRoll, skillRoll } from "../skills/rollable.ts";
import { cannotRoll, techniqueOn } from "../skills/asking.ts";
import { shooting } from "./ranged/shooting.ts";
import { cripplingsOf, noting, whyIdle, type Acting } from "../health/state.ts";
import { hindrances } from "../health/hindrances.ts";
import { halvedByMastery } from "../traits/mastery.ts";
import { strike } from "./strike.ts";
import { against, judge, rollUnder, tooLow, type Rolled, oddsAt } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";
import { acting, askAttack, askAttacking, ATTACKING, attackName, isAllOut, maneuverName, taking } from "./turn.ts";
import type { Attacking } from "./turn.ts";
import { capacityOf, troubled } from "./weapon-state.ts";
import { byHandText } from "./weapons/by-hand.ts";
import { firing, wielding } from "./wielding.ts";
import { tally } from "../data/changes.ts";
import { unveiling } from "../../core/world/sense-effects.ts";

function askSpot(ask: Ask, { settings }: Person, target: Person | undefined): [Partial<Blow>, Term?] {
  const spots = spotsOf(settings, target);
  const options = spots.map((spot) => ({
    value: spot.part || spot.location,
    label: spot.toHit ? t("gurps.roll.option", { name: spotName(spot), level: spot.toHit }) : spotName(spot),
  }));
  const random = { value: "random", label: t("gurps.attack.random") };
  const chosen = ask.choice("location", t("gurps.field.hitLocation"), options.toSpliced(1, 0, random));
  const spot = spots.find(({ part, location }) => (part || location) === chosen);
  return spot
    ? [{ location: spot.location, part: spot.part }, term("location", spotName(spot), spot.toHit, "gurps-location")]
    : [{ random: true }];
}

export function askFoe({ actor, ask }: Pick<Acting, "actor" | "ask">): Person | undefined {
  const foe = ask.target(isPerson);
  return foe?.uuid === actor.uuid ? refuse(t("gurps.attack.self")) : foe;
}

export const askDirection = (ask: Ask): Blow["from"] =>
  ask.choice("from", t("gurps.attack.from"), optionsOf(DIRECTIONS, "gurps.direction"), { rare: true });

/** What an attack leaves of the turn. It uses up the aim and the evaluating that went before it. */
export function attacked({ combat }: Acting, maneuver: Attacking, weight: number, item?: ItemView): Cost {
  const changes = [
    acting.deed({ inCombat: Boolean(combat), maneuver, weight }),
    ...taking(Boolean(combat), { maneuver, guard: undefined, ...(item && { swung: item.id }) }),
    ...(combat ? [tally("turn.attacks", weight)] : []),
    ...noting({ aim: undefined, evaluated: undefined, ...(item && isGear(item) && { inHand: item.id }) }),
    ...(combat ? [] : noting({ feint: undefined })),
  ];
  return { label: isAllOut(maneuver) && combat ? t("gurps.attack.noDefence") : undefined, changes };
}

const CRITICAL = { label: t("gurps.attack.criticalHit"), tone: "great" } as const;

/** What follows a successful attack roll. */
export async function hitting(dice: Dice, context: Acting, blow: Blow, target: Person | undefined, rolled: Rolled) {
  if (rolled.critical && blow.grapple)
    return together(await strike(dice, context, blow, target), { verdict: CRITICAL });
  if (rolled.critical) {
    const { check, ...more } = await criticalHit(dice, context.actor.settings);
    return together({ verdict: CRITICAL, checks: [check] }, await strike(dice, context, blow, target, more));
  }
  const label = blow.hits > 1 ? t("gurps.attack.hits", { hits: blow.hits }) : t("gurps.attack.hit");
  const verdict = { label, tone: "good" } as const;
  const text = target && whyDefenceless(target, blow.from);
  if (target && !text) return { verdict, offers: defenceOffers(blow, target) };
  const said = text ? { lines: [{ text }] } : { offers: defenceOffers({ ...blow, rolled: true }, undefined) };
  return together({ verdict, ...said }, await strike(dice, context, blow, target));
}

export const MISS: Outcome = { verdict: { label: t("gurps.attack.miss"), tone: "bad" } };

/** The attacks meant: the item's, or those of whatever has the attack with this id, or else all. */
function attacksMeant(actor: Person, item: ItemView | undefined, id: string): Attack[] {
  const all = attacksOf(actor);
  const owner = item?.id ?? all.find((attack) => attack.id === id)?.item.id;
  return item || id ? all.filter((attack) => attack.item.id === owner) : all;
}

/** GB-07: -4, less what Off-Hand Weapon Training has bought off. */
const offHandTerm = (actor: Person, attack: Attack): Term =>
  term(
    "offHand",
    t("gurps.attack.offHand"),
    techniqueOn(actor, "off-hand-weapon-training", attack.skill) ?? -4,
    "gurps-off-hand",
    {
      off: true,
      always: true,
    },
  );

/** What kind of attack this is, to the traits that bear on only some. */
function kindsOf({ item, mode }: Attack, terms: MaybeTerm[]): string[] {
  if (mode.ranged) return terms.some((it) => it && it.id === "aim") ? [] : ["unaimed"];
  return isGear(item) ? ["melee", "armedMelee"] : ["melee"];
}

const crippledNotes = (actor: Person): Line[] =>
  cripplingsOf(actor).map(({ label }) => ({ text: t("gurps.attack.crippled", { label }), tone: "bad" }));

export const attackAction = supportedAction({
  id: "gurps.attack",
  by: isPerson,
  input: { attack: field.text() },
  plan(context) {
    const { actor, item, input, ask, now } = context;
    const inCombat = Boolean(context.combat);
    const none = t("gurps.attack.notInUse", { name: item?.name ?? actor.name });
    const attack = askAttack(ask, attacksMeant(actor, item, input.attack), none);
    const { mode, level = cannotRoll(actor, attack.item.name), malfunction: malf = Infinity } = attack;
    const spread = askSpread(ask, actor, attack);
    const target = spread ? spread.target : askFoe(context);
    const skill = { ...(skillRoll(attack.skill) ?? attributeRoll(actor, "dx")), name: attackName(attack) };
    const feinted = actor.system.turn.maneuver === "feintFirst";
    const open = ATTACKING.filter((it) =>
      mode.ranged ? ["attack", "determined", "moveAndAttack"].includes(it) : it !== "feintFirst" || feinted,
    );
    const { maneuver, tooFar } = askAttacking(ask, actor, open);
    const [spot, spotTerm] = spread ? [{}, spread.term] : askSpot(ask, actor, target);
    const from = spread ? "front" : askDirection(ask);
    const swing = { actor, target, maneuver, inCombat };
    const style = mode.ranged
      ? shooting(spread?.ask ?? ask, swing, attack)
      : melee(ask, swing, { strikes: true, reach: attack.reach });
    const mounted = askMounted(context, attack, level.total, target);
    const oneHanded = isGear(attack.item) && !mode.twoHanded && !hasTrait(actor, "ambidexterity");
    const { breakdown, blockers } = style.finish(
      ask.terms([
        ...level.terms,
        ...mounted.terms,
        ...style.terms,
        spotTerm,
        ...hindrances(actor, attack.skill?.attribute ?? "dx", inCombat),
        oneHanded && offHandTerm(actor, attack),
        ...conditionalTerms(actor, skill.attribute, skill.key, "attack", ...kindsOf(attack, style.terms)),
        ...style.terms.map((it) => it && it.id === "rapid" && halvedByMastery(actor, attack, it.value)),
        ...context.support(actor, skill),
      ]),
    );
    const offHand = breakdown.terms.some(({ id, off }) => id === "offHand" && !off);
    const adds = mounted.damage.adds + (maneuver === "strong" || style.mighty ? strongAdds(mounted.damage.dice) : 0);
    const damage = { ...mounted.damage, adds };
    const known = { attacker: actor.uuid, attack: attack.id, ...impactOf(attack), from };
    const blow = clean(blowFields, { ...damage, ...known, ...spot, ...style.blow });
    const shots = mode.ranged ? style.shots : 0;
    const changes = mode.ranged ? [firing.deed({ attack: attack.id, shots })] : [];
    const counted = mode.ranged && isGear(attack.item) && (mode.thrown || capacityOf(attack) > 0);
    const spent: Cost = { label: counted ? t("gurps.attack.fired", { shots }) : undefined, changes };
    const unready = attack.unwieldy ? troubled(attack.item, "unready") : [];
    const swung = unready.length
      ? [{ label: t("gurps.weapon.unready", { name: attack.item.name }), changes: unready }]
      : [];
    const byHand = byHandText(attack.byHand);
    const reminders = byHand ? [{ text: byHand, quiet: true }] : [];

    async function follow(dice: Dice, rolled: Rolled): Promise<Outcome> {
      const hits = hitsScored(rolled.margin, attack.recoil, style.projectiles);
      const landed = await spread?.follow(dice, { ...blow, hits }, rolled);
      if (rolled.success) return landed ?? hitting(dice, context, { ...blow, hits }, target, rolled);
      if (!rolled.critical) return landed ?? MISS;
      const verdict = { label: t("gurps.attack.criticalMiss"), tone: "awful" } as const;
      return together(
        { verdict },
        await criticalMiss(dice, { actor, attack, now, inCombat, rolling: true }),
        landed ?? {},
      );
    }
    return {
      title: attackName(attack),
      subtitle: joined([
        maneuver !== "attack" && maneuverName(maneuver),
        spotTerm?.value && spotTerm.label,
        against(target),
        spread?.label,
      ]),
      breakdown,
      chance: chanceOf(3, 6, (total) => total < malf && judge(breakdown.total, total).success),
      odds: () => oddsAt(breakdown, { malf }),
      figures: [
        {
          label: t("gurps.attack.damage"),
          value: joined([formatDamage(damage), blow.halved && t("gurps.attack.halved")]),
        },
        ...(malf <= 18 ? [{ label: t("gurps.attack.malfunction"), value: `${malf}+` }] : []),
      ],
      notes: [...crippledNotes(actor), ...(spread?.notes ?? []), ...reminders],
      blockers: [whyIdle(actor), mounted.blocker, tooFar, ...blockers, tooLow(breakdown)],
      costs: [
        attacked(context, maneuver, style.weight, attack.item),
        unveiling(actor),
        { changes: [wielding.deed({ attack: attack.id, offHand, shots })] },
        ...(style.effort ? [style.effort.cost] : []),
        ...(gurpsTrait.is(attack.item) ? tiring(actor, attack.item) : []),
      ],
      async resolve(dice) {
        const rolled = await rollUnder(dice, actor, breakdown);
        // A malfunction replaces the shot, so nothing is fired.
        if (rolled.total >= malf) {
          return together(
            { checks: [{ ...rolled.check, verdict: undefined }] },
            await malfunction(dice, actor, attack),
          );
        }
        return together(
          { checks: [rolled.check], costs: [spent, ...swung] },
          await follow(dice, rolled),
          strained(style.effort, rolled),
          {
            lines: reminders,
          },
        );
      },
    };
  },
});
