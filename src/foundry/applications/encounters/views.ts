// What the encounters window shows.
import { actorTypes, gameOfType } from "../../../games/index.ts";
import {
  sameTerrain,
  tableOf,
  terrainName,
  TERRAINS,
  MOST_WEIGHT,
  type Encounter,
} from "../../../rules/core/encounters/encounter.ts";
import { threatFigure, threatMeaning, threatOf } from "../../../rules/core/encounters/rating.ts";
import { joined, refuse, rounded, t, type Game, type Text } from "../../../rules/core/index.ts";
import { typedNumber } from "../../../rules/core/rolls/ask.ts";
import { packsOf } from "../../data/catalogue.ts";
import { say } from "../../words.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked } from "../forms/controls.ts";
import { findFoe, importOf, type Saved } from "./saved.ts";
import type { Estimate } from "./simulating.ts";

export type Edit = (change: (before: Encounter) => Partial<Encounter>) => Promise<unknown>;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const plain = (text: string): string => text.trim().toLowerCase();

/** Ours, and then those that the GM has typed. */
export const terrainsOf = (all: readonly Encounter[]): string[] =>
  [...TERRAINS, ...all.flatMap(({ terrain }) => terrain)].filter(
    (terrain, index, list) => list.findIndex((it) => sameTerrain(it, terrain)) === index,
  );

/** The terrain that a GM means by its id or by its name on screen, or else a new one. */
export const terrainMeant = (all: readonly Encounter[], typed: string): string =>
  terrainsOf(all).find((it) => sameTerrain(it, typed) || plain(say(terrainName(it))) === plain(typed)) ?? typed.trim();

/** Every encounter or, for a terrain, its table with each row's chance. */
export function listView(all: readonly Saved[], terrain: string, chosen: Saved | undefined) {
  const table = tableOf(all, terrain);
  const faces = table.at(-1)?.to ?? 1;
  return (terrain ? table.map(({ encounter }) => encounter) : all).map(({ id, name, foes, weight }) => ({
    id,
    name,
    foes: foes.map((foe) => `${foe.count} × ${foe.name}`).join(", "),
    chance: terrain && percent(weight / faces),
    chosen: id === chosen?.id,
  }));
}

/** A foe, or as much of one as a compendium's index holds. */
type Listed = Pick<Actor.Implementation, "uuid" | "name" | "img" | "type"> & { system: object; pack?: string | null };

function threatView(actor: Listed | undefined) {
  const threat = actor ? threatOf(actor) : 0;
  return {
    threat: threat ? say(t("threat.figure", { figure: threatFigure(threat) })) : undefined,
    meaning: threat ? say(threatMeaning(threat)) : undefined,
    rates: actor && !actor.pack && actorTypes.get(actor.type)?.role === "foe",
  };
}

function weightIn(typed: string): number {
  const weight = typedNumber(typed, t("encounter.weight")) ?? 1;
  const fits = Number.isInteger(weight) && weight >= 1 && weight <= MOST_WEIGHT;
  return fits ? weight : refuse(t("encounter.badWeight", { most: MOST_WEIGHT }));
}

