import { perform } from "./actions/perform.ts";

export function registerApi(): void {
  Object.assign(game, { triskele: { perform } });
}
