/**
 * People in profile, for the callings that the game-icons set has no figure of. `bust-tricorn` is a sitter alone, and
 * `bust-tricorn--musket` has that icon beside it as the sign of a trade. Each faces right, in a square of 512.
 */
import { CUT_OUT } from "./picture-frames.ts";

/** A shape, parted by a gap from what is under it. */
const piece = (path: string): string => `<path d="${path}"/>`;
/** A line that is cut out of what is under it. */
const cut = (path: string): string => `<path d="${path}" fill="none" stroke-width="7"/>`;
const ball = (x: number, y: number, radius: number): string => `<circle cx="${x}" cy="${y}" r="${radius}"/>`;
const balls = (radius: number, ...centres: [x: number, y: number][]): string =>
  centres.map(([x, y]) => ball(x, y, radius)).join("");

const EYE = `<path d="M292 197q11-9 21 0q-9 7-21 0z" fill="${CUT_OUT}" stroke="none"/>` + cut("M289 181q13-7 27-1");

const MAN =
  piece(
    "M250 96c40 0 68 22 76 56 3 14 5 26 1 38l25 48c2 6-4 10-18 13-1 5 4 11 4 15l-8 5 5 6c-1 6-7 8-7 13 4 12 2 24-12 27-12 2-26-1-32 5-4 12-2 24 4 36l-40 60-72-62c20-26 22-54 12-74-22-26-32-54-30-86 4-60 38-100 92-100z",
  ) + EYE;
const WOMAN =
  piece(
    "M250 100c38 0 66 22 73 54 3 14 3 26 1 38 4 14 13 28 19 39 2 6-4 10-14 13 0 6 4 10 5 15l-8 5 5 6c-1 6-7 7-8 12 2 11 0 21-12 23-14 2-28-3-36 4-8 20-6 44 6 64l30 60-170-20c40-34 66-66 56-124-24-26-39-58-37-92 4-58 38-97 90-97z",
  ) + EYE;

const SHOULDERS = "c26 26 48 62 54 108-70-22-160 30-256 0 10-56 52-98 94-126";
const COAT =
  piece(`M290 366${SHOULDERS}z`) +
  piece("M196 318c30 18 60 22 88 16l8 26c22 8 36 30 34 58l-16-6 2 22c-22-30-80-62-124-88z") +
  piece("M188 312c30 28 62 52 84 86l-18 6 34 58c-50-30-94-68-122-108z");
const UNIFORM =
  COAT + piece("M116 408c16-22 62-22 82 2l2 42h-88z") + cut("M116 420h82M134 422v30M156 422v30M178 422v30");
const SHIRT =
  piece(`M290 366${SHOULDERS}z`) + piece("M188 326c32 22 66 28 98 22l26 10-10 12 20 44-36-26c-40 0-80-16-110-38z");
const TUNIC = piece(`M290 366${SHOULDERS}z`) + cut("M168 366c40 34 92 44 138 26");
const CLOAK =
  piece(`M290 366${SHOULDERS}z`) + piece("M186 326c30 24 68 32 102 26l12 34c-50 12-106-2-142-26z") + ball(282, 392, 15);
const GOWN =
  piece("M172 376c30 36 80 50 128 30 24 18 38 40 42 68-70-22-150 30-240 0 8-40 34-72 70-98z") +
  cut("M150 400c40 42 108 56 168 28") +
  cut("M200 344q34 22 74 14");

const HAIR = piece(
  "M318 136c-10-30-36-46-70-46-60 0-96 44-98 106 0 36 12 68 36 98 20-10 30-30 32-56 10-18 26-18 36-4 4-30 14-52 26-74 10-14 22-22 38-24z",
);
const QUEUE =
  piece("M170 286c-30 22-44 56-38 96 24-18 44-48 54-84z") +
  HAIR +
  piece("M174 290l-48-22 4 46zM174 290l-4 48 34-18z") +
  piece("M208 196h44a13 13 0 0 1 0 26h-44a13 13 0 0 1 0-26zM204 226h42a13 13 0 0 1 0 26h-42a13 13 0 0 1 0-26z");
const LOCKS =
  piece(
    "M320 140c-10-34-38-52-72-52-62 0-98 46-100 110-2 50-4 90-26 132 40 14 80 6 108-22 16-26 22-60 30-94 8-34 28-62 60-74z",
  ) + cut("M226 170c-4 50-14 96-40 134M190 170c-4 46-8 86-26 124");
const PILED =
  piece("M176 270c-26 30-8 52-28 88 40-4 52-44 54-76z") +
  piece("M320 146c14-56-22-112-88-114-66 0-108 52-100 126 4 50 26 94 62 128 20-16 30-40 38-62 26-14 36-62 88-78z") +
  cut("M288 128c-10-40-36-62-72-66M254 160c-8-44-36-70-76-72M224 200c-10-40-32-64-66-70") +
  ball(244, 254, 8);
