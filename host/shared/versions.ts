/** Compares dotted versions part by part: numbers as numbers, anything else as text. */
export function isNewerVersion(version: string | number, than: string | number): boolean {
  const others = String(than).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const other = others[index];
    if (other === undefined) return true;
    if (part !== other) return Number.isNaN(Number(part) - Number(other)) ? part > other : Number(part) > Number(other);
  }
  return false;
}
