import { joined, term, type ActorView, type Term } from "../../core/index.ts";
import { harpTattoo, type HeldSpell } from "./types.ts";

/** A spell's PP with these takes of its scaling options. */
export const scaledPp = ({ spell, takes }: Pick<HeldSpell, "spell" | "takes">): number =>
  spell.scaling.reduce((total, option, index) => total + option.pp * (takes[index] ?? 0), spell.pp);

/** HP-31: a tattoo costs twice its spell's PP. */
export const tattooDp = (pp: number): number => 2 * pp;

/** The DP spent on tattoos. HP-32: none are spent on one that is spoiled or unfinished. */
export const magicDp = (actor: ActorView): Term[] =>
  harpTattoo
    .of(actor)
    .filter(({ system }) => system.stage === "finished")
    .map(({ id, name, system }) =>
      term(`tattoo-${id}`, joined([name, system.spellName], ": "), tattooDp(scaledPp(system)), "HP-31"),
    );