const BUN = ball(146, 168, 44) + HAIR + cut("M286 122c-40 4-76 30-100 64M256 170c-26 8-48 24-64 46");
const BRAID = balls(21, [170, 384], [174, 350], [180, 316], [184, 282]) + HAIR + cut("M286 122c-46 16-82 60-96 124");
const WIG =
  piece(
    "M322 142c-2-42-34-66-76-66-66 0-104 50-104 120 0 60-16 110-14 170 40 22 92 22 126 4 8-60 2-110 10-160 6-32 26-58 58-68z",
  ) +
  [150, 186, 222, 258, 294, 330]
    .map((y, row) => cut(`M${156 - row * 4} ${y}q14 16 30 2q16 16 32 0q16 14 30-2`))
    .join("");
const BEARD = piece("M250 226c14 26 44 40 70 28l20 6 2 12-22 4 18 10c10 26 6 56-12 82-44-10-84-56-88-112z");

const TRICORN =
  piece("M178 124c0-44 30-68 72-68s68 24 70 64z") +
  piece("M104 122c30-4 50-24 72-54 40 44 120 58 212 38-14 30-40 46-70 52-60-4-110 6-160 22-20-14-40-34-54-58z") +
  cut("M126 132c22-8 38-22 52-38 40 36 106 46 176 34");
const COCKADE = ball(196, 128, 15);
const BICORNE =
  piece("M232 70c-14-26-8-50 12-66 20 20 22 44 10 68z") +
  piece("M84 184c44-16 60-122 158-126 90 0 106 88 164 104-40 10-70 0-100-4-70-4-140 34-222 26z") +
  ball(244, 104, 20) +
  cut("M244 124v32");
const MITRE =
  piece("M154 186c10-60 60-130 128-172 34 40 48 92 46 146-60-6-120 4-174 26z") +
  cut("M160 160c54-22 108-30 166-24M274 30c-8 34-10 70-8 100") +
  ball(284, 16, 13);
const BRIMMED =
  piece("M172 140l10-72c36-18 82-20 120-6l14 66z") +
  piece("M96 186c50-50 200-84 298-52-2 14-20 18-60 18-80 0-150 14-238 34z") +
  cut("M180 116c40-14 84-18 128-12");
const KNIT =
  piece("M322 140c-4-50-50-80-104-70-50 10-90 50-104 110l22 8 20-16z") +
  ball(120, 196, 17) +
  piece("M150 178c50-30 116-46 174-46l5 30c-60 0-122 16-174 46z");
const KERCHIEF =
  piece("M160 208l-58 10 20 22zM160 208l-34 62 30-6z") +
  piece("M328 158c-6-44-38-70-80-70-62 0-98 48-96 122 56-32 114-50 176-52z") +
  ball(152, 212, 14);
const FUR =
  piece("M150 180c-34 30-44 80-28 126 30-30 46-72 48-116z") +
  cut("M126 226l36 14M120 262l30 12") +
  piece(
    "M146 196l-6-30 8-12-4-26 14-12 4-24 22-6 14-18 24 4 22-10 22 10 26-2 12 18 20 10 2 22 8 14-4 26c-62-4-126 8-184 36z",
  );
const MOBCAP =
  piece("M300 112c-10-42-60-62-110-46-56 18-78 80-54 134l44 40z") +
  balls(19, [180, 236], [196, 206], [214, 180], [236, 156], [262, 138], [290, 126], [314, 124]);
const PLUME = piece("M236 76c-30-52-100-70-156-30 30 0 44 8 54 18-24 6-40 22-48 46 46-26 96-30 150-34z");
const HOOD =
  piece(
    "M344 150c-20-46-56-74-106-72-50 2-80 34-98 74l-48 92 52-16c0 40 8 70 22 100-26 20-46 44-58 72 70 32 150 30 212 0l-34-58c-40-30-50-80-36-126 12-36 46-62 94-66z",
  ) + cut("M170 332c36 20 76 26 114 18M312 128c-74 22-104 100-76 176");
const FEATHERED =
  piece("M226 116c-30-50-76-78-130-80 14 50 54 84 110 98z") +
  piece("M156 160c10-50 46-88 90-90 40 14 70 44 92 76z") +
  piece("M138 132c60 22 150 20 244 14-60 22-150 34-228 58z");
const FLAT =
  piece("M130 150c-6-50 70-84 140-84 50 0 80 22 72 54l-160 50z") +
  piece("M152 168c50-28 116-42 174-40l4 28c-58 0-122 14-174 42z");
