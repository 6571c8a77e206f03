import { describe, expect, test } from "vitest";
import {
  affecting,
  isAffected,
  namingEffects,
  sourceOf,
  unaffected,
  underEffects,
  withEffectsNamed,
} from "../../../../src/rules/core/data/affected.ts";
import { sum, term } from "../../../../src/rules/core/rolls/breakdown.ts";
import { pawn, thing } from "../bare.ts";

const effect = (name, path, stored, value) => ({ name, path, stored, value });
const total = ({ system }) => [term("might", "", system.might), term("money", "", system.money)];
const blessed = affecting(pawn({ might: 3, money: 1 }), [
  effect("Bless", "might", 3, 5),
  effect("Luck", "money", 1, 11),
]);

describe("numbers under Active Effects", () => {
  test.each([
    [4, 3, 5, 6],
    [null, null, 5, 5],
    [4, null, 5, 9],
    [null, 3, 5, 2],
    [0, 0, 0.123_456_7, 0.123_457],
  ])("a stored %s, under an effect that took %s to %d, reads %d", (might, stored, value, read) => {
    const actor = affecting(pawn({ might }), [effect("Bless", "might", stored, value)]);
    expect(actor.system.might).toBe(read);
    expect(unaffected(actor)).toStrictEqual(pawn({ might }));
  });

  test("an actor with none is its own source, and an effect on no number is passed over", () => {
    const actor = pawn({}, [thing("rope")]);
    expect(sourceOf(actor)).toBe(actor);
    expect(underEffects(actor, actor)).toBe(actor);
    expect(affecting(actor, [effect("Bless", "gone", 0, 1)])).toBe(actor);
    expect(sourceOf(blessed).items).toBe(blessed.items);
  });

  test("a number that has been given another value keeps it", () => {
    const { system } = unaffected({ ...blessed, system: { ...blessed.system, might: 9 } });
    expect([system.might, system.money]).toEqual([9, 1]);
  });

  test("a path is affected if it is or holds the number, on the right item", () => {
    const rope = affecting(thing("rope", { weight: 1 }), [effect("Light", "weight", 1, 0)]);
    const actor = affecting(pawn({ stats: { st: 1 } }, [thing("lamp"), rope]), [
      effect("A", "stats.st", 1, 2),
      effect("B", "might", 0, 1),
    ]);
    const places = [
      { path: "stats" },
      { path: "stats.st" },
      { path: "stat" },
      { path: "weight" },
      { path: "weight", item: "rope" },
      { path: "weight", item: "lamp" },
    ];
    expect(places.map((place) => isAffected(actor, place))).toEqual([true, true, false, false, true, false]);
    expect(sourceOf(pawn({}, [thing("lamp"), rope])).items[1].system.weight).toBe(1);
  });
});

describe("effects as terms", () => {
  test("each is named with its own share, and is as secret as the figure", () => {
    const named = [
      term("might", "", 3),
      term("money", "", 1),
      term("effect0", "Bless", 2, "effect"),
      term("effect1", "Luck", 10, "effect"),
    ];
    expect(namingEffects(blessed, total(blessed), total)).toStrictEqual(named);
    const hidden = [...total(blessed), term("x", "", 0, "typed", { secret: "gm" })];
    expect(namingEffects(blessed, hidden, total).at(-1).secret).toBe("gm");
    expect(withEffectsNamed(blessed, (it) => sum(total(it)))).toEqual({ terms: named, total: 16 });
  });

  test("a share is kept to six places, and one of nothing is left out", () => {
    const third = ({ system }) => [term("third", "", system.might / 3)];
    expect(namingEffects(blessed, third(blessed), third)).toEqual([
      term("third", "", 1),
      term("effect0", "Bless", 0.666_667, "effect"),
    ]);
  });

  test("a figure stays as it is if no effect moves it, or if it cannot be worked out without one", () => {
    const own = sum([term("flat", "", 4)]);
    expect(withEffectsNamed(blessed, () => own)).toBe(own);
    expect(namingEffects(blessed, own.terms, () => [term("other", "", 4)])).toBe(own.terms);
    for (const might of [3, 5])
      expect(namingEffects(blessed, own.terms, (it) => (it.system.might === might ? total(it) : undefined))).toBe(
        own.terms,
      );
  });
});
