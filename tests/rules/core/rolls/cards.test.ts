import { expect, test } from "vitest";
import { add } from "../../../../src/rules/core/history/change-makers.ts";
import { intentOf, stateOf } from "../../../../src/rules/core/history/parts.ts";
import { limited, sum, term } from "../../../../src/rules/core/rolls/breakdown.ts";
import { isOpen } from "../../../../src/rules/core/rolls/card.ts";
import { isLost, wasOwed } from "../../../../src/rules/core/rolls/card-parts.ts";
import { contestReply } from "../../../../src/rules/core/rolls/contest.ts";
import { chanceToReach, percent, roll } from "../../../../src/rules/core/rolls/dice.ts";
import { together, underName } from "../../../../src/rules/core/rolls/outcomes.ts";
import { allowed, canOverrule, planRequest } from "../../../../src/rules/core/rolls/request.ts";
import { resolvePlan } from "../../../../src/rules/core/rolls/resolve.ts";
import { pawn, refusalOf } from "../bare.ts";

const actor = pawn();
const asked = { offers: [{}], replies: {}, causes: ["1", "2", "3", "4", "5", "6"] };
const world = {
  find: (uuid) => (uuid === actor.uuid ? actor : undefined),
  card: () => asked,
  newId: () => "id",
  effects: [],
};
const cost = (by) => ({ label: `Pays ${by}`, changes: [add("money", by)] });
const answers = { card: "asked", offer: 0 };

const resolved = ({ plan = {}, outcome = {}, how = {}, request = {}, gm = false }) =>
  resolvePlan(
    { action: "a", actor: actor.uuid, ...request },
    { title: "Title", costs: [cost(1)], resolve: () => ({ costs: [cost(2)], ...outcome }), ...plan },
    { ...world, gm },
    { at: 5, blind: false, ...how },
  );

test.each([
  ["an open roll", {}, [1, 2], undefined, undefined],
  ["a blind roll", { how: { blind: true } }, [1], true, "gm"],
  ["a secret roll", { plan: { secret: true } }, [1], true, "gm"],
  ["a whispered roll", { how: { whispered: true } }, [1, 2], true, "gm"],
  ["a roll for a few", { outcome: { audience: ["x"] } }, [1, 2], true, "gm"],
  ["a quiet action", { plan: { quiet: true }, how: { blind: true } }, [1, 2], undefined, undefined],
])("%s pays at once only what does not give it away", async (_, given, paid, hidden, secret) => {
  const { order } = await resolved({ ...given, request: { answers } });
  expect([order.costs.does.map(({ by }) => by), order.costs.hidden, order.reply.secret]).toEqual([
    paid,
    hidden,
    secret,
  ]);
});

test.each([
  [{}, [undefined, ["b"]]],
  [{ how: { blind: true } }, [undefined, []]],
  [{ how: { blind: true }, plan: { secret: true } }, [[], ["b"]]],
  [{ plan: { quiet: true } }, [["b"]]],
])("who reads a card and what it tells others: %j", async (given, audiences) => {
  const { postings } = await resolved({ ...given, outcome: { told: [{ to: ["b"] }] } });
  expect(postings.map(({ audience }) => audience)).toEqual(audiences);
});

test("a card carries its subtitle, picture, verdict and last six causes, and only a GM overrules", async () => {
  const request = { answers, overrule: true, dropped: { img: "x.svg" } };
  const given = { plan: { subtitle: "Sub", final: true }, outcome: { verdict: { label: "Won" } }, request };
  const { postings, order } = await resolved({ ...given, gm: true });
  expect(postings[0].card).toMatchObject({
    subtitle: "Sub",
    img: "x.svg",
    overruled: true,
    closed: false,
    parts: { paid: { cost: true, final: true } },
  });
  expect(order).toMatchObject({
    reply: { label: "Won" },
    costs: { final: true, overruled: true, causes: ["2", "3", "4", "5", "6", "asked"] },
  });
  expect((await resolved(given)).postings[0].card.overruled).toBeUndefined();
  expect((await resolved({})).postings[0].card).not.toHaveProperty("causes");
});

test("a roll is lost by its verdict, or with none by any of its checks", () => {
  const [bad, awful, good] = ["bad", "awful", "good"].map((tone) => ({ verdict: { tone } }));
  const cards = [
    { checks: [], ...bad },
    { checks: [good], ...awful },
    { checks: [bad], ...good },
    { checks: [good, bad] },
    { checks: [{}] },
  ];
  expect(cards.map(isLost)).toEqual([false, true, false, true, false]);
});

