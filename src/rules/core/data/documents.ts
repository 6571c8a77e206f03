import { filed } from "./filing.ts";
import { clean, field, type DeepPartial, type FieldOf, type Infer, type Schema } from "./schema.ts";
import type { Seat } from "../world/seats.ts";
import type { Settings } from "./settings.ts";
import { slugify, type Text } from "../view/text.ts";
import type { Entry, Write } from "../history/stored.ts";
import type { Timer } from "../world/timer.ts";
import type { Prompt } from "../rolls/use.ts";
import {
  CERTAINTIES,
  type Affected,
  type Catalogue,
  type ItemCommon,
  type ItemData,
  type ItemView,
} from "./item-data.ts";

/** The version of everything we store. Raise it only together with a migration. */
export const FORMAT = 2;

/** The path of a file in `assets/icons`. For a type or a condition, the build also draws any name in game-icons. */
export const icon = (name: string): string => `systems/triskele/assets/icons/${name}.svg`;

const format = field.int({ initial: FORMAT, hidden: true });

const itemFields = {
  /** What rules match on, so that renaming and translating break nothing. */
  slug: field.text({ hidden: true }),
  description: field.group({ value: field.html() }, { hidden: true }),
  certainty: field.choice(CERTAINTIES, "certainty", { hidden: true }),
  /** The id of the item that brought this one, and that takes it away again. */
  grantedBy: field.text({ hidden: true }),
  favourite: field.flag({ hidden: true }),
  format,
} satisfies { [Name in Exclude<keyof ItemCommon, "reference">]: FieldOf<ItemCommon[Name]> };

/** Spread into the schema of anything that can be carried, bought or handed over. */
export const gearFields = {
  quantity: field.int({ initial: 1, min: 0 }),
  /** Of one, in pounds. */
  weight: field.number({ min: 0 }),
  price: field.money(),
  carried: field.flag({ initial: true }),
  /** Whether other gear can be put inside. */
  holds: field.flag(),
  /** The id of the item that this one is in. */
  container: field.text({ hidden: true }),
};

const actorFields = {
  details: field.group({ biography: field.group({ value: field.html() }) }, { hidden: true }),
  money: field.money(),
  /** Conditions switched on by hand or by a card. A game derives others in `prepare`. */
  conditions: field.map(field.flag(), { hidden: true }),
  timers: field.map(field.data<Timer>(), { hidden: true }),
  prompts: field.map(field.data<Prompt>(), { hidden: true }),
  /** Empty for someone on foot. Read it with `seatOf`. */
  seat: field.data<Partial<Seat>>(),
  history: field.map(field.data<Entry>(), { hidden: true }),
  /** Cards from this moment or before are older than the history. */
  horizon: field.number({ hidden: true }),
  /** Item writes that the history already counts, until they have all been made. */
  pending: field.list(field.data<Write>(), { hidden: true }),
  format,
};

const foeFields = {
  /** How many ready characters it is an even match for, from simulated fights. 0 is not rated. */
  threat: field.number({ min: 0 }),
};

export type GearCommon = ItemCommon & Infer<typeof gearFields>;
export type ActorCommon = Infer<typeof actorFields>;

/** A snapshot of what an actor stores. It is never changed, so whatever is derived from it can be remembered. */
export interface ActorView<S = ActorCommon> {
  uuid: string;
  type: string;
  name: string;
  img: string;
  system: S;
  items: readonly ItemView[];
  settings: Settings;
  /** No player owns it. */
  npc?: boolean;
  /** Conditions that an Active Effect imposes. They are not stored, so no rule can end them. */
  imposed?: Record<string, true>;
  /** Those of its numbers that `system` holds with Active Effects in them. `sourceOf` takes them out. */
  affected?: readonly Affected[];
}

/** The conditions that are ticked on an actor or imposed on it. Rules read this, and write `system.conditions`. */
export const markedOn = ({ system, imposed }: ActorView): ActorCommon["conditions"] =>
  imposed ? { ...system.conditions, ...imposed } : system.conditions;

export interface ItemType<S = ItemCommon> {
  id: string;
  img: string;
  schema: Schema;
  gear: boolean;
  /** The fields that are a character's own (ranks, choices), and that refreshing from the catalogue leaves alone. */
  own: readonly string[];
  /** More of them, where that depends on what the character has made of the item. */
  alsoOwn?: (system: Record<string, unknown>) => readonly string[];
  /** The fields that are read from an item's name just once, where they are still blank. Renaming leaves them alone. */
  resolve?(name: string, system: ItemCommon): object;
  /** Why a field cannot be edited to what it holds here, where that depends on the rest of the item. */
  whyNot(path: string, system: ItemCommon): Text | false;
  is: (item: ItemData | undefined) => item is ItemData & ItemData<S>;
  /** An actor's items of this type. */
  of(actor: Pick<ActorView, "items">): readonly ItemView<S>[];
  /** The catalogue's items of this type. */
  in(catalogue: Catalogue): ItemData<S>[];
  make(name: string, system?: DeepPartial<S>): ItemData<S>;
}

