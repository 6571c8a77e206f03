import { action, chanceOf, field, joined, refuse, roll, slugify, sum, t, term, totalOf } from "../../core/index.ts";
import type { Play, Term, Text } from "../../core/index.ts";
import { attributeLabel, gurpsSkill, gurpsTrait, hasTrait, isPerson, skillLevel, type Person } from "../character.ts";
import { isStandard } from "../attributes.ts";
import { PRIMARY } from "../rows.ts";
import { tiring } from "./injury.ts";
import { askRollable, cannotRoll, findRollable, floatTerm, isSkill, rollTerms, skillRoll } from "./rollable.ts";
import type { Rollable } from "./rollable.ts";
import { whyOut } from "./state.ts";
import { LEAST_SKILL, successRoll, tooLow } from "./success.ts";
import { supportedAction } from "./support.ts";

export const isGunslinger = (actor: Person): boolean => actor.settings.on("AR-21") && hasTrait(actor, "gunslinger");

/** AR-21: a Gunslinger halves the penalties to Fast-Draw (Ammo). */
function halvedPenalties(actor: Person, { key, terms: own }: Rollable, terms: readonly Term[]): Term | undefined {
  if (key !== "skill:fast-draw:ammo" || !isGunslinger(actor)) return undefined;
  const penalty = totalOf(terms.filter(({ id, value }) => value < 0 && !own.some((it) => it.id === id)));
  return term("gunslinger", t("gurps.attack.gunslinger"), Math.ceil(-penalty / 2), { source: "AR-21" });
}

/** B6: a success roll against the skill given as the item, or `attribute`, or the slug or key in `skill`. */
export const rollAction = supportedAction({
  id: "gurps.roll",
  by: isPerson,
  catalogue: true,
  input: { attribute: field.text(), skill: field.text() },
  plan(context) {
    const { actor, item, input, ask, catalogue, combat } = context;
    const named = input.attribute || input.skill;
    let what: Rollable;
    if (item && gurpsSkill.is(item)) what = skillRoll(skillLevel(actor, item)) ?? cannotRoll(actor, item.name);
    else if (named) what = findRollable(actor, catalogue, named) ?? cannotRoll(actor, named.replace("skill:", ""));
    else what = askRollable(context, actor, { name: "pick", label: t("gurps.roll.against") });

    const bases = [...new Set([what.attribute, ...PRIMARY, "will", "per"])];
    const options = bases.map((value) => ({ value, label: attributeLabel(actor, value) }));
    const attribute = isSkill(what) ? ask.choice("base", t("gurps.roll.basedOn"), options) : what.attribute;
    const asked = ask.terms([
      ...rollTerms(actor, { ...what, attribute }, Boolean(combat)),
      attribute !== what.attribute && floatTerm(actor, what, attribute),
      ...context.support(actor, what),
    ]);
    const breakdown = sum([...asked.terms, halvedPenalties(actor, what, asked.terms)]);
    const blockers = [attribute !== "ht" && whyOut(actor), tooLow(breakdown)];
    return { title: what.name, blockers, ...successRoll(actor, breakdown) };
  },
});

/** B5: resisting a disadvantage. */
export const selfControl = supportedAction({
  id: "gurps.selfControl",
  by: isPerson,
  uses: gurpsTrait.is,
  plan({ actor, item, ask, support }) {
    const number = item.system.selfControl ?? refuse(t("gurps.roll.noSelfControl", { name: item.name }));
    if (number < LEAST_SKILL) refuse(t("gurps.roll.cannotResist", { name: item.name }));
    const breakdown = ask.terms([
      term("base", t("gurps.roll.selfControl"), number),
      ...support(actor, { key: item.id, name: item.name }),
    ]);
    return {
      title: item.name,
      subtitle: t("gurps.roll.selfControl"),
      ...successRoll(actor, breakdown, ({ success }) => ({
        verdict: success
          ? { label: t("gurps.roll.resists"), tone: "good" }
          : { label: t("gurps.roll.givesIn"), tone: "bad" },
      })),
    };
  },
});

/** B12: whether an Ally, Patron, Contact or Enemy appears in this adventure. Only the GM learns it. */
export const frequency = action({
  id: "gurps.frequency",
  by: isPerson,
  uses: gurpsTrait.is,
  plan({ item }) {
    const number = item.system.frequency ?? refuse(t("gurps.roll.noFrequency", { name: item.name }));
    const breakdown = sum([term("base", t("gurps.roll.frequency"), number)]);
    return {
      title: item.name,
      breakdown,
      chance: chanceOf(3, 6, (total) => total <= number),
      secret: true,
      async resolve(dice) {
        const thrown = await roll(dice, 3, 6);
        const label = thrown.total <= number ? t("gurps.roll.appears") : t("gurps.roll.staysAway");
        return { checks: [{ roll: thrown, mode: "under", breakdown }], verdict: { label, tone: "neutral" } };
      },
    };
  },
});

/** AR-03: using a trait that Costs Fatigue takes its FP. */
export const useTrait = action({
  id: "gurps.useTrait",
  by: isPerson,
  uses: gurpsTrait.is,
  plan: (context) => ({
    title: context.item.name,
    blockers: [whyOut(context.actor)],
    costs: tiring(context, context.item),
  }),
});

const SPOKEN: Record<string, string> = { perception: "per", "taste-smell": "taste_smell", smell: "taste_smell" };

/** Reads `[[/check stealth -2]]`, `[[/check per]]` and `[[/check fright -3]]`. */
export const check: Play["check"] = (words) => {
  const modifier = /^[+-]\d{1,3}$/.exec(words.at(-1) ?? "")?.[0];
  const name = (modifier ? words.slice(0, -1) : words).join(" ");
  const slug = SPOKEN[slugify(name)] ?? slugify(name);
  if (!slug) refuse(t("gurps.roll.badLink"));
  const labelled = (label: Text) => joined([label, modifier], " ");
  if (slug === "fright" || slug === "fright-check") {
    return { action: "gurps.fright", input: { modifier }, label: labelled(t("gurps.fright.title")) };
  }
  const [skill = "", specialization] = name.split("(").map(slugify);
  const input = isStandard(slug)
    ? { attribute: slug }
    : { skill: specialization ? `skill:${skill}:${specialization}` : `skill:${skill}` };
  const label = labelled(isStandard(slug) ? t(`gurps.field.${slug}`) : name);
  return { action: "gurps.roll", input: { ...input, modifier }, label };
};