test("a roll was owed only if its costs take a prompt that must be there", () => {
  const owed = { op: "drop", path: "prompts.a", orRefuse: "No" };
  const changes = [owed, { ...owed, op: "need" }, { ...owed, path: "timers.a" }, { ...owed, orRefuse: undefined }];
  expect(changes.map((it) => wasOwed({ parts: { paid: { changes: [add("a", 1), it] } } }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  [{}, {}, [false, false]],
  [{ slot: "other" }, {}, [true, true]],
  [{ answers: "each" }, {}, [false, true]],
  [{ answers: "many" }, {}, [true, true]],
  [{ answers: "many", actor: "a" }, {}, [true, false]],
  [{ answers: "many" }, { closed: true }, [false, false]],
  [{ answers: "many" }, { withdrawn: true }, [false, false]],
])("an offer %j on a card %j, once one actor has answered", (offer, more, open) => {
  const card = { offers: [offer], replies: { r: { slot: "offer0", actor: "a" } }, ...more };
  expect(["a", "b"].map((who) => isOpen(card, 0, who))).toEqual(open);
  expect(isOpen(card, 1)).toBe(false);
});

test("a part's state says why it cannot be applied", () => {
  const state = (part, more, target) => stateOf({ at: 5, parts: { p: part }, ...more }, "c", "p", target);
  const part = { target: actor.uuid };
  expect([
    state(undefined, {}, actor),
    state({ ...part, dropped: true }, {}, actor),
    state(part, { withdrawn: true }, actor),
    state({ target: "" }),
    state(part),
    state(part, {}, pawn({ horizon: 5 })),
    state(part, {}, pawn({ horizon: 4 })),
  ]).toEqual(["dropped", "dropped", "withdrawn", "untargeted", "gone", "expired", "open"]);
});

test("a history keeps a label and a secret only where they add something", () => {
  const kept = (part) => intentOf({ checks: [], parts: {} }, { target: "a", changes: [], ...part }, false);
  expect([
    kept({ label: "L", secret: "gm" }),
    kept({ label: { parts: [] }, secret: "a" }),
    kept({ label: "" }),
  ]).toEqual([{ does: [], label: "L", secret: "gm" }, { does: [] }, { does: [] }]);
  for (const label of [{ key: "k" }, { parts: ["a"] }]) expect(kept({ label }).label).toBe(label);
});

test("a request for what is gone is refused, and a GM overrules only a plan that is not firm", () => {
  const planned = (request, plan = {}) => planRequest({ plan: () => plan }, { actor: actor.uuid, ...request }, world);
  const requests = [{ actor: "x" }, { item: "x" }, { prompt: "x" }, { answers: { card: "c", offer: 1 } }];
  expect(requests.map((it) => planned(it).blockers[0].key)).toEqual([
    "refusal.actorGone",
    "refusal.noItem",
    "refusal.answered",
    "refusal.answered",
  ]);
  const [free, soft, firm] = [{}, { blockers: ["No"] }, { blockers: ["No"], firm: true }].map((it) => planned({}, it));
  expect([free, soft, firm].map(canOverrule)).toEqual([false, true, false]);
  expect(
    [
      [soft, true],
      [soft, false],
      [firm, true],
    ].map((it) => !refusalOf(() => allowed(...it))),
  ).toEqual([true, false, false]);
  expect(() => planned({}, { costs: [cost(NaN)] })).toThrow("Cannot add NaN");
});

test("outcomes merge in order, with the first verdict and small print once", () => {
  const lines = [{ text: "loud" }, { text: "small", quiet: true }];
  const firsts = { verdict: "v", reply: "r", audience: ["a"], told: ["t"] };
  const merged = together({ lines }, { lines, ...firsts }, { verdict: "w" });
  expect(merged).toMatchObject({ ...firsts, lines: [...lines, lines[0]] });
  expect(together({})).toStrictEqual({ checks: [], lines: [], costs: [], results: [], offers: [] });
  expect(underName("Axe", { verdict: "v", checks: [{}, {}], lines })).toEqual({
    checks: [{ label: "Axe", verdict: "v" }, {}],
    lines: [{ text: { parts: ["Axe", "loud"], separator: ": " } }, lines[1]],
  });
  expect([1, 0, -1].map((lead) => contestReply("X", lead).label.key)).toEqual([
    "contest.beats",
    "contest.ties",
    "contest.loses",
  ]);
});

test("a cap is as secret as the terms that count toward it", () => {
  const terms = [term("a", "A", 9, "typed", { secret: "x" }), term("b", "B", 1, "typed", { secret: "y", off: true })];
  expect(limited(sum(terms), { max: 5 }, "Cap", "R-1").terms[2]).toMatchObject({
    value: -4,
    secret: "x",
    source: "R-1",
  });
});

test("dice go in throws of at most 999, and a chance is never rounded to a certainty", async () => {
  const counts = [];
  const { total } = await roll({ roll: async (count) => (counts.push(count), Array(count).fill(1)) }, 1001, 6);
  expect([total, counts]).toEqual([1001, [999, 2]]);
  expect([0, 1e-5, 0.1234, 0.99999, 1].map(percent)).toEqual(["0%", "< 0.1%", "12.3%", "> 99.9%", "100%"]);
  expect([1, 10, 12, 21].map((needed) => +chanceToReach(needed, 10, 10).toFixed(6))).toEqual([1, 0.1, 0.09, 0.01]);
});
