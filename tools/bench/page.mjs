// Runs in the GM's page. Each figure is a median in milliseconds, and includes the browser's style and layout.
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
const idle = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const next = (hook) => new Promise((resolve) => Hooks.once(hook, resolve));

async function once(run) {
  await idle();
  const start = performance.now();
  await run();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** The first run, which may fetch and compile, and the median of those after it. */
async function firstAndLater(runs, run, before = async () => {}) {
  const times = [];
  for (let index = 0; index <= runs; index++) {
    await before(index);
    times.push(await once(() => run(index)));
  }
  return { first: times[0], later: median(times.slice(1)) };
}

const timed = async (...args) => (await firstAndLater(...args)).later;

/** The most often that any one actor is updated while `run` runs. */
async function writesEach(run) {
  const counts = new Map();
  const hook = Hooks.on("updateActor", ({ uuid }) => counts.set(uuid, (counts.get(uuid) ?? 0) + 1));
  await run();
  await pause(300);
  Hooks.off("updateActor", hook);
  return Math.max(0, ...counts.values());
}

/** The longest that the page is kept from drawing while `run` runs. A message that is posted again and again shows it. */
async function longestTask(run) {
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  port1.addEventListener("message", () => {
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    port2.postMessage(0);
  });
  port1.start();
  port2.postMessage(0);
  await run();
  port1.close();
  return Math.max(longest, performance.now() - last);
}

/** The stand-in draws its whole strip of tokens again at each write, which would be most of the time. */
const hideTokens = () => void (document.querySelector("#tokens").hidden = true);

/** Too quick for the clock, so it is timed in batches. */
const batched = async (count, run) => (await timed(9, () => Array.from({ length: count }, run))) / count;

/** Resolves with what `find` gives, at the first change to the page after which it gives anything. */
const appears = (find) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!find()) return;
      observer.disconnect();
      resolve(find());
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });

const log = () => document.querySelector(".chat-log");
const lastButton = (text) =>
  [...log().lastElementChild.querySelectorAll("button")].find((it) => it.textContent === text);
const shiftClick = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));

function untilCard(act) {
  const last = log().lastElementChild;
  const posted = appears(() => log().lastElementChild !== last);
  act();
  return posted;
}

/** A message that none of our rules or templates has a part in. */
const postBareRoll = async () =>
  ChatMessage.create({ content: "<p>Roll</p>", rolls: [await new Roll("1d100").evaluate()] });

const moreRows = (sheet) => sheet.element.querySelector("[data-more]:not([data-rest])");

/** A list of middling length draws its rest by itself, after the first frame. */
async function rested(sheet) {
  while (sheet.element.querySelector("[data-rest]")) await idle();
}

function drawMore(sheet) {
  const count = () => sheet.element.querySelectorAll("tbody tr").length;
  const before = count();
  moreRows(sheet).click();
  return appears(() => count() > before);
}

async function showTab(sheet, id) {
  sheet.element.querySelector(`.tabs [data-tab="${id}"]`).click();
  await sheet.render();
  await rested(sheet);
  while (moreRows(sheet)) await drawMore(sheet);
  return sheet.element.querySelectorAll("tbody tr").length;
}

/** The pictures of a tab that has just been shown are still arriving, which would be counted against what comes next. */
const picturesIn = () => pause(500);

const tabsOf = (sheet) => [...sheet.element.querySelectorAll(".tabs [data-tab]")].map(({ dataset }) => dataset.tab);

/** Turns to a tab that has this action, and gives a function that shift-clicks it and waits for the card. */
async function rollerOn(sheet, action) {
  const button = () => sheet.element.querySelector(`[data-use="${action}"]`);
  for (const id of tabsOf(sheet)) if (!button()) await showTab(sheet, id);
  await picturesIn();
  return () => untilCard(() => shiftClick(button()));
}

/** Of the tab in view, after a change to a quantity: that of one of its rows, if it lists gear. */
async function timeRedraw({ sheet, items }, runs) {
  await picturesIn();
  const counted = items.filter(({ system }) => "quantity" in system);
  const gear = counted.find(({ id }) => sheet.element.querySelector(`[data-item-id="${id}"]`)) ?? counted[0];
  return timed(
    runs,
    () => sheet.render(),
    () => gear.update({ "system.quantity": gear.system.quantity + 1 }, { render: false }),
  );
}

