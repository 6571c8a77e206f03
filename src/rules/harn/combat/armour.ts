import {
  derivation,
  field,
  isCarried,
  sum,
  t,
  table,
  term,
  type Breakdown,
  type Settings,
  type Text,
} from "../../core/index.ts";
import type { Being } from "../data/actors.ts";
import { traitRules } from "../character/modifiers.ts";
import { harnArmour, protectionFields, type Armour } from "../data/items.ts";
import type { Location } from "./locations.ts";
import { ASPECTS, MATERIALS, type Aspect } from "../data/vocabulary.ts";

/** Each material protects against each aspect by its own amount (HB-08). */
export const materialTable = table({
  id: "harnMaterials",
  certainty: "confirmed",
  key: "material",
  columns: { material: field.choice(MATERIALS, "harn.material"), ...protectionFields },
  rows: [
    { material: "cloth", blunt: 1, edge: 1, point: 1, fire: 1 },
    { material: "quilt", blunt: 5, edge: 3, point: 2, fire: 4 },
    { material: "leather", blunt: 2, edge: 4, point: 3, fire: 3 },
    { material: "kurbul", blunt: 4, edge: 5, point: 4, fire: 3 },
    { material: "ring", blunt: 3, edge: 6, point: 4, fire: 3 },
    { material: "mail", blunt: 2, edge: 8, point: 5, fire: 1 },
    { material: "scale", blunt: 5, edge: 9, point: 4, fire: 5 },
    { material: "plate", blunt: 6, edge: 10, point: 6, fire: 2 },
  ],
});

export type Protection = Record<Aspect, number>;

/** HC-04: quality shifts all four protections, and none goes below 0. */
export function protectionOf({ system }: Pick<Armour, "system">, settings: Settings): Protection {
  const base = settings.rows(materialTable).find(({ material }) => material === system.material) ?? system.protection;
  const shifted = (value: number) => Math.max(0, value + system.quality);
  return { blunt: shifted(base.blunt), edge: shifted(base.edge), point: shifted(base.point), fire: shifted(base.fire) };
}

const UNPROTECTED: Protection = { blunt: 0, edge: 0, point: 0, fire: 0 };

const together = (a: Protection, b: Protection): Protection => ({
  blunt: a.blunt + b.blunt,
  edge: a.edge + b.edge,
  point: a.point + b.point,
  fire: a.fire + b.fire,
});

interface Layer {
  id: string;
  label: Text;
  protection: Protection;
}

export const isWorn = (actor: Being, piece: Armour): boolean => piece.system.worn && isCarried(actor, piece);

const wornOver = derivation((actor: Being) => {
  const layers = new Map<Location["part"], Layer[]>();
  for (const piece of harnArmour.of(actor)) {
    const { quantity, covers } = piece.system;
    if (!quantity || !isWorn(actor, piece)) continue;
    const layer = { id: piece.id, label: piece.name, protection: protectionOf(piece, actor.settings) };
    for (const part of covers) {
      const over = layers.get(part);
      if (!over) layers.set(part, [layer]);
      else if (!over.includes(layer)) over.push(layer);
    }
  }
  return layers;
});

const naturalAt = (actor: Being, { armour }: Location): Protection => together(armour, actor.system.naturalArmour);

/** Protection from magic or a trait, which covers the whole body. */
const wardsOn = derivation((actor: Being): Layer[] =>
  ASPECTS.flatMap((aspect) =>
    traitRules(actor)
      .terms(["armour", `armour:${aspect}`])
      .filter(({ off }) => !off)
      .map(({ id, label, value }) => ({ id, label, protection: { ...UNPROTECTED, [aspect]: value } })),
  ),
);

const layersAt = (actor: Being, { part }: Location): Layer[] => [
  ...(wornOver(actor).get(part) ?? []),
  ...wardsOn(actor),
];

/** HB-08: every worn layer over a location adds its protection. */
export const armourAt = (actor: Being, location: Location): Protection =>
  layersAt(actor, location).reduce((all, { protection }) => together(all, protection), naturalAt(actor, location));

export const armourBreakdown = (actor: Being, location: Location, aspect: Aspect): Breakdown =>
  sum([
    term("natural", t("harn.field.naturalArmour"), naturalAt(actor, location)[aspect], "harn-armour"),
    ...layersAt(actor, location).map(({ id, label, protection }) => term(id, label, protection[aspect], "harn-armour")),
  ]);
