import { expect, test } from "vitest";
import {
  affecting,
  isAffected,
  namingEffects,
  sourceOf,
  unaffected,
  withEffectsNamed,
} from "../../../../src/rules/core/data/affected.ts";
import { effect } from "../../../../src/rules/core/history/effects.ts";
import { afterChanges } from "../../../../src/rules/core/history/changes.ts";
import { add, set } from "../../../../src/rules/core/history/change-makers.ts";
import { enact } from "../../../../src/rules/core/history/intents.ts";
import { sum, term } from "../../../../src/rules/core/rolls/breakdown.ts";
import { planRequest } from "../../../../src/rules/core/rolls/request.ts";
import { itemWork, plainFigure, shown, statisticsOf } from "../../../../src/rules/core/view/figures.ts";
import { pawn, thing, thingType } from "../bare.ts";

const potion = { path: "might", name: "Potion", stored: 10, value: 13 };
const curse = { path: "weight", name: "Curse", stored: 1, value: 5 };
const strong = (might = 10) =>
  affecting(pawn({ might }, [thing("cap"), affecting(thing("axe", { weight: 1 }), [curse])]), [potion]);
const lift = ({ system, items }) =>
  sum([term("might", "Might", system.might), term("axe", "Axe", -items[1].system.weight)]);
const told = (terms) => terms.map(({ label, value }) => `${label} ${value}`);

test("an effect keeps its size when the stored number moves, and passes over what is no number", () => {
  expect([10, 12, null].map((might) => strong(might).system.might)).toEqual([13, 15, 3]);
  expect(affecting(pawn({ might: 2 }), [{ ...potion, stored: null }]).system.might).toBe(15);
  const actor = pawn({ might: "great" });
  expect(affecting(actor, [potion])).toBe(actor);
});

test("the source has no effects in it, but keeps a value that was written since", () => {
  expect(sourceOf(strong())).toEqual(pawn({ might: 10 }, [thing("cap"), thing("axe", { weight: 1 })]));
  expect(unaffected({ system: { might: 20 }, affected: [potion] })).toEqual({ system: { might: 20 } });
});

test("a change is made to the stored number, and the effects go back on top", () => {
  const actor = strong();
  const after = afterChanges(actor, [add("might", 1)]);
  expect([after.system.might, sourceOf(after).system.might, after.items[1].system.weight]).toEqual([14, 11, 5]);
  expect(afterChanges(actor, [])).toBe(actor);
  const places = [{ path: "might" }, { path: "mi" }, { item: "axe", path: "weight" }, { item: "cap", path: "weight" }];
  expect(places.map((place) => isAffected(actor, place))).toEqual([true, false, true, false]);
});

test("each effect is a term under its own name, as secret as the rest", () => {
  expect(told(withEffectsNamed(strong(), lift).terms)).toEqual(["Might 10", "Axe -1", "Potion 3", "Curse -4"]);
  const secret = ({ system }) => [term("might", "Might", system.might, "typed", { secret: "gm" })];
  expect(namingEffects(strong(), secret(strong()), secret).map((it) => it.secret)).toEqual(["gm", "gm"]);
});

test("terms stay as they are where no effect bears on them, or where they cannot be worked out without it", () => {
  const terms = [term("a", "A", 1)];
  const onlyWithPotion = ({ system }) => (system.might === 13 ? [] : undefined);
  const onlyWithout = ({ system }) => (system.might === 10 ? [] : undefined);
  for (const work of [() => [...terms], onlyWithPotion, onlyWithout])
    expect(namingEffects(strong(), terms, work)).toBe(terms);
  const blessed = affecting(pawn({ bonuses: { luck: 0 } }), [
    { path: "bonuses.luck", name: "Luck", stored: 0, value: 2 },
  ]);
  expect(namingEffects(blessed, terms, () => [])).toBe(terms);
});

test("a model's figure has a total and a breakdown, or no total at all", () => {
  const weight = (id) => itemWork(thingType, { id }, (_, { system }) => plainFigure("Weight", system.weight));
  const figures = statisticsOf(strong(), { lift, axe: weight("axe"), cap: weight("cap"), gone: weight("gone") });
  expect(Object.values(figures).map(({ total }) => total)).toEqual([8, 5, 0, undefined]);
  expect([told(figures.axe.breakdown.terms), told(figures.cap.breakdown.terms)]).toEqual([
    ["Weight 1", "Curse 4"],
    ["Weight 0"],
  ]);
  expect(shown(strong(), lift).value).toBe(8);
});

test("a deed or an action that sets a number never stores the effect with it", () => {
  const raise = ({ system }) => [set("money", 1), set("might", system.might + 1)];
  const training = effect({ id: "train", fields: {}, accepts: () => true, changes: (_, { actor }) => raise(actor) });
  const after = enact(strong(), { key: "k", now: 0, does: [training.deed()] }, [training]);
  expect(sourceOf(after).system).toMatchObject({ might: 11, money: 1 });
  const action = { plan: ({ actor }) => ({ costs: [{ changes: [] }, { changes: raise(actor) }] }) };
  const { plan } = planRequest(action, { actor: "Actor.a" }, { find: () => strong(), effects: [] });
  expect(plan.costs[1].changes[1].value).toBe(11);
});

test("a dialog names the effects in each of its sums, and a module's terms in the first alone", () => {
  const plan = ({ actor, ask }) => {
    ask.flag("", "Flag");
    return { sums: [ask.terms(lift(actor).terms), ask.terms([term("m", "Twice", 2 * actor.system.might)], "second")] };
  };
  const world = { find: () => strong(), effects: [], moreTerms: () => [term("mod", "Module", 1)] };
  expect(planRequest({ plan }, { actor: "Actor.a" }, world).plan.sums.map(({ terms }) => told(terms))).toEqual([
    ["Might 10", "Axe -1", "Potion 3", "Curse -4", "Module 1"],
    ["Twice 20", "Potion 6"],
  ]);
});

test("an effect on an item alone, or on the actor alone, is taken out of the source", () => {
  const onItem = pawn({}, [affecting(thing("axe", { weight: 1 }), [curse])]);
  const onActor = affecting(pawn({ might: 10 }), [potion]);
  expect([sourceOf(onItem).items[0].system.weight, sourceOf(onActor).system.might]).toEqual([1, 10]);
});
