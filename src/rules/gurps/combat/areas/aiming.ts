// The part of an attack that differs where it explodes or covers an area: where it is aimed, and where it lands (CG-08).
import { areaText, coversArea, t, term, together } from "../../../core/index.ts";
import type { Ask, Dice, Line, Outcome, Term, Text } from "../../../core/index.ts";
import { isPerson, type Attack, type Person } from "../../character/character.ts";
import type { Rolled } from "../../skills/success.ts";
import type { Blow } from "../blow.ts";
import { byHandText } from "../weapons/by-hand.ts";
import { areaOf, blastOf, scatter } from "./blast.ts";
import { askWarning, goOff, IN_YARDS } from "./going-off.ts";
import { spreads } from "./spreading.ts";

const AT_A_SPOT = 4;

export interface Spread {
  /** Whom it must strike. An attack on a spot has nobody. */
  target: Person | undefined;
  /** For the questions about the shot, which then take the range to the spot. */
  ask: Ask;
  term: Term | undefined;
  label: Text;
  notes: Line[];
  follow(dice: Dice, blow: Blow, rolled: Rolled): Promise<Outcome>;
}

/** Nothing, for an attack that hurts only its target. */
export function askSpread(ask: Ask, actor: Person, { mode, damage, range }: Attack): Spread | undefined {
  if (!spreads(mode)) return undefined;
  const directed = mode.area.shape === "cone" || mode.area.shape === "line";
  // A cone with no length of its own goes as far as the attack does.
  const whole = directed ? { ...mode.area, size: mode.area.size || range.max } : mode.area;
  const blastFor = (blow: Partial<Blow>) => blastOf(blow, mode.damageType, whole, directed ? range.half : 0);
  const found = ask.area(areaOf(blastFor(damage)), isPerson, { ...IN_YARDS, from: actor });
  const { centre } = found;
  const strikes = centre && centre.uuid !== actor.uuid && !coversArea(whole);
  const direct =
    strikes && ask.flag("direct", t("gurps.area.strike", { name: centre.name }), { initial: !mode.thrown });
  const target = direct || directed ? centre : undefined;
  const warning = askWarning(ask, found.caught, true);
  let yards = found.range;
  const measured = () => ask.number("distance", t("ask.range.yd"), { initial: found.range, min: 0, fraction: true });
  return {
    target,
    ask: { ...ask, distance: () => (yards = found.range === undefined ? ask.distance(centre, "yd") : measured()) },
    term: target || directed ? undefined : term("spot", t("gurps.area.spot"), AT_A_SPOT, "gurps-spot"),
    label: areaText(found.area, "yd"),
    notes: found.notes,
    async follow(dice, blow, { success, margin }) {
      // An explosion is as strong at any range, and a cone is halved for each victim by their own.
      const blast = blastFor({ ...blow, hits: 1, halved: blow.halved && !directed && !blastFor(blow).explosive });
      if (success) {
        const verdict = { label: t("gurps.attack.hit"), tone: "good" } as const;
        const struck = direct ? centre.uuid : "";
        const more = byHandText(blow.hits > 1 ? [t("gurps.area.moreShots", { hits: blow.hits })] : []);
        return together(
          { verdict, lines: more ? [{ text: more }] : [] },
          await goOff(dice, actor, { ...blast, struck }, found, warning),
        );
      }
      const off = await scatter(dice, Math.abs(margin), yards);
      return together(off.outcome, await goOff(dice, actor, blast, found.scattered(off.yards, off.direction), warning));
    },
  };
}
