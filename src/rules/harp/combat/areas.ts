// One roll attacks everyone in an area. Each takes off their own DB and cover, and nobody parries (CP-08).
import { action, addingFields, addingOffer, burst, field, forTarget, planAdding } from "../../core/index.ts";
import { secretOf, sum, t, term, together, type Plan } from "../../core/index.ts";
import type { Area, Ask, Breakdown, Catch, Caught, Infer, Merged, Term, Throw, Verdict } from "../../core/index.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { criticalField } from "../data/kinds.ts";
import { SIZES, type Size } from "../data/vocabulary.ts";
import { chanceOfTotal } from "../skills/manoeuvre.ts";
import { hitOrMiss, oddsOfTotal } from "../skills/odds.ts";
import { attackName, strike } from "./criticals.ts";
import { askCover, defenceTerms, guardsUsed, openingTerms, type Threat } from "./defence.ts";
import { HIT } from "./strikes.ts";

/** An attack on many, before the dice. */
const volleyFields = {
  size: field.choice(SIZES, "harp.size"),
  critical: criticalField(),
  spell: field.flag(),
  /** False for a trap, which gains nothing from a stunned or prone victim. */
  aimed: field.flag(),
  /** Above 0, it is a mundane blast, and one size smaller for each further radius of so many feet. */
  fades: field.number({ min: 0 }),
};
/** `weapon` is the id of the breath or bomb, whose wounds may bring more than their critical. */
export type Volley = Infer<typeof volleyFields> & { weapon?: string };

export interface Victim {
  target: HarpActor;
  size: Size;
  /** Their DB, cover and state. */
  terms: Term[];
}

/** A blast's area, which reaches as far as its last, Tiny ring. */
export const ringsOf = (area: Area, { size, fades }: Volley): Area =>
  fades ? burst(fades * (SIZES.indexOf(size) + 1)) : area;

function sizeAt({ size, fades }: Volley, feet: number): Size {
  const rings = fades && Math.max(0, Math.ceil(feet / fades) - 1);
  return SIZES[SIZES.indexOf(size) - rings] ?? "tiny";
}

const threatOf = ({ spell, critical }: Volley): Threat => ({ kind: spell ? "spell" : "missile", critical });

/** Only a blast that fades needs to know how far off each victim stands. */
export const reachOf = ({ fades }: Volley) => ({ unit: "ft", ...(fades > 0 && { usualDistance: fades }) }) as const;

/** Asks who has cover, and gives what each victim adds to the roll. */
export function askVictims(ask: Ask, actor: HarpActor, volley: Volley, caught: Caught<HarpActor>[]): Victim[] {
  if (!caught.length) return [];
  const cover = askCover(ask, actor);
  const options = caught.map(({ actor: { uuid, name } }) => ({ value: uuid, label: name }));
  const all = options.map(({ value }) => value);
  const covered =
    cover.value && all.length > 1 ? ask.many("covered", t("area.covered"), options, { initial: all }) : all;
  return caught.map(({ actor: target, distance }) => ({
    target,
    size: sizeAt(volley, distance),
    terms: [
      ...(covered.includes(target.uuid) ? [cover] : []),
      ...(volley.aimed ? openingTerms(target) : []),
      ...defenceTerms(target, threatOf(volley)),
    ],
  }));
}

/** What the best placed of them adds to the roll, for the chance of hitting anyone. */
export const bestAgainst = (victims: Victim[]): number => Math.max(...victims.map(({ terms }) => sum(terms).total));

/** The chance that an attack with this bonus hits anyone, and its odds. With nobody in the area there is none. */
export function chanceAgainst(victims: Victim[], bonus: number, fumbleRange: number): Partial<Plan> {
  if (!victims.length) return {};
  const best = bonus + bestAgainst(victims);
  return {
    chance: chanceOfTotal(best, HIT, fumbleRange),
    odds: () => oddsOfTotal(best, hitOrMiss(HIT), fumbleRange),
    chanceLabel: t("harp.chance.any"),
    chanceSecret: secretOf(...victims.map(({ target }) => target)),
  };
}

interface Thrown {
  roll: Throw;
  /** The attacker's own terms, summed. */
  bonus: number;
}

/** Reads one roll against each victim. */
function strikeEach(
  actor: HarpActor,
  volley: Volley,
  { roll, bonus }: Thrown,
  victims: Victim[],
  newId: () => string,
): Merged & { verdict: Verdict } {
  const [threat, by] = [threatOf(volley), volley.aimed ? actor : undefined];
  const blows = victims.map(({ target, size, terms }) => {
    const breakdown = sum([term("attack", t("harp.cast.asAbove"), bonus, "harp-area"), ...terms]);
    const blow = strike(actor.settings, {
      by,
      target,
      roll,
      breakdown,
      size,
      threat,
      weapon: volley.weapon,
      blow: newId(),
    });
    const faded = size === volley.size ? [] : [{ text: t("harp.area.faded", { size: t(`harp.size.${size}`) }) }];
    const checks = [{ roll, mode: "add" as const, breakdown, needs: { value: HIT } }];
    return { target, outcome: together({ checks, lines: faded }, blow, { results: guardsUsed(target, threat) }) };
  });
  const hits = blows.filter(({ outcome }) => outcome.verdict?.tone !== "bad").length;
  const label = blows.length ? t("harp.cast.hitsOf", { hits, targets: blows.length }) : t("area.empty");
  const made = together(...blows.map(({ target, outcome }) => forTarget(target, outcome)));
  return { ...made, verdict: { label, tone: hits ? "good" : "bad" } };
}

/** The whole card of an attack on an area: the roll, a line for each victim, and the GM's button to add others. */
export function areaOutcome(
  actor: HarpActor,
  { volley, victims, found }: { volley: Volley; victims: Victim[]; found?: Catch<HarpActor> | undefined },
  { roll, breakdown }: { roll: Throw; breakdown: Breakdown },
  newId: () => string,
): Merged & { verdict: Verdict } {
  const thrown = { roll, bonus: breakdown.total };
  const each = strikeEach(actor, volley, thrown, victims, newId);
  const offers = found ? [addingOffer("harp.areaMore", actor, found, { volley, ...thrown })] : [];
  const lines = found?.notes.filter(({ quiet }) => quiet) ?? [];
  return {
    ...together({ checks: [{ roll, mode: "add", breakdown }], lines }, each, { offers }),
    verdict: each.verdict,
  };
}

export const areaMore = action({
  id: "harp.areaMore",
  by: isHarp,
  gmOnly: true,
  input: {
    ...addingFields,
    volley: field.group({ ...volleyFields, weapon: field.text() }),
    roll: field.group({ sides: field.int({ initial: 100 }), faces: field.list(field.int()), total: field.int() }),
    bonus: field.int(),
  },
  plan(context) {
    const { actor, ask, input, newId } = context;
    const { volley } = input;
    return planAdding(context, isHarp, { ...reachOf(volley), subtitle: attackName(volley) }, (caught) => {
      const victims = askVictims(ask, actor, volley, caught);
      return () => strikeEach(actor, volley, input, victims, newId);
    });
  },
});
