import type { Reader } from "./reader.ts";

/** Every kind of file that can be imported. */
export const readers: readonly Reader[] = [];
