import { stableId, actorFrom, readPacks } from "../../../tools/pack-sources.ts";
import { openWorld, rigDice, USER_IDS } from "../../support/browser.ts";
import { facesOf } from "./arcanum.ts";

const { packs, catalogue } = readPacks("gurps");

/** A compendium actor for a test world, owned by `player` if one is named. */
export function ready(name: string, player?: "Player" | "Other", more = []) {
  const { type, img, system, items } = packs.flatMap((pack) => pack.actors).find((it) => it.name === name);
  const added = actorFrom({ type, name: "more", items: more }, catalogue).items;
  return {
    _id: stableId(name),
    name,
    type,
    img,
    system,
    items: [...items, ...added].map(({ id, ...item }) => ({ _id: id, ...item })),
    prototypeToken: { actorLink: Boolean(player) },
    ownership: player ? { [USER_IDS[player]]: 3 } : {},
  };
}

/** A world with these actors, each with a token, and the GM and a player at it. */
export async function openStage(actors, options = {}) {
  const tokens = actors.map(({ _id, name, prototypeToken }, index) => ({ name, actorId: _id, x: 100 * index, ...prototypeToken }));
  const users = ["Player", "Other"].map((name) => ({ name, character: actors.find((it) => it.ownership[USER_IDS[name]])?._id }));
  const world = await openWorld({ ...options, world: { actors, users, scenes: [{ name: "The quay", tokens }] } });
  const seat = async (user) => seatAt(world, await world.join(user));
  return { world, seat, gm: await seat("Gamemaster"), player: await seat("Player") };
}

/** What one user does, by clicking. */
function seatAt(world, page) {
  const dialog = page.locator(".triskele-roll");
  const press = async (within, name) => {
    await within.getByRole("button", { name, exact: typeof name === "string" }).first().click();
    await world.settle();
  };
  return {
    page,
    dialog,
    press,
    card: (text) => page.locator(".triskele-card", { hasText: text }).last(),
    async sidebar(tab) {
      await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
      await world.settle();
    },
    /** Opens the sheet of a token, or of an actor in the directory. */
    async sheet(name) {
      const onToken = page.getByRole("button", { name: `Open the sheet of ${name}` });
      if (await onToken.count()) await onToken.dispatchEvent("click");
      else {
        await this.sidebar("actors");
        await page.locator("#actors").getByText(name).click();
        await this.sidebar("chat");
      }
      await world.settle();
      return page.locator(".application", { has: page.locator(".tk-tabs") }).filter({ has: page.getByRole("heading", { name }) });
    },
    /** Answers the open dialog's questions by name, and confirms it with these 3d6 totals and then these faces. */
    async answer(answers = {}, totals = [], faces = []) {
      await this.fill(answers);
      await rigDice(page, "d6", ...totals.flatMap(facesOf), ...faces);
      await dialog.locator("[data-submit]").click();
      await world.settle();
    },
    async fill(answers, within = dialog) {
      for (const [name, value] of Object.entries(answers)) {
        const control = within.locator(`[data-field="${name}"]`);
        if (typeof value === "boolean") await control.setChecked(value);
        else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption(value);
        else {
          await control.fill(String(value));
          await control.blur();
        }
        await world.settle();
      }
    },
  };
}
