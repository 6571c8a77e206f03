import { games } from "../../../games/index.ts";
import { oneOf, refuse, t, type Game } from "../../../rules/core/index.ts";
import { editPlace } from "../place.ts";
import { bodyPart, gameTabs, TriskeleWindow } from "../window.ts";
import { buttonsView, type Page } from "../drawing/blocks.ts";
import { actions, useAt } from "../drawing/actions.ts";
import { actorActions, actorAt } from "../sheets/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked } from "../forms/controls.ts";
import { playOf } from "../../data/plays.ts";
import { enabledGames } from "../../data/settings.ts";
import { say } from "../../words.ts";
import { clockView, passTime, type Wait } from "./clock.ts";
import { actForAll, actForFoes, askAll } from "./group-actions.ts";
import { askDate } from "./date.ts";
import { planJourney } from "./journey.ts";
import { memberView, partyOf, skillsOf } from "./members.ts";

const CHANGES = [
  ...(["Actor", "Item", "ActiveEffect"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
  "createSetting",
  "updateSetting",
  "updateWorldTime",
] as const;

const loadPiles = () => import("../loot/piles.ts");

/** The games that have a party or, until one has, those of this world. */
function offeredGames(): readonly Game[] {
  const inPlay = games.filter((it) => partyOf(it).length);
  return inPlay.length ? inPlay : enabledGames();
}

/** The GM's screen: the party's state, the clock, and what is done for several actors at once. */
class PartyWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-party",
    classes: ["triskele-party"],
    position: { width: 880 },
    window: { title: "TRISKELE.menu.party.name", icon: "fa-solid fa-users", resizable: true },
    actions: {
      ...actorActions,
      ...actions<PartyWindow>({
        openActor: (_event, target) => actorAt(target).sheet?.render(true),
        passTime(_event, { dataset: { amount, unit } }) {
          return passTime(this.#rules, amount && unit ? { amount, unit } : this.#wait);
        },
        planJourney() {
          return planJourney(this.#rules, this.#present);
        },
        setDate() {
          return askDate(this.#rules);
        },
        request(_event, target) {
          return this.#request("secret" in target.dataset);
        },
        rollForAll({ shiftKey }, target) {
          return actForAll(this.#present, useAt(target), shiftKey);
        },
        rollForFoes(_event, target) {
          return actForFoes(this.#rules, useAt(target), target.textContent.trim());
        },
        async openEncounters() {
          await (await import("../encounters/window.ts")).openEncounters(this.#rules);
        },
        async searchFallen() {
          await (await loadPiles()).searchFallen(this.#rules);
        },
        async rollTreasure() {
          await (await loadPiles()).rollTreasure(this.#rules);
        },
        async openStash() {
          await (await loadPiles()).openStash(this.#rules);
        },
        editPlace() {
          return editPlace(this.#rules);
        },
      }),
    },
  };
  static override PARTS = bodyPart("apps/party");
  static override TABS = { game: { tabs: games.map(({ id }) => ({ id })) } };

  #words = "";
  readonly #wait: Wait = { amount: "1", unit: "hours" };
  /** The UUIDs of members whom the GM has unticked. */
  readonly #away = new Set<string>();
  readonly #redraw = foundry.utils.debounce(() => void this.render(), 20);

  /** The game in view. */
  get #rules(): Game {
    const offered = offeredGames();
    const chosen = offered.find(({ id }) => id === this.tabGroups.game);
    return chosen ?? enabledGames().find((it) => offered.includes(it)) ?? offered[0] ?? refuse(t("link.whichGame"));
  }

  get #present(): Actor.Implementation[] {
    return partyOf(this.#rules).filter(({ uuid }) => !this.#away.has(uuid));
  }

  async #request(secret: boolean): Promise<void> {
    const words = this.#words.split(/\s+/).filter(Boolean);
    if (!words.length) refuse(t("party.noWords"));
    await askAll(this.#rules, this.#present, (await playOf(this.#rules)).check(words), secret);
  }

  protected override _getTabsConfig() {
    this.tabGroups.game = this.#rules.id;
    return gameTabs(offeredGames());
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const rules = this.#rules;
    const play = await playOf(rules);
    const pageFor = (rolls: string): Page => ({ wiring, editing: false, rolls });
    return {
      game: rules.id,
      severalGames: offeredGames().length > 1,
      clock: clockView(play, this.#wait, wiring),
      words: {
        label: say(t("party.words")),
        placeholder: say(oneOf("party.example", rules.id)),
        name: "words",
        text: this.#words,
        list: "triskele-party-skills",
        suggestions: skillsOf(partyOf(rules), play),
        input: wiring.change(({ value }) => (this.#words = value)),
      },
      forAll: buttonsView(play.party.forAll, pageFor("rollForAll")),
      forFoes: buttonsView(play.party.forFoes, pageFor("rollForFoes")),
      place: Boolean(play.place),
      members: partyOf(rules).map((actor) => ({
        present: {
          flag: true,
          name: "present",
          label: say(t("party.include", { name: actor.name })),
          checked: !this.#away.has(actor.uuid),
          input: wiring.change((box) => {
            this.#away[checked(box) ? "delete" : "add"](actor.uuid);
            return this.render();
          }),
        },
        ...memberView(actor, rules, play, wiring),
      })),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this.watch(CHANGES, this.#redraw);
    // Enter in a box presses the button that stands beside it.
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !(target as Element).matches("input")) return;
      (target as Element).closest(".tk-bar")?.querySelector<HTMLElement>("[data-submit]")?.click();
    });
  }
}

let shown: PartyWindow | undefined;

export async function openParty(): Promise<void> {
  await (shown ??= new PartyWindow()).render({ force: true });
}