globalThis.bench = {
  appears,
  firstAndLater,
  hideTokens,
  longestTask,
  next,
  once,
  pause,
  timed,
  writesEach,

  async sheet(action) {
    const [actor] = game.actors.contents;
    const { sheet, items } = actor;
    const runs = items.size > 500 ? 3 : 9;
    const derive = await batched(20, () => actor.prepareDerivedData());
    const close = async () => (sheet.rendered && (await rested(sheet)), sheet.close({ animate: false }));
    const timeOpening = () =>
      firstAndLater(
        runs,
        () => sheet.render({ force: true }),
        async () => (await close(), actor.reset()),
      );
    const open = await timeOpening();
    const ids = tabsOf(sheet);
    const rows = [];
    for (const id of ids) rows.push(await showTab(sheet, id));
    await showTab(sheet, ids[rows.indexOf(Math.max(...rows))]);
    const redraw = await timeRedraw(actor, runs);
    const longest = await timeOpening();
    const reopen = async () => (await close(), await sheet.render({ force: true }), rested(sheet));
    await rested(sheet);
    const scroll = moreRows(sheet) ? await timed(runs, () => drawMore(sheet), reopen) : undefined;
    const roll = await firstAndLater(runs, await rollerOn(sheet, action));
    const bare = await timed(runs, () => untilCard(postBareRoll));
    await sheet.close({ animate: false });
    return {
      items: items.size,
      derive,
      "first open": open.first,
      open: open.later,
      "open longest tab": longest.later,
      "next rows": scroll,
      redraw,
      "first click": roll.first,
      "click to card": roll.later,
      "bare roll": bare,
    };
  },

  /** Redraws the first tab, before and after an item of a later tab is starred: a skill, where those are on one. */
  async favourite() {
    const [actor] = game.actors.contents;
    const { sheet, items } = actor;
    await sheet.render({ force: true });
    await showTab(sheet, tabsOf(sheet)[0]);
    const isShown = ({ id }) => sheet.element.querySelector(`[data-item-id="${id}"]`);
    const later = items.filter((item) => !isShown(item));
    const starred =
      later.findLast(({ type }) => type.endsWith("Skill")) ??
      later.findLast(({ type }) => type.endsWith("Weapon")) ??
      later.at(-1);
    // The first series only warms up, or the comparison would favour the later one.
    await timeRedraw(actor, 5);
    const plain = await timeRedraw(actor, 9);
    await starred.update({ "system.favourite": true });
    const redraw = await timeRedraw(actor, 9);
    if (!isShown(starred)) throw new Error(`${starred.name} is not among the favourites`);
    return { items: items.size, starred: starred.type, "redraw without": plain, "redraw with": redraw };
  },

  async roll(action) {
    const [{ sheet }] = game.actors.contents;
    await sheet.render({ force: true });
    await (
      await rollerOn(sheet, action)
    )();
    await sheet.close({ animate: false });
  },

  /** How many unlinked tokens have had their actor built. The stand-in keeps one in `_tokenActor`. */
  built: () => game.scenes.contents.flatMap(({ tokens }) => tokens.filter((it) => it._tokenActor)).length,

  /** Applies the card's one result, undoing it between runs. */
  async apply(system) {
    await untilCard(() => void ChatMessage.create({ type: "card", system }));
    const press = (text, next) => (lastButton(text).click(), appears(() => lastButton(next)));
    return timed(
      9,
      () => press("Apply", "Undo"),
      (index) => index && press("Undo", "Apply"),
    );
  },

  /** Undoes the oldest of 100 entries, and then weighs the history after 500. Harm and payments take turns. */
  async history({ effect, data }) {
    const [actor] = game.actors.contents;
    const pay = { action: "core.pay", actor, input: { way: "receive", amount: 1 } };
    let count = 0;
    const act = () =>
      count++ % 10 ? game.triskele.perform(pay, { skipDialog: true }) : game.triskele.inflict(actor, effect, data);
    const oldest = () => {
      const [[key]] = Object.entries(actor.system.history).sort(([, a], [, b]) => a.n - b.n);
      return game.messages.get(key.split("-")[0]);
    };
    const fill = async () => {
      while (Object.keys(actor.system.history).length < 100) await act();
    };
    const undo = await timed(9, () => game.triskele.undo(oldest()), fill);
    // A long log would only slow the page, and the history does not need the cards.
    while (count < 500) {
      await act();
      if (count % 50 === 0) await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    }
    const { history } = actor._source.system;
    return {
      "undo the oldest of 100": undo,
      "entries after 500": Object.keys(history).length,
      "KB after 500": new Blob([JSON.stringify(history)]).size / 1000,
    };
  },

  /** From the click until every actor is written and the round's card, if there is one, is in the log. */
  async round(system) {
    if (!game.combat.started) await game.combat.startCombat();
    const blank = await ChatMessage.create({ type: "card", system });
    async function step() {
      await Promise.all([next("updateWorldTime"), game.combat.nextRound()]);
      // Applying nothing takes its turn behind the round's work.
      await game.triskele.apply(blank);
      const isShown = () => log().querySelector(`[data-message-id="${game.messages.contents.at(-1).id}"]`);
      if (!isShown()) await appears(isShown);
    }
    return timed(5, step, () => pause(200));
  },

  /** What one write to each combatant costs by itself. It sets a flag that no rule reads. */
  bareWrites: () =>
    timed(
      5,
      (index) => Promise.all(game.combat.combatants.map(({ actor }) => actor.update({ "flags.world.bench": index }))),
      () => pause(200),
    ),

  /** Posts and applies a wound for each combatant in turn. */
  async woundAll({ effect, data }) {
    for (const { actor } of game.combat.combatants) await game.triskele.inflict(actor, effect, data);
  },

  world: () => timed(3, () => game.actors.forEach((actor) => actor.reset())),

  /** Draws the last card again, in a log of `count` copies of it. */
  async cards(count) {
    const { _id, ...source } = game.messages.contents.at(-1).toObject();
    await ChatMessage.createDocuments(Array.from({ length: count - game.messages.size }, () => source));
    while (log().childElementCount < count) await idle();
    const messages = game.messages.contents;
    const all = await timed(3, () => Promise.all(messages.map((message) => message.renderHTML())));
    return { "draw all": all, "each card": all / messages.length };
  },

  /** From dropping a file to its actor being stored. The first import also fetches the readers and the compendia. */
  async import(name, text) {
    const screen = document.querySelector("#triskele-import");
    const confirm = () =>
      [...screen.querySelectorAll("button:enabled")].find((it) => it.textContent.trim() === "Import");
    const times = [];
    for (let run = 0; run < 6; run++) {
      await Actor.deleteDocuments(game.actors.map(({ id }) => id));
      await idle();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      const start = performance.now();
      screen.querySelector(".tk-body").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      while (!confirm()) await pause(0);
      const stored = next("createActor");
      confirm().click();
      await stored;
      times.push(performance.now() - start);
      await pause(200);
    }
    return { first: times[0], later: median(times.slice(1)) };
  },
};
