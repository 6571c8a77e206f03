// What the Paste box shows of a whole text: the choices above it, and a line for each thing.
import { gameOfType } from "../../../games/index.ts";
import { causeOf } from "../../../import/read.ts";
import type { Thing, Value } from "../../../import/text/draft.ts";
import type { TextReader } from "../../../import/text/reader.ts";
import { t, type Text } from "../../../rules/core/index.ts";
import { gameName } from "../../../rules/core/view/labels.ts";
import { findActor } from "../../documents/finding.ts";
import { say } from "../../words.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked, selectView } from "../forms/controls.ts";
import { problemsOf, type Pasted, type Reading } from "./pasted.ts";
import { leftOut, markedText, titleOf, valueGroups } from "./preview.ts";
import { replaces } from "./storing.ts";

/** The text, and the means to hear of the user's changes to it and to draw it again. */
interface Drawing {
  pasted: Pasted;
  wiring: Wiring;
  redraw: () => unknown;
}

async function thingView({ pasted, wiring, redraw }: Drawing, reading: Reading, thing: Thing, place: number) {
  const { reader, catalogue, things, destination } = reading;
  const { skipped, errors, corrections, shown } = pasted;
  const key = reading.keyOf(thing);
  const problems = await problemsOf(reading, thing);
  const replacing = await replaces(thing.imported, destination, catalogue);
  const doubts = thing.values.filter(({ doubt }) => doubt).length;
  const open = place === Math.min(shown, things.length - 1);
  const title = titleOf(thing, reader.game);
  const correct = ({ id, read }: Value, text: string) => (corrections.set(id, { read, text }), redraw());
  return {
    ...title,
    place,
    open,
    due: !skipped.has(key) && !problems.length,
    tick: {
      flag: true,
      label: say(t("paste.keep", { name: title.name })),
      checked: !skipped.has(key),
      input: wiring.change((box) => (skipped[checked(box) ? "delete" : "add"](key), redraw())),
    },
    replacing: replacing && say(replacing),
    doubts: doubts > 0 && say(t("paste.toCheck", { count: doubts })),
    problems: [...problems, errors.get(key) ?? []].flat().map(say),
    ...(open && {
      warnings: thing.imported.warnings.map(say),
      groups: valueGroups(thing, wiring, correct),
      runs: markedText(reading.text, thing),
      unread: thing.unread.length > 0 && say(thing.imported.kind === "tables" ? t("paste.dropped") : t("paste.noted")),
    }),
  };
}

function choices({ pasted, wiring, redraw }: Drawing, reader: TextReader | undefined): object {
  const found = !pasted.picked && reader;
  const options = [
    {
      value: "",
      label: found ? t("paste.recognised", { game: gameName(found.game), kind: found.label }) : t("paste.recognise"),
    },
    ...pasted.readers.map(({ id, label, game: gameId }) => ({ value: id, label, group: gameName(gameId) })),
  ];
  const holder = findActor(pasted.purpose.holder ?? "");
  const places = [
    { value: "holder", label: t("paste.toHolder", { name: holder?.name ?? "" }) },
    { value: "world", label: t("paste.toWorld") },
  ];
  return {
    kinds: {
      label: say(t("paste.kind")),
      groups: selectView(options, pasted.picked),
      change: wiring.change(({ value }) => ((pasted.picked = value), redraw())),
    },
    places: holder &&
      game.user.isGM && {
        label: say(t("paste.where")),
        groups: selectView(places, pasted.toWorld ? "world" : "holder"),
        change: wiring.change(({ value }) => ((pasted.toWorld = value === "world"), redraw())),
      },
  };
}

const LONGEST_LEFT_OUT = 2000;

export async function listing(drawing: Drawing) {
  const { pasted, wiring, redraw } = drawing;
  const outcome = pasted.text.trim() ? await pasted.read().catch((error: unknown) => ({ error: causeOf(error) })) : {};
  const reading = "things" in outcome ? (outcome as Reading) : undefined;
  const things = await Promise.all(
    reading?.things.map((thing, place) => thingView(drawing, reading, thing, place)) ?? [],
  );
  return {
    game: reading?.reader.game ?? gameOfType(pasted.purpose.types?.[0] ?? "")?.id,
    text: pasted.text,
    input: wiring.change(({ value }) => (pasted.edit(value), redraw())),
    ...choices(drawing, reading?.reader),
    error: "error" in outcome && say(outcome.error as Text),
    things,
    runs: things.find(({ open }) => open)?.runs,
    leftOut: reading && leftOut(reading.text, reading.things).join("\n").slice(0, LONGEST_LEFT_OUT),
  };
}
