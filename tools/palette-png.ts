/** Brings a screenshot down to 256 colours, which makes its file about a third of the size. */
import { crc32, deflateSync, inflateSync } from "node:zlib";

function paeth(left: number, up: number, corner: number): number {
  const guess = left + up - corner;
  return [left, up, corner].reduce((best, it) => (Math.abs(guess - it) < Math.abs(guess - best) ? it : best));
}

/** Each pixel as 0xRRGGBB. It reads what Chromium writes: 8 bits of RGB or RGBA, not interlaced. */
function pixelsOf(png: Buffer, width: number, height: number): number[] {
  const chunks: Buffer[] = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12)
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  const data = inflateSync(Buffer.concat(chunks));
  const size = png[25] === 6 ? 4 : 3;
  const stride = width * size + 1;
  const pixels: number[] = [];
  for (let row = 0; row < height * stride; row += stride) {
    const filter = data[row];
    for (let x = 1; x < stride; x++) {
      const at = row + x;
      const [left = 0, up = 0, corner = 0] =
        x > size ? [data[at - size], data[at - stride], data[at - stride - size]] : [0, data[at - stride]];
      const predicted = filter === 4 ? paeth(left, up, corner) : [0, left, up, (left + up) >> 1][filter ?? 0];
      data[at] = (data[at] ?? 0) + (predicted ?? 0);
    }
    for (let x = 0; x < width; x++) pixels.push(data.readUIntBE(row + 1 + x * size, 3));
  }
  return pixels;
}

const channels = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];

const distance = (a: number, b: number): number =>
  ((a >> 16) - (b >> 16)) ** 2 + (((a >> 8) & 255) - ((b >> 8) & 255)) ** 2 + ((a & 255) - (b & 255)) ** 2;

/** Adds, again and again, the colour whose pixels are worst served so far. */
function paletteFor(pixels: readonly number[]): { palette: number[]; indexes: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const colours = [...counts].map(([colour, count]) => ({ colour, count, index: 0, error: Infinity }));
  const palette: number[] = [];
  while (palette.length < Math.min(256, colours.length)) {
    const { colour } = colours.reduce((worst, it) => (it.count * it.error > worst.count * worst.error ? it : worst));
    for (const it of colours) {
      const error = distance(colour, it.colour);
      if (error < it.error) Object.assign(it, { error, index: palette.length });
    }
    palette.push(colour);
  }
  return { palette, indexes: new Map(colours.map(({ colour, index }) => [colour, index])) };
}

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

export function palettePng(png: Buffer): Buffer {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const pixels = pixelsOf(png, width, height);
  const { palette, indexes } = paletteFor(pixels);
  // Each row starts with a 0, for "not filtered".
  const rows = Buffer.alloc((width + 1) * height);
  for (const [at, colour] of pixels.entries()) rows[at + Math.floor(at / width) + 1] = indexes.get(colour) ?? 0;
  return Buffer.concat([
    png.subarray(0, 8),
    chunk("IHDR", Buffer.concat([png.subarray(16, 24), Buffer.from([8, 3, 0, 0, 0])])),
    chunk("PLTE", Buffer.from(palette.flatMap(channels))),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