export type SystemOf<T> = T extends ItemType<infer S> ? S : T extends ActorType<infer S> ? S : never;
export type ItemOf<T> = ItemView<SystemOf<T>>;
export type ActorOf<T> = ActorView<SystemOf<T>>;

/** Remembers what is worked out from a snapshot, for as long as the snapshot lives. */
export function derivation<K extends object, R>(derive: (from: K) => R): (from: K) => R {
  const known = new WeakMap<K, R>();
  return (from) => {
    let result = known.get(from);
    if (result === undefined && !known.has(from)) known.set(from, (result = derive(from)));
    return result as R;
  };
}

const byType = derivation((items: readonly ItemView[]) => filed(items, ({ type }) => [type]));
const byId = derivation((items: readonly ItemView[]) => new Map(items.map((item) => [item.id, item])));

export const itemById = (actor: Pick<ActorView, "items">, id = ""): ItemView | undefined => byId(actor.items).get(id);

export const isGear = <I extends ItemData>(item: I): item is I & ItemData<GearCommon> => "container" in item.system;

export function itemType<F extends Schema>(
  id: string,
  {
    img,
    fields,
    own = [],
    alsoOwn,
    resolve,
    whyNot,
  }: {
    img: string;
    fields: F;
    own?: readonly (keyof F & string)[];
    alsoOwn?: ItemType["alsoOwn"];
    resolve?: (name: string, system: Infer<F>) => Partial<Infer<F>>;
    whyNot?: (path: string, system: ItemCommon & Infer<F>) => Text | false;
  },
): ItemType<ItemCommon & Infer<F>> {
  type S = ItemCommon & Infer<F>;
  // The page comes last in a form or a spreadsheet, unless the type has given it a place.
  const schema = { ...itemFields, ...fields, reference: field.text() };
  const gear = "container" in fields;
  return {
    id,
    img,
    schema,
    gear,
    own: ["grantedBy", "favourite", ...(gear ? ["quantity", "carried", "container"] : []), ...own],
    alsoOwn,
    resolve: resolve && ((name, system) => resolve(name, system as S)),
    whyNot: (path, system) => whyNot?.(path, system as S) ?? false,
    is: (item): item is ItemData & ItemData<S> => item?.type === id,
    of: (actor) => (byType(actor.items).get(id) ?? []) as ItemView<S>[],
    in: (catalogue) => catalogue.all(id) as ItemData<S>[],
    make(name, given) {
      const system = clean(schema, { slug: slugify(name), ...(given as object) }) as S;
      return { type: id, name, img, system: Object.assign(system, resolve?.(name, system)) };
    },
  };
}

export interface Pool {
  label: Text;
  value: number;
  max: number;
  /** The path of the number that counts what has been lost. With it, the pool can be typed in and dragged. */
  lost?: string;
}

/** What Foundry needs from an actor each time it changes. Everything else is derived when it is first asked for. */
export interface Prepared {
  /** The two token bars. */
  pools: { health?: Pool; power?: Pool };
  /** Ids of the conditions that follow from the rules, beside those in `system.conditions`. */
  conditions: string[];
  /** How far the actor sees in the dark, in feet. Left out, the token's sight is not touched. */
  darkVision?: number;
}

export interface ActorType<S = ActorCommon> {
  id: string;
  img: string;
  schema: Schema;
  /** A player's character has a linked token and is listed in the party view. A hoard is a pile or a merchant. */
  role: "character" | "foe" | "group" | "hoard";
  is: (actor: ActorView | undefined) => actor is ActorView & ActorView<S>;
}

/** A `bonuses` group of numbers in `fields` lets Active Effects reach what is worked out and not stored. */
export function actorType<F extends Schema>(
  id: string,
  { img, role, fields }: { img: string; role: ActorType["role"]; fields: F },
): ActorType<ActorCommon & Infer<F>> {
  const is = (actor: ActorView | undefined): actor is ActorView & ActorView<ActorCommon & Infer<F>> =>
    actor?.type === id;
  return { id, img, role, schema: { ...actorFields, ...(role === "foe" && foeFields), ...fields }, is };
}

/** Makes a catalogue. Of two items with one type and slug, the later wins. */
export function catalogueOf(items: Iterable<ItemData>): Catalogue {
  const types = new Map<string, Map<string, ItemData>>();
  for (const item of items) {
    (types.get(item.type) ?? types.set(item.type, new Map()).get(item.type))?.set(item.system.slug, item);
  }
  return {
    all: (type) => [...(types.get(type)?.values() ?? [])].sort((a, b) => a.name.localeCompare(b.name)),
    get: (type, slug) => types.get(type)?.get(slug),
  };
}
