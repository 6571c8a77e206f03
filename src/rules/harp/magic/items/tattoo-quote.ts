import {
  duration,
  formatMoney,
  HOUR,
  houseRule,
  MINUTE,
  sum,
  t,
  term,
  type Breakdown,
  type Plan,
  type Text,
} from "../../../core/index.ts";
import { isCharacter, isFoe, type HarpActor } from "../../data/actors.ts";
import { dpBudget } from "../../advancement/development.ts";
import { COINS, GOLD } from "../../data/vocabulary.ts";
import { scaledPp, tattooDp } from "../dp.ts";
import { harpTattoo, type Tattoo } from "../types.ts";

/** What a tattoo costs its bearer. The base game has no answer, so it has no switch. */
export const holdingTattoos = houseRule("HP-31", { fixed: true });

/** How a tattoo is made. The base game has no answer, so it has no switch. */
export const makingTattoos = houseRule("HP-32", { fixed: true });

const IMBUE_PP = 12;
const FREE_DP = 5;
const FOREIGN_INK = 10;
const MINUTES_A_PP = 5;
/** A tattoo can be used so many times a day (HP-31). */
export const TATTOO_USES = 3;

/** All that making a tattoo takes (HP-32). Money is in silver pieces, as everywhere. */
export interface Quote {
  pp: number;
  dp: number;
  ink: number;
  inkHours: number;
  imbue: Breakdown;
  minutes: number;
  imprints: number;
  seal: number;
  price: Breakdown;
}

/** HP-32: all that a tattoo of a spell with this many PP takes. `own` is a tattoo that the imbuer inked. */
export function quote(pp: number, own: boolean): Quote {
  const dp = tattooDp(pp);
  const imbue = sum([
    term("base", t("harp.tattoo.imbueBase"), IMBUE_PP, "harp-imbue"),
    term("dp", t("harp.tattoo.imbueDp", { dp }), Math.max(0, dp - FREE_DP), "HP-32"),
    !own && term("foreign", t("harp.tattoo.foreignInk"), FOREIGN_INK, "HP-32"),
  ]);
  const imprints = 1 + 2 * imbue.total;
  const scaling = Math.max(1, imbue.total - IMBUE_PP);
  const price = sum([
    term("work", t("harp.tattoo.work", { scaling, imprints }), 25 * scaling * imprints, "harp-tattoo-work"),
    term("ink", t("harp.tattoo.inkGold"), dp, "harp-tattoo-ink"),
  ]);
  const minutes = MINUTES_A_PP * imbue.total;
  return { pp, dp, ink: dp * GOLD, inkHours: pp, imbue, minutes, imprints, seal: own ? -20 : -40, price };
}

/** A quote's price is summed in gold pieces. */
export const priceOf = ({ price }: Quote): number => price.total * GOLD;

type Design = Pick<Tattoo, "system">;

/** Who inks and who imbues: the bearer, where nobody else is named. */
export const workersOf = ({ system }: Design, bearer = "") => ({
  inker: system.inker || bearer,
  imbuer: system.imbuer || bearer,
});

export function quoteFor(tattoo: Design, bearer?: string): Quote {
  const { inker, imbuer } = workersOf(tattoo, bearer);
  return quote(scaledPp(tattoo.system), inker === imbuer);
}

export const quoteFigures = (it: Quote): NonNullable<Plan["figures"]> => [
  { label: t("harp.tattoo.dp"), value: it.dp },
  { label: t("harp.tattoo.ink"), value: formatMoney(it.ink, COINS) },
  { label: t("harp.tattoo.inking"), value: duration(it.inkHours * HOUR) },
  { label: t("harp.tattoo.imbuePp"), value: it.imbue.total, breakdown: it.imbue },
  { label: t("harp.tattoo.eachCasting"), value: duration(it.minutes * MINUTE) },
  { label: t("harp.field.magic.imprints"), value: it.imprints },
  { label: t("harp.tattoo.seal"), value: it.seal },
  { label: t("harp.tattoo.price"), value: formatMoney(priceOf(it), COINS), breakdown: it.price },
];

/** HP-31: the DP of every tattoo that has been inked, spoiled ones too, against the Constitution stat. */
export function skinOf(actor: HarpActor): { used: Breakdown; limit: number } {
  const inked = harpTattoo.of(actor).filter(({ system }) => system.stage !== "design");
  return {
    used: sum(inked.map(({ id, system }) => term(id, system.spellName, tattooDp(scaledPp(system)), "harp-skin"))),
    limit: isFoe(actor) ? actor.system.constitution : actor.system.stats.co,
  };
}

/** Why a bearer cannot take this design. */
export function designBlockers(bearer: HarpActor, { system }: Design): (Text | false)[] {
  const { used, limit } = skinOf(bearer);
  const dp = tattooDp(scaledPp(system));
  return [
    !system.spell.blood && t("harp.tattoo.notEligible", { spell: system.spellName }),
    used.total + dp > limit && t("harp.tattoo.pastLimit", { name: bearer.name, dp, used: used.total, limit }),
  ];
}

/** HP-31: the DP are spent when the tattoo is finished, so they must be there by then. */
export function dpBlocker(bearer: HarpActor, dp: number): Text | undefined {
  const left = isCharacter(bearer) && !bearer.system.fromPaper ? dpBudget(bearer).left : Infinity;
  return dp > left ? t("harp.tattoo.noDp", { name: bearer.name, dp, left }) : undefined;
}
