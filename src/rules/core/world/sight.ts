// How darkness, lights, vision, blindness and invisibility bear on a roll. Each game gives the numbers.
import type { ActorView } from "../data/documents.ts";
import type { Certainty } from "../data/item-data.ts";
import { field } from "../data/schema.ts";
import { rowOf, table, type Settings, type Table } from "../data/settings.ts";
import type { Ask } from "../rolls/ask.ts";
import { term, type Term, type TermRule } from "../rolls/breakdown.ts";
import { oneOf, t, type Text } from "../view/text.ts";
import type { LightLevel, Scene, Shine } from "./battle-map.ts";
import { isBlind, isInvisible, rangeOf, senseOf, type Sense } from "./senses.ts";

/** A game's degrees of darkness, from "day" to "dark", each as `[modifier, darkness]`. */
export function lightLevels(id: string, certainty: Certainty, levels: Record<string, [number, number]>) {
  const names = Object.keys(levels);
  const columns = {
    level: field.choice(names, "lightLevel", { label: "lightLevel" }),
    modifier: field.int({ max: 0, label: "lightModifier" }),
    darkness: field.int({ min: 0, max: 100, label: "fromDarkness" }),
  };
  const rows = Object.entries(levels).map(([level, [modifier, darkness]]) => ({ level, modifier, darkness }));
  return table({ id, certainty, key: "level", rising: "darkness", columns, rows });
}

/** Spread into a game's `place`, for the GM to say how dark a scene is. */
export const lightField = ({ rows }: Table<LightLevel>) => ({
  light: field.choice(["scene", ...rows.map(({ level }) => level)], "lightLevel", { label: "sceneLight" }),
});

/** The light that the GM has set, or else the one that the scene's own darkness comes to. */
export function sceneLight(settings: Settings, levels: Table<LightLevel>, set: unknown, darkness = 0): LightLevel {
  const rows = settings.rows(levels);
  return (
    rows.find(({ level }) => level === set) ??
    rows.findLast((row) => row.darkness <= Math.round(darkness * 100)) ??
    rowOf(settings, levels, "day")
  );
}

export const shineOf = ({ kind, amount, dim, name }: Sense, away = 0): Shine => {
  const dark = kind === "darkness";
  return { name, bright: amount, dim: dim ?? (dark ? amount : 2 * amount), dark, away };
};

export interface SightRules<A extends ActorView> {
  levels: Table<LightLevel>;
  /** The rule that the terms cite. */
  source: TermRule;
  /** The levels within a light's bright and dim reach. */
  lit: { bright: string; dim: string };
  accepts: (actor: ActorView) => actor is A;
  senses(actor: A): Sense[];
  /** The modifier that Night Vision leaves at this level and range. Total darkness is never asked about. */
  byNight(sense: Sense, level: LightLevel, feet: number): number;
  /** Dark Vision is clear for half its range and dim for the rest, and lights reach twice as far for it. */
  fadingDarkVision?: boolean;
  /** Whether a body gives off no heat for Infravision to see. */
  isCold?(actor: A): boolean;
}

export interface Looking {
  /** The terms are offered, but not counted until they are switched on. */
  off?: boolean;
  /** No modifier is worse than this, as in melee against a foe whose place is known. */
  worst?: number;
  /** The modifiers for being blind and for an invisible subject, where they are not total darkness's. */
  blind?: number;
  invisible?: number;
}

export interface Seen {
  terms: Term[];
  /** The subject cannot be seen at all. */
  unseen: boolean;
}

const shedBy = (senses: readonly Sense[], away: number): Shine[] =>
  senses.flatMap((it) => (it.kind === "light" || it.kind === "darkness" ? shineOf(it, away) : []));

/** Where nobody's place is known, all who carry a light are taken to stand by the viewer. */
const companyLights = <A extends ActorView>(rules: SightRules<A>, scene: Scene, feet: number): Shine[] =>
  scene
    .present()
    .filter(rules.accepts)
    .flatMap((other) =>
      shedBy(rules.senses(other), feet).flatMap((it) =>
        it.dark ? [] : { ...it, name: t("sight.theirs", { name: other.name, what: it.name }) },
      ),
    );

