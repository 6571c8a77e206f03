import { games } from "../../../games/index.ts";
import { listed, optionsOf, refuse, t, type Game, type Text } from "../../../rules/core/index.ts";
import { LEVELS } from "../../../rules/core/npcs/roles.ts";
import { enabledGames } from "../../data/settings.ts";
import { say } from "../../words.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Control, Wiring } from "../drawing/wiring.ts";
import { placeFoes } from "../encounters/placing.ts";
import { addEncounter, deleteEncounter, findFoe, groupsOf } from "../encounters/saved.ts";
import { openEncounters, usualGame } from "../encounters/window.ts";
import { checked, selectView } from "../forms/controls.ts";
import { partyOf } from "../party/members.ts";
import { bodyPart, gameTabs, TriskeleWindow } from "../window.ts";
import { castingOf, createBand, fetchWorkshop, isInWorld, type Member } from "./storing.ts";

/** Something that was done here. `undo` may give what the GM should be told of it. */
interface Step {
  text: Text;
  undo(): Promise<Text | false | void>;
}

/** One game's band so far, and how it came to be. */
interface Bench {
  members: Member[];
  steps: Step[];
}

/** A press on a role makes NPCs. They gather into a band, which can be kept or placed. */
class NpcWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-npcs",
    classes: ["triskele-encounters", "triskele-npcs"],
    position: { width: 860, height: 640 },
    window: { title: "TRISKELE.menu.npcs.name", icon: "fa-solid fa-user-plus", resizable: true },
    actions: actions<NpcWindow>({
      async make(_event, target) {
        const [bench, order] = [this.#bench, { role: dataAt(target, "id"), level: this.#level, count: this.#count }];
        const { members, takeBack } = await createBand(this.#rules, order);
        bench.members.unshift(...members);
        await this.#did(bench, t("npc.made", { count: members.length }), async () => {
          const kept = await takeBack();
          return kept.length > 0 && t("npc.keptInUse", { names: listed(kept.map(({ name }) => name)) });
        });
      },
      async open(_event, target) {
        const actor = (await findFoe(dataAt(target, "uuid"))) ?? refuse(t("refusal.actorGone"));
        await actor.sheet?.render(true);
      },
      async keep({ detail }) {
        if (detail > 1) return;
        const [rules, bench, encounter] = [this.#rules, this.#bench, this.#encounter];
        const id = await addEncounter(rules, encounter);
        const undo = () => deleteEncounter(rules, { id, ready: false }).then(() => undefined);
        await this.#did(bench, t("npc.kept", { name: encounter.name }), undo);
        await openEncounters(rules, id);
      },
      async place({ detail }) {
        if (detail > 1) return;
        const [rules, bench, { foes }] = [this.#rules, this.#bench, this.#encounter];
        const fighting = new Set(game.combat?.combatants.map(({ actor }) => actor?.uuid));
        const waiting = foes.filter(({ uuid }) => !fighting.has(uuid));
        if (!waiting.length) refuse(t("npc.allPlaced"));
        const placed = await placeFoes(await groupsOf(rules, { foes: waiting }), partyOf(rules), this.#hidden);
        await this.#did(bench, t("encounter.placed", { count: placed.foes.length }), () => placed.takeBack());
      },
      async startAgain() {
        const bench = this.#bench;
        const members = bench.members.splice(0);
        await this.#did(bench, t("npc.startedAgain"), async () => void bench.members.push(...members));
      },
      async undo() {
        this.#notice = (await this.#bench.steps.pop()?.undo()) || undefined;
        await this.render();
      },
    }),
  };
  static override PARTS = bodyPart("apps/npcs");
  static override TABS = { game: { tabs: games.map(({ id }) => ({ id })) } };

  #level = "trained";
  #count = "1";
  #hidden = false;
  /** What the last Undo had to say. */
  #notice: Text | undefined;
  readonly #benches = new Map<Game, Bench>();
  readonly #redraw = foundry.utils.debounce(() => void (this.rendered && this.render()), 20);

  get #rules(): Game {
    return enabledGames().find(({ id }) => id === this.tabGroups.game) ?? usualGame();
  }

  get #bench(): Bench {
    const bench = this.#benches.get(this.#rules) ?? { members: [], steps: [] };
    this.#benches.set(this.#rules, bench);
    return bench;
  }

  get #members(): Member[] {
    return this.#bench.members.filter(({ actor }) => isInWorld(actor));
  }

  /** The band is named for whoever was made first. */
  get #encounter() {
    const foes = this.#members.map(({ actor: { uuid, name } }) => ({ uuid, name, count: "1" })).toReversed();
    const { name } = foes[0] ?? refuse(t("encounter.noFoes"));
    return { name: foes.length > 1 ? say(t("npc.bandOf", { name })) : name, foes };
  }

  async #did({ steps }: Bench, text: Text, undo: Step["undo"]): Promise<void> {
    steps.push({ text, undo });
    this.#notice = undefined;
    if (this.rendered) await this.render();
  }

  async show(rules = this.rendered ? this.#rules : usualGame()): Promise<void> {
    this.tabGroups.game = rules.id;
    await this.render({ force: true });
  }

  protected override _getTabsConfig() {
    this.tabGroups.game = this.#rules.id;
    return gameTabs(enabledGames());
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const { roles } = await castingOf(this.#rules);
    const last = this.#bench.steps.at(-1);
    const control = (name: string, label: Text, set: (control: Control) => unknown) => ({
      name,
      label: say(label),
      input: wiring.change(set),
    });
    return {
      game: this.#rules.id,
      severalGames: enabledGames().length > 1,
      level: {
        ...control("level", t("npc.skill"), ({ value }) => (this.#level = value)),
        groups: selectView(optionsOf(LEVELS, "npc.level"), this.#level),
      },
      count: {
        ...control("count", t("npc.count"), ({ value }) => (this.#count = value)),
        text: this.#count,
        number: true,
      },
      hidden: {
        ...control("hidden", t("encounter.hidden"), (box) => (this.#hidden = checked(box))),
        flag: true,
        checked: this.#hidden,
      },
      roles: roles.map(({ id, name, portraits: [img] }) => ({ id, name, img })),
      members: this.#members.map(({ actor: { uuid, name, img }, calling, line, shop }) => ({
        uuid,
        name,
        img,
        calling,
        line,
        shop: shop && isInWorld(shop) && { uuid: shop.uuid },
      })),
      news: { text: say(this.#notice ?? last?.text ?? ""), undoes: Boolean(last) },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this.watch(["updateActor", "deleteActor"], this.#redraw);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context as never, options);
    // A failure is told of when a role is pressed.
    fetchWorkshop(this.#rules).catch(() => undefined);
  }
}

let shown: NpcWindow | undefined;

export async function openNpcs(rules?: Game): Promise<void> {
  if (!game.user.isGM) refuse(t("refusal.gmOnly"));
  await (shown ??= new NpcWindow()).show(rules);
}