const POINTED =
  piece("M172 146c20-50 24-90-22-134 80 6 130 56 160 116z") +
  piece("M100 192c50-50 196-88 294-56-2 14-20 18-60 18-80 0-148 18-234 38z");
const MAIL =
  piece("M280 150l-124 24c-6 50 6 100 22 144l-32 56c50 30 116 36 164 14l-20-66c-36-20-44-100-10-172z") +
  cut("M176 230h62M184 266h58M192 302h62M180 340h96");
const KETTLE =
  piece("M160 156c0-56 36-90 84-90s80 30 82 76z") + piece("M108 206l48-56 170-16 52 38c-90-8-180 4-270 34z");
const NASAL =
  piece("M150 190c0-66 40-118 94-146 50 24 82 66 86 116z") +
  piece("M148 180l182-30 18 66-14 4-14-42-168 30z") +
  cut("M244 56v104");

const HORSE =
  piece("M214 128c-40 6-70 30-84 62l20-2c-30 26-48 60-52 100l20-12c-22 40-30 84-24 130l16-16-8 60 120-60z") +
  piece(
    "M124 470c-8-110 8-240 86-320l4-72 38 48 20-40 12 52c38 22 68 82 128 162 12 20-2 50-28 52-24 2-38-16-54-30-30 0-52-14-66-32 0 60 38 120 68 180-70-20-140 26-208 0z",
  ) +
  cut("M236 160c-8 50 6 100 28 130M236 164l50-18M370 250l-44 68M244 232l104 52M392 310v10") +
  `<circle cx="300" cy="204" r="10" fill="${CUT_OUT}" stroke="none"/>`;

const SITTERS: Record<string, string> = {
  queue: MAN + COAT + QUEUE,
  tricorn: MAN + COAT + QUEUE + TRICORN,
  soldier: MAN + UNIFORM + QUEUE + TRICORN + COCKADE,
  officer: MAN + UNIFORM + QUEUE + BICORNE,
  grenadier: MAN + UNIFORM + QUEUE + MITRE,
  captain: MAN + UNIFORM + LOCKS + BEARD + PLUME + TRICORN,
  judge: MAN + COAT + WIG,
  brimmed: MAN + CLOAK + LOCKS + BRIMMED,
  sailor: MAN + SHIRT + HAIR + KNIT,
  whaler: MAN + SHIRT + HAIR + BEARD + KNIT,
  kerchief: MAN + SHIRT + HAIR + KERCHIEF,
  trapper: MAN + CLOAK + HAIR + BEARD + FUR,
  cropped: MAN + SHIRT + HAIR,
  bearded: MAN + TUNIC + HAIR + BEARD,
  locks: MAN + CLOAK + LOCKS,
  hooded: MAN + TUNIC + HOOD,
  feathered: MAN + TUNIC + LOCKS + FEATHERED,
  burgher: MAN + CLOAK + LOCKS + FLAT,
  wizard: MAN + CLOAK + LOCKS + BEARD + POINTED,
  kettle: MAN + TUNIC + MAIL + KETTLE,
  helmed: MAN + TUNIC + MAIL + NASAL,
  raider: MAN + CLOAK + LOCKS + BEARD + NASAL,
  lady: WOMAN + GOWN + PILED,
  bun: WOMAN + COAT + BUN,
  braid: WOMAN + CLOAK + BRAID,
  mobcap: WOMAN + GOWN + HAIR + MOBCAP,
  amazon: WOMAN + UNIFORM + BRAID + PLUME + TRICORN + COCKADE,
  hatted: WOMAN + GOWN + BUN + PLUME + BRIMMED,
  cloaked: WOMAN + TUNIC + HOOD,
  horse: HORSE,
};

const sitters = Object.keys(SITTERS);

/** The glyph of this name, if it is a bust's. */
export function bust(name: string, glyphOf: (icon: string) => string): string | undefined {
  const [, sitter = "", sign] = /^bust-(\w+)(?:--(.+))?$/.exec(name) ?? [];
  if (!sitter) return undefined;
  if (!Object.hasOwn(SITTERS, sitter))
    throw new Error(`No bust is called "${sitter}". There are ${sitters.join(", ")}`);
  const figure = `<g transform="translate(${sign ? -44 : -14} -32) scale(1.12)">${SITTERS[sitter]}</g>`;
  const seal = sign
    ? `<circle cx="378" cy="396" r="92" stroke-width="22"/><g color="${CUT_OUT}" stroke="none" transform="translate(311 329) scale(.26)">${glyphOf(sign)}</g>`
    : "";
  const paint = `fill="currentColor" stroke="${CUT_OUT}" stroke-width="13" stroke-linejoin="round" stroke-linecap="round" paint-order="stroke"`;
  return `<g transform="translate(-28 -28) scale(1.11)" ${paint}>${figure}${seal}</g>`;
}
