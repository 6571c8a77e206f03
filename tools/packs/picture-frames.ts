/** How a glyph is coloured and framed. Each picture brings its own ground, so that it reads on any page or map. */

interface Palette {
  /** The colour of the glyph. */
  ink: string;
  /** The colour of the frame. */
  trim: string;
  /** The light and the dark of each family's ground. */
  grounds: Record<string, readonly [string, string]>;
}

const PLAIN: Palette = { ink: "#f6efdf", trim: "#c9b88e", grounds: {} };
const SLATE = ["#514c47", "#26221f"] as const;

/** HARP's are brass on enamel, Hârn's the pigments of a painted initial, and Arcanum's woodcuts on tinted paper. */
const PALETTES: Record<string, Palette> = {
  harp: {
    ink: "#f8e7b4",
    trim: "#c9a24b",
    grounds: {
      skill: ["#1f7075", "#0b3438"],
      gear: ["#6d5630", "#2e2210"],
      magic: ["#4b4a9c", "#1b1947"],
      trait: ["#3a7146", "#15341f"],
      character: ["#257f83", "#092a2e"],
      foe: ["#8a3530", "#2a0d10"],
    },
  },
  harn: {
    ink: "#f8ecd0",
    trim: "#d9b872",
    grounds: {
      skill: ["#8c2f25", "#681d17"],
      gear: ["#6a5138", "#493521"],
      magic: ["#33538a", "#213962"],
      trait: ["#4a6a3e", "#314a29"],
      character: ["#3a5d96", "#1a2d52"],
      foe: ["#93302a", "#4a120f"],
    },
  },
  gurps: {
    ink: "#1b1917",
    trim: "#1b1917",
    grounds: {
      skill: ["#f3eddc", "#ddd3ba"],
      gear: ["#ecd9ac", "#d5bb83"],
      magic: ["#cfe0e8", "#a3bfd0"],
      trait: ["#dde2c6", "#bec79e"],
      character: ["#f7f1e0", "#d5c8a6"],
      foe: ["#f2d6c2", "#d59478"],
    },
  },
};

const square = (inset: number, paint: string): string =>
  `<rect x="${inset}" y="${inset}" width="${512 - 2 * inset}" height="${512 - 2 * inset}" ${paint}/>`;
const disc = (radius: number, paint: string): string => `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;
const stroke = (colour: string, width: number): string => `fill="none" stroke="${colour}" stroke-width="${width}"`;
const scaled = (glyph: string, by: number): string =>
  `<g transform="translate(256 256) scale(${by}) translate(-256 -256)">${glyph}</g>`;

/** In a glyph, stands for the colour of its ground. */
export const CUT_OUT = "cut-out";

const GROUND = 'fill="url(#g)"';
const RAYS = disc(190, `${stroke("currentColor", 380)} stroke-dasharray="12.4 20.76" opacity=".07"`);

const FRAMES: Record<string, (glyph: string, trim: string) => string> = {
  icons: (glyph) => disc(256, GROUND) + scaled(glyph, 0.74),
  pictures: (glyph, trim) => square(0, GROUND) + square(0, `${stroke(trim, 28)} opacity=".55"`) + scaled(glyph, 0.82),
  portraits: (glyph) => square(0, GROUND) + RAYS + scaled(glyph, 0.8),
  // The black rim shows on a white map, and the pale ring inside it on a black one.
  tokens: (glyph, trim) =>
    disc(254, 'fill="#0e0c0b"') +
    disc(242, 'fill="#f6efdf"') +
    disc(228, `fill="${trim}"`) +
    disc(214, GROUND) +
    scaled(glyph, 0.63),
};

/** A whole SVG file. It has a size of its own, without which Firefox cannot put it on the canvas. */
export function drawn(
  glyph: string,
  { frame, game = "", family = "" }: { frame: string; game?: string; family?: string },
): string {
  const { ink, trim, grounds } = PALETTES[game] ?? PLAIN;
  const [light, dark] = grounds[family] ?? grounds.character ?? SLATE;
  const ground = `<radialGradient id="g" cy=".38" r=".75"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`;
  const size = frame === "tokens" || frame === "portraits" ? 512 : 256;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 512 512" color="${ink}">${ground}${FRAMES[frame]!(glyph.replaceAll(CUT_OUT, light), trim)}</svg>\n`;
}