/** Each term is the difference that it makes after those before it, so switching one off leaves the rest right. */
function tally(scene: Scene, { worst = -Infinity, off = false }: Looking) {
  const state = { terms: [] as Term[], total: 0 };
  const moveTo = (id: string, label: Text, modifier: number, source: TermRule, offered = false): boolean => {
    const value = Math.max(worst, modifier) - state.total;
    const on = scene.switched(id) ?? !(offered && off);
    if (value) state.terms.push(term(id, label, value, source, offered && off ? { off } : {}));
    if (on) state.total += value;
    return on;
  };
  return { state, moveTo };
}

function look<A extends ActorView>(
  rules: SightRules<A>,
  scene: Scene,
  { viewer, subject, feet }: { viewer: A; subject: A; feet: number },
  how: Looking,
): Seen {
  const { settings } = viewer;
  const named = (level: string) => rowOf(settings, rules.levels, level);
  const total = named("dark");
  const senses = rules.senses(viewer);
  const { state, moveTo } = tally(scene, how);
  if (isBlind(viewer, senses)) {
    const unseen = moveTo("blind", t("condition.blind"), how.blind ?? total.modifier, "sight-unseen", true);
    return { terms: state.terms, unseen };
  }

  const [dark, night] = [senseOf(senses, "darkVision"), senseOf(senses, "nightVision")];
  const stretch = dark && rules.fadingDarkVision ? 2 : 1;
  const onMap = scene.map?.lightsOn(subject.uuid);
  const lights = [...shedBy(rules.senses(subject), 0), ...shedBy(senses, feet), ...(onMap ?? [])];
  const gloom = lights.find((it) => it.dark && it.away <= it.dim);
  let level = gloom ? total : sceneLight(settings, rules.levels, scene.place.light, scene.map?.darkness());
  if (!moveTo("darkness", gloom?.name ?? oneOf("lightLevel", level.level), level.modifier, rules.source, true))
    level = named("day");

  if (!onMap && level.modifier < 0) lights.push(...companyLights(rules, scene, feet));

  const ease = (id: string, name: Text, to: LightLevel) => {
    if (to.modifier > level.modifier && moveTo(id, name, to.modifier, "sight-eased")) level = to;
  };
  const within = (reach: "bright" | "dim") =>
    lights.find((it) => !it.dark && it[reach] > 0 && it.away <= it[reach] * stretch);
  const [bright, dim] = gloom ? [] : [within("bright"), within("dim")];
  if (bright) ease("light", bright.name, named(rules.lit.bright));
  else if (dim) ease("light", t("sight.dimly", { light: dim.name }), named(rules.lit.dim));
  if (dark && feet <= rangeOf(dark))
    ease("darkVision", dark.name, named(feet * stretch <= rangeOf(dark) ? "day" : rules.lit.dim));
  const heat = subject !== viewer && !gloom && !rules.isCold?.(subject) && senseOf(senses, "infravision");
  if (heat && feet <= rangeOf(heat)) ease("infravision", heat.name, named("day"));
  if (night && level.level !== "dark")
    ease("nightVision", night.name, { ...level, modifier: rules.byNight(night, level, feet) });

  const hidden = subject !== viewer && isInvisible(subject, rules.senses(subject)) && !senseOf(senses, "seeInvisible");
  const invisible = Math.min(state.total, how.invisible ?? total.modifier);
  const vanished =
    hidden && moveTo("invisible", t("sight.invisible", { name: subject.name }), invisible, "sight-unseen", true);
  return { terms: state.terms, unseen: vanished || level.level === "dark" };
}

/** How well the roller sees a target, or with none, what is close at hand. */
export const seeing = <A extends ActorView>(
  rules: SightRules<A>,
  { scene }: Ask,
  viewer: A,
  target: A | undefined,
  how: Looking = {},
): Seen => look(rules, scene, { viewer, subject: target ?? viewer, feet: (target && scene.feetTo(target)) ?? 0 }, how);

/** How well a target sees the roller at this moment, before an attack gives an invisible roller away. */
export const seenBy = <A extends ActorView>(rules: SightRules<A>, { scene }: Ask, roller: A, target: A): Seen =>
  look(
    rules,
    { ...scene, switched: () => undefined },
    { viewer: target, subject: roller, feet: scene.feetTo(target) ?? 0 },
    {},
  );