export async function editorView(shown: Saved, all: readonly Saved[], edit: Edit, wiring: Wiring): Promise<object> {
  const box = (
    name: string,
    label: Text,
    text: string,
    change: (typed: string, before: Encounter) => Partial<Encounter>,
  ) => ({
    name,
    label: say(label),
    text,
    change: wiring.change(({ value }) => edit((before) => change(value, before))),
  });
  const withTerrain = ({ terrain }: Encounter, which: string, on: boolean) => ({
    terrain: [...terrain.filter((it) => !sameTerrain(it, which)), ...(on && which ? [which] : [])],
  });
  const actors = await Promise.all(shown.foes.map(({ uuid }) => findFoe(uuid)));
  return {
    id: shown.id,
    restores: shown.ready && shown.changed,
    name: box("name", t("encounter.name"), shown.name, (name, before) => ({ name: name.trim() || before.name })),
    note: { ...box("note", t("encounter.note"), shown.note, (note) => ({ note })), long: true },
    weight: {
      ...box("weight", t("encounter.weight"), String(shown.weight), (it) => ({ weight: weightIn(it) })),
      number: true,
    },
    foes: shown.foes.map(({ uuid, name, count }, index) => ({
      uuid,
      name: actors[index]?.name ?? name,
      img: actors[index]?.img,
      ...threatView(actors[index]),
      count: box("count", t("encounter.count", { name }), count, (typed, { foes }) => ({
        foes: foes.map((foe) => (foe.uuid === uuid ? { ...foe, count: typed } : foe)),
      })),
    })),
    inTables: say(shown.terrain.length ? joined(shown.terrain.map(terrainName)) : t("encounter.inNoTable")),
    terrains: terrainsOf(all).map((terrain) => ({
      flag: true,
      name: "terrain",
      label: say(terrainName(terrain)),
      checked: shown.terrain.some((it) => sameTerrain(it, terrain)),
      change: wiring.change((control) => {
        const on = checked(control);
        return edit((before) => withTerrain(before, terrain, on));
      }),
    })),
    newTerrain: {
      ...box("newTerrain", t("encounter.newTerrain"), "", (it, before) =>
        withTerrain(before, terrainMeant(all, it), true),
      ),
      placeholder: say(t("encounter.newTerrain")),
    },
  };
}

/** Building every foe with its items would freeze the page, and the list needs only what an index can give. */
async function shippedActors(rules: Game): Promise<Listed[]> {
  const lists = packsOf(rules, "Actor").map(async (pack) => {
    const index = await pack.getIndex({ fields: ["system.threat"] as never });
    return index.map((entry) => ({ ...(entry as unknown as Listed), pack: pack.collection }));
  });
  return (await Promise.all(lists)).flat();
}

/** The foes of the world and of our compendia whose names hold the words, from the weakest. An imported one is listed once. */
export async function bestiaryView(rules: Game, words: string): Promise<object[]> {
  const isFoe = ({ type }: Listed) => gameOfType(type) === rules && actorTypes.get(type)?.role === "foe";
  const shipped = (await shippedActors(rules)).filter((foe) => isFoe(foe) && !importOf(foe));
  return [...game.actors.filter(isFoe), ...shipped]
    .filter(({ name }) =>
      plain(words)
        .split(/\s+/)
        .every((word) => plain(name).includes(word)),
    )
    .sort((a, b) => threatOf(a) - threatOf(b) || a.name.localeCompare(b.name))
    .map((actor) => ({ uuid: actor.uuid, name: actor.name, img: actor.img, ...threatView(actor) }));
}

const TONES = { easy: "good", fair: "good", hard: "", deadly: "bad", hopeless: "awful" };

export function dangerView({ grade, win, range: [low, high], fallen, dead, rounds, fights }: Estimate): object {
  const figure = (label: Text, text: string | number) => ({ label: say(label), value: { text: String(text) } });
  return {
    grade: say(t(`encounter.grade.${grade}`)),
    tone: TONES[grade],
    figures: [
      figure(t("encounter.win"), percent(win)),
      figure(t("encounter.fallen"), rounded(fallen, 1)),
      figure(t("encounter.dead"), rounded(dead, 1)),
      figure(t("encounter.rounds"), rounded(rounds, 1)),
    ],
    basis: say(t("encounter.basis", { fights, low: percent(low), high: percent(high) })),
  };
}

/** A member's chance of being down at the end, if they fought. */
export function fallsView(danger: Estimate | undefined, uuid: string): string | undefined {
  const chance = danger?.falls[danger.party.findIndex((it) => it.uuid === uuid)];
  return chance === undefined ? undefined : say(t("encounter.falls", { chance: percent(chance) }));
}
