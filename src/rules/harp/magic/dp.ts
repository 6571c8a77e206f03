import { term, type ActorView, type Term } from "../../core/index.ts";
import { harpTattoo, type HeldSpell } from "./types.ts";

/** The PP of the spell in a rune or tattoo, with its scaling. */
export const heldPp = ({ spell, takes }: HeldSpell): number =>
  spell.scaling.reduce((total, option, index) => total + option.pp * (takes[index] ?? 0), spell.pp);

/** HP-31: a tattoo costs twice its spell's PP. */
export const tattooDp = (pp: number): number => 2 * pp;

/** The DP spent on tattoos. HP-32: none are spent on one that is spoiled or unfinished. */
export const magicDp = (actor: ActorView): Term[] =>
  harpTattoo
    .of(actor)
    .filter(({ system }) => system.stage === "finished")
    .map(({ id, name, system }) => term(`tattoo-${id}`, name, tattooDp(heldPp(system)), { source: "HP-31" }));
