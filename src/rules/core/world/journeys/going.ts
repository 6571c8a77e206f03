// Tables of what the ground and the weather do to a day's distance.
import type { Certainty } from "../../data/item-data.ts";
import type { KeyGroup } from "../../data/names.d.ts";
import { rounded } from "../../data/numbers.ts";
import { field } from "../../data/schema.ts";
import { rowOf, table, type Settings, type Table } from "../../data/settings.ts";
import type { Ask } from "../../rolls/ask.ts";
import { movedTo, type Breakdown } from "../../rolls/breakdown.ts";
import { joined, oneOf, t, type Text } from "../../view/text.ts";

export interface Factor {
  id: string;
  label: Text;
  times: number;
}

export interface Factors {
  table: Table;
  all(settings: Settings): Factor[];
}

export function factors(id: string, certainty: Certainty, labels: KeyGroup, values: Record<string, number>): Factors {
  const names = Object.keys(values);
  const columns = { name: field.choice(names, labels), times: field.number({ min: 0, label: "distanceTimes" }) };
  const rows = Object.entries(values).map(([name, times]) => ({ name, times }));
  const made = table({ id, certainty, key: "name", columns, rows });
  return {
    table: made,
    all: (settings) =>
      names.map((name) => ({ id: name, label: oneOf(labels, name), times: rowOf(settings, made, name).times })),
  };
}

const withTimes = ({ label, times }: Factor): Text => joined([label, `×${times}`], " ");
const optionsFor = (all: Factor[]) => all.map((it) => ({ value: it.id, label: withTimes(it) }));

export function askTerrain(ask: Ask, all: Factor[]): Factor[] {
  const chosen = ask.choice("terrain", t("journey.terrain"), optionsFor(all));
  return all.filter(({ id }) => id === chosen);
}

/** None is fair weather, and several multiply. */
export function askWeather(ask: Ask, all: Factor[]): Factor[] {
  const chosen = ask.many("weather", t("journey.weather"), optionsFor(all));
  return all.filter(({ id }) => chosen.includes(id));
}

export const hindered = (daily: Breakdown, by: readonly Factor[]): Breakdown =>
  by.reduce((now, it) => movedTo(now, rounded(now.total * it.times, 4), it.id, withTimes(it), "going"), daily);

/** Whichever of the party's walkers and mounts is the slowest. */
export function slowestOf<A>(party: readonly { actor: A; mount?: A }[], speedOf: (actor: A) => number) {
  const movers = party.map(({ actor, mount = actor }) => ({ mover: mount, speed: speedOf(mount) }));
  return movers.reduce((slowest, it) => (it.speed < slowest.speed ? it : slowest));
}
