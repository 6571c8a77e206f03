import { itemTypes } from "../../../games/index.ts";
import { valueAt } from "../../../rules/core/history/changes.ts";
import { button, CERTAINTIES, field, isGear, sameValue, t } from "../../../rules/core/index.ts";
import type { ActorView, Block, Game, ItemData, ItemView, Play } from "../../../rules/core/index.ts";
import { combatOf } from "../../documents/finding.ts";
import { catalogueFor } from "../../data/catalogue.ts";
import { itemData, itemView, viewOf } from "../../documents/snapshots.ts";
import { blocksView, present } from "../drawing/blocks.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { factsView } from "../forms/facts.ts";
import { formView, suggests } from "../forms/form.ts";
import { sectionedForm } from "../forms/sections.ts";
import { gameOf, playOf } from "../../data/plays.ts";
import { currentSettings } from "../../data/settings.ts";
import { warnIfRefused, say, typeName } from "../../words.ts";
import { withAddedBlocks } from "./additions.ts";
import { descriptionView } from "./description.ts";
import { effectsView } from "./effects.ts";
import type { SheetViews } from "./body.ts";
import { pageOf, renameControl, schemaOf, store } from "./page.ts";

interface Host {
  /** Left out for a preview, which modules do not add to. */
  sheet?: foundry.applications.api.ApplicationV2.Any;
  item: Item.Implementation;
  editable: boolean;
  /** Left out, the item is edited only if it is blank. */
  editing?: boolean;
}

/** Fields that every item has, and that stand apart from a game's own. */
const IDENTITY = { slug: field.text(), certainty: field.choice(CERTAINTIES, "certainty") };

const DESCRIPTION = "description.value";

/** A new item, with nothing in it to read. */
function isBlank(item: Item.Implementation): boolean {
  const { img, system } = itemData(item);
  const made = itemTypes.get(item.type)?.make(item.name, { slug: system.slug }) as ItemData | undefined;
  const isUntouched = ([name, value]: [string, unknown]) => sameValue(value, valueAt(system, name));
  return made?.img === img && Object.entries(made.system).every(isUntouched);
}

/** What its holder can do with an item. */
function usesOf(view: ItemView, actor: ActorView | undefined, play: Play): Block {
  const use = actor && play.use(actor, view);
  const handle = actor && isGear(view) && button(t("sheet.handle"), "right-left", "core.handle", { item: view.id });
  return { kind: "buttons", buttons: [use && { label: t("sheet.use"), icon: "dice", use }, handle] };
}

const labelsIn = (blocks: readonly Block[]): Set<string> =>
  new Set(
    blocks.flatMap((block) => {
      if (block.kind === "figures") return present(block.figures).map(({ label }) => say(label));
      return block.kind === "list" && block.rows.length ? say(block.title ?? "") : [];
    }),
  );

/** All that is below the description: the game's blocks, and the item's values as facts to read or as a form. */
async function detailsView({ sheet, item, editable, editing = false }: Host, rules: Game, wiring: Wiring) {
  const play = await playOf(rules);
  const schema = schemaOf(item);
  const context = { rules, wiring, catalogue: suggests(field.group(schema)) ? await catalogueFor(rules) : undefined };
  const view = itemView(item);
  const actor: ActorView | undefined = viewOf(item.parent);
  const inCombat = Boolean(actor && combatOf(actor.uuid));
  const own = play.itemBlocks?.(view, {
    actor,
    settings: currentSettings(),
    editing,
    gm: game.user.isGM,
    now: game.time.worldTime,
    inCombat,
  });
  const page = pageOf(item, item.parent, context, { editable, editing });
  const blocks = blocksView(sheet ? withAddedBlocks(sheet, own ?? []) : (own ?? []), page);
  if (!editing) {
    const uses = blocksView([usesOf(view, actor, play)], page);
    const known = { own: itemTypes.get(item.type)?.own ?? [], shown: labelsIn(own ?? []) };
    return { uses, blocks, ...factsView(schema, view.system, known, context), effects: effectsView(item, false) };
  }
  const form = { ...context, store: (path: string, value: unknown) => store(item, path, value) };
  return {
    blocks,
    ...sectionedForm(item.type, schema, view.system, play.forms, form),
    identity: formView(IDENTITY, view.system, form),
    effects: effectsView(item, true),
  };
}

function certaintyView(item: Item.Implementation): object | undefined {
  const { certainty } = itemView(item).system;
  if (certainty === "confirmed") return undefined;
  return { label: say(t(`certainty.${certainty}`)), hint: say(t(`certaintyHint.${certainty}`)) };
}

/** What an item's sheet shows. A user with limited ownership sees only its picture and description. */
export async function itemViews(host: Host): Promise<SheetViews> {
  const { item } = host;
  const rules = await warnIfRefused(() => gameOf(item));
  const open = rules && (!item.limited || game.user.isGM);
  const switchable = Boolean(open) && host.editable;
  const editing = switchable && (host.editing ?? isBlank(item));
  return {
    game: rules?.id,
    editing,
    parts: {
      header: (wiring) => ({
        name: item.name,
        img: item.img,
        subtitle: typeName("Item", item.type),
        rename: editing && renameControl(item, wiring),
        certainty: open && certaintyView(item),
        switchable,
      }),
      page: async (wiring) => ({
        description: await descriptionView(item, DESCRIPTION, editing, wiring),
        ...(open && (await detailsView({ ...host, editing }, rules, wiring))),
      }),
      correction: async () =>
        open && game.user.isGM && !item.parent
          ? (await import("../settings/corrections.ts")).correctionView(item)
          : undefined,
    },
  };
}

/** An item's page as another window shows it, only to be read. */
export async function readingView(item: Item.Implementation, wiring: Wiring): Promise<object> {
  const { parts } = await itemViews({ item, editable: false });
  return { ...(await parts.header?.(wiring)), ...(await parts.page?.(wiring)) };
}
