// CG-01 and CG-02: poison and disease come in cycles, until a HT roll is made.
import { wardTerm } from "../../../core/hazards/afflictions.ts";
import { amountOf, rollAmount, rollTime } from "../../../core/hazards/amounts.ts";
import { says } from "../../../core/hazards/course.ts";
import type { Affliction } from "../../../core/hazards/fields.ts";
import type { AfflictionRules } from "../../../core/hazards/rules.ts";
import { DAY, HOUR, joined, oneOf, signed, slugify, t, term } from "../../../core/index.ts";
import type { Ask, Dice, MaybeTerm, Outcome, SystemOf, Text } from "../../../core/index.ts";
import { conditionalTerms } from "../../character/situations.ts";
import { liveTraits, mentions, modifiersOf } from "../../character/traits.ts";
import type { Person } from "../../data/actors.ts";
import { gurpsAffliction } from "../../data/affliction.ts";
import { loss } from "../../health/injury.ts";
import { attributeRoll } from "../../skills/rollable.ts";
import { rollUnder, successRoll } from "../../skills/success.ts";
import { unasked } from "./want.ts";

interface Sick {
  modifier: number;
  damage: string;
  /** What a larger dose multiplies the damage by. */
  times: number;
  tires: boolean;
  every: number;
  cycles: number;
}

const systemOf = ({ system }: Affliction) => system as SystemOf<typeof gurpsAffliction>;

const COVERS: Record<string, string[]> = {
  poison: ["poison", "poisons", "toxins", "metabolic"],
  disease: ["disease", "diseases", "sickness", "metabolic"],
};

/** The best Resistant that names this kind of affliction: +3, +8, or `Infinity` for an immunity. */
function resistance(actor: Person, kind: string): { id: string; name: string; bonus: number } | undefined {
  const found = liveTraits(actor).flatMap((trait) => {
    const { id, name, system } = trait;
    const words = slugify([name, system.variant, ...modifiersOf(actor, trait).map((it) => it.name)].join(" "));
    const immune = mentions(words, "immunity", "immune");
    const resists = immune || mentions(`${system.slug}-${words}`, "resistant");
    if (!resists || !mentions(words, ...(COVERS[kind] ?? []))) return [];
    const bonus = mentions(words, "8") ? 8 : 3;
    return [{ id, name, bonus: immune ? Infinity : bonus }];
  });
  return found.toSorted((a, b) => b.bonus - a.bonus)[0];
}

/** HT, with all that counts against this kind of affliction. */
function healthTerms(actor: Person, kind: string, name: Text, modifier: number): MaybeTerm[] {
  const resistant = resistance(actor, kind);
  return [
    ...attributeRoll(actor, "ht").terms,
    term("affliction", name, modifier, "gurps-poison"),
    ...conditionalTerms(actor, "ht", "ht").filter(({ id }) => id !== resistant?.id),
    resistant && term(resistant.id, resistant.name, resistant.bonus, "gurps-resistant"),
    wardTerm(actor, kind),
  ];
}

const isImmune = (actor: Person, kind: string): boolean => resistance(actor, kind)?.bonus === Infinity;

/** One cycle's damage, which ignores DR. */
async function cycle(dice: Dice, { damage, times, tires }: Sick, name: Text) {
  const { total, checks } = await rollAmount(dice, amountOf(damage || "0"), name);
  return { checks, lost: tires ? { fp: total * times } : { hp: total * times } };
}

const CONTACTS = { avoided: 4, house: 3, spoke: 2, touch: 1, bedding: 0, long: -2, intimate: -3 };

function askContact(ask: Ask): MaybeTerm {
  const names = Object.keys(CONTACTS) as (keyof typeof CONTACTS)[];
  const labelOf = (name: string) => oneOf("gurps.contact", name);
  const options = names.map((value) => ({ value, label: joined([labelOf(value), signed(CONTACTS[value])], " ") }));
  const contact = ask.choice("contact", t("gurps.hazard.contact"), options, { initial: "bedding" });
  return term("contact", labelOf(contact), CONTACTS[contact], "gurps-contact");
}

export const afflictions: AfflictionRules<Person, Sick> = {
  type: gurpsAffliction.id,
  describe(item) {
    const { modifier, damage, tires, interval, cycles } = systemOf(item);
    const each = t(tires ? "gurps.injury.fp" : "gurps.injury.hp", { amount: damage || 0 });
    const repeats =
      cycles > 1 && joined([t("gurps.hazard.cycles", { cycles }), interval && t("hazard.every", { time: interval })]);
    return joined([t("gurps.hazard.ht", { modifier: modifier ? signed(modifier) : "" }), each, repeats], " · ");
  },
  expose({ actor, ask }, item, catching) {
    const { affliction: kind, onset, interval, ...own } = systemOf(item);
    const confirm = t("dialog.confirm");
    if (isImmune(actor, kind))
      return { confirm, resolve: () => ({ verdict: { label: t("gurps.hazard.immune"), tone: "good" } }) };
    // A double dose is -2, does double damage and takes half the time.
    const times = kind === "poison" && ask.flag("double", t("gurps.hazard.double")) ? 2 : 1;
    const modifier = own.modifier - 2 * (times - 1);
    async function sickness(dice: Dice): Promise<Sick> {
      const every = (await rollTime(dice, interval, 1)) || (kind === "poison" ? HOUR : DAY);
      return {
        modifier,
        damage: own.damage,
        times,
        tires: own.tires,
        cycles: own.cycles,
        every: Math.ceil(every / times),
      };
    }
    const delayed = async (dice: Dice): Promise<Outcome> => ({
      costs: [catching(Math.ceil((await rollTime(dice, onset, 1)) / times), await sickness(dice))],
    });
    if (kind === "poison" && onset) return { confirm, resolve: delayed };
    const breakdown = ask.terms([
      kind === "disease" && item.system.delivery !== "wound" && askContact(ask),
      ...healthTerms(actor, kind, item.name, modifier),
    ]);
    return successRoll(actor, breakdown, async ({ success }, dice) => {
      if (success) return {};
      if (kind === "disease") return delayed(dice);
      const state = await sickness(dice);
      const { checks, lost } = await cycle(dice, state, item.name);
      const later = state.cycles > 1 ? [catching(state.every, { ...state, cycles: state.cycles - 1 })] : [];
      return { checks, costs: [{ label: loss.on(actor, lost).label, changes: [loss.deed(lost)] }, ...later] };
    });
  },
  async step({ hazard, name, state }, { actor, dice }) {
    const over = [says(name, t("hazard.over"), "good")];
    if (isImmune(actor, hazard)) return { lines: over };
    const breakdown = unasked(healthTerms(actor, hazard, name, state.modifier));
    const { success, check } = await rollUnder(dice, actor, breakdown, { label: name });
    if (success) return { checks: [check], lines: over };
    const { checks, lost } = await cycle(dice, state, name);
    const step = { checks: [check, ...checks], results: [loss.on(actor, lost)] };
    if (state.cycles <= 1) return { ...step, lines: [says(name, t("gurps.hazard.lastCycle"))] };
    return { ...step, next: { after: state.every, state: { ...state, cycles: state.cycles - 1 } } };
  },
};
