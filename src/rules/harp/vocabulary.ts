import { field, t, table, type Certainty, type Coin, type Option, type Settings, type Table } from "../core/index.ts";

/** Seconds in a combat round. */
export const ROUND = 2;

export const STATS = ["st", "co", "ag", "qu", "sd", "re", "in", "pr"] as const;
export type Stat = (typeof STATS)[number];

export const CATEGORIES = [
  "artistic",
  "athletic",
  "combat",
  "concentration",
  "general",
  "influence",
  "mystical",
  "outdoor",
  "physical",
  "subterfuge",
] as const;
export type Category = (typeof CATEGORIES)[number];

export const METHODS = ["allOrNothing", "percentage", "bonus", "opposed", "attack", "special"] as const;
export type Method = (typeof METHODS)[number];

/** Each is also the slug of its skill. */
export const RESISTANCES = ["stamina", "will", "magic"] as const;
export type Resistance = (typeof RESISTANCES)[number];

export const FUMBLES = ["mental", "combat", "moving", "physical", "spell", "influence"] as const;
export type FumbleKind = (typeof FUMBLES)[number];

export const SIZES = ["tiny", "small", "medium", "large", "huge"] as const;
export type Size = (typeof SIZES)[number];

export const CRITICALS = [
  "crush",
  "puncture",
  "slash",
  "grapple",
  "strikes",
  "sweeps",
  "heat",
  "cold",
  "electrical",
  "impact",
  "large",
  "huge",
  "internalPoison",
  "externalPoison",
] as const;
export type CriticalKind = (typeof CRITICALS)[number];

export const ARMOURS = ["softLeather", "rigidLeather", "chain", "plateAndChain", "plate"] as const;
export const AMMUNITION = ["arrows", "bolts", "stones"] as const;
export const PROFESSION_SPHERES = ["none", "cleric", "harper", "mage", "ranger", "warriorMage"] as const;

/** Amounts are kept in silver pieces. */
export const COINS: readonly Coin[] = [
  { symbol: "pp", value: 100, rare: true },
  { symbol: "gp", value: 10 },
  { symbol: "sp", value: 1 },
  { symbol: "cp", value: 0.1 },
];

export const icon = (name: string): string => `systems/triskele/assets/icons/${name}.svg`;

/** The entries of a drop-down list, each labelled `<labels>.<value>`. */
export const optionsOf = <const V extends string>(values: readonly V[], labels: string): Option<V>[] =>
  values.map((value) => ({ value, label: t(`${labels}.${value}`) }));

export interface NamedNumbers<K extends string> {
  table: Table<{ name: K; value: number }>;
  names: K[];
  of(settings: Settings, name: K): number;
}

/** An editable table of single numbers, such as the difficulties. Each row is labelled `<labels>.<name>`. */
export function namedNumbers<K extends string>(
  id: string,
  certainty: Certainty,
  labels: string,
  values: Record<K, number>,
): NamedNumbers<K> {
  const names = Object.keys(values) as K[];
  const columns = { name: field.choice(names, labels), value: field.int() };
  const rows = names.map((name) => ({ name, value: values[name] }));
  const numbers = table({ id, certainty, key: "name", columns, rows });
  return { table: numbers, names, of: (settings, name) => namedRow(settings, numbers, name).value };
}

export function namedRow<R extends { name: string }>(settings: Settings, from: Table<R>, name: R["name"]): R {
  const row = settings.rows(from).find((it) => it.name === name);
  if (!row) throw new Error(`${from.id} has no row ${name}`);
  return row;
}

/** The two columns that start a banded table. */
export const bandColumns = { from: field.optional(), to: field.optional() };

/** Gives each row a `from`, just above the `to` of the row before. */
export const banded = <R extends { to: number | null }>(first: number | null, rows: R[]) =>
  rows.map((row, index) => ({ from: index ? (rows[index - 1]?.to ?? 0) + 1 : first, ...row }));
