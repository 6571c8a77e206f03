// Fire, falls and the damage of a link: attacks that nobody makes.
import { formatAmount, rollAmount } from "../../../core/hazards/amounts.ts";
import { flameName } from "../../../core/hazards/fire.ts";
import { readAmount } from "../../../core/hazards/notation.ts";
import type { FallRules, FireRules, HazardRules } from "../../../core/hazards/rules.ts";
import {
  band,
  field,
  joined,
  refuse,
  rowOf,
  signed,
  sum,
  t,
  table,
  term,
  type Breakdown,
} from "../../../core/index.ts";
import { rollTotal } from "../../character/penalties.ts";
import { wornArmour } from "../../combat/armour.ts";
import { criticalOptions } from "../../combat/critical-tables.ts";
import { attackName, strike } from "../../combat/criticals.ts";
import { defenceTerms } from "../../combat/defence.ts";
import { HIT } from "../../combat/strikes.ts";
import { isFoe, type HarpActor } from "../../data/actors.ts";
import { criticalKey, criticalName } from "../../data/kinds.ts";
import { SIZES } from "../../data/vocabulary.ts";
import { woundEffect } from "../../health/wound-effects.ts";
import { chanceOfTotal, openEnded } from "../../skills/manoeuvre.ts";
import { skillOf, statRoll } from "../../skills/skills.ts";
import { fallTable, planHazard } from "../hazards.ts";
import { planManoeuvre } from "./rolls.ts";

const SOURCES = ["torch", "clothes", "bonfire", "house", "furnace"] as const;

export const fireTable = table({
  id: "harpFires",
  certainty: "house",
  key: "source",
  columns: {
    source: field.choice(SOURCES, "hazard.source", { label: "fireSource" }),
    size: field.choice(SIZES, "harp.size"),
  },
  rows: SOURCES.map((source, index) => ({ source, size: SIZES[index] ?? "huge" })),
});

/** A foe's armour is the part of its DB that is not Quickness. */
const armourOf = (actor: HarpActor): number =>
  isFoe(actor) ? Math.max(0, actor.system.db - actor.system.quickness) : (wornArmour(actor)?.db ?? 0);

const HEAT = { kind: "fall", critical: "heat" } as const;

function againstFire(actor: HarpActor): Breakdown {
  const armour = term("db-worn", t("harp.term.armour"), -armourOf(actor), "harp-fire-armour", { secret: actor.uuid });
  return sum([armour, ...defenceTerms(actor, HEAT).filter(({ off }) => !off)]);
}

/** CP-03: a Heat attack at OB 0, against armour and magic alone. */
export const fire: FireRules<HarpActor> = {
  flames: () => SOURCES.map((source) => ({ source, clings: source === "clothes" })),
  risk(actor) {
    const breakdown = againstFire(actor);
    return { breakdown, chance: chanceOfTotal(breakdown.total, HIT, 0), chanceLabel: t("harp.chance.harm") };
  },
  async burn(actor, source, dice) {
    const breakdown = againstFire(actor);
    const [roll, { size }] = [await openEnded(dice), rowOf(actor.settings, fireTable, source)];
    const { lines, results } = strike(actor.settings, { target: actor, roll, breakdown, size, threat: HEAT, blow: "" });
    return {
      checks: [{ label: flameName(source), roll, mode: "add", breakdown, needs: { value: HIT } }],
      lines: results.length ? lines : [{ text: t("harp.attack.noHarm") }],
      results,
    };
  },
  putOut: (context, out) => planManoeuvre(context, rollTotal(context.actor, statRoll(context.actor, "ag")), out),
};

const FEET_A_RANK = 2;

/** CP-04: Acrobatics takes 2 ft a rank off the fall, and deep water makes it one size less. */
export const fall: FallRules<HarpActor> = {
  unit: "ft",
  landings: ["ground", "water"],
  plan({ actor, ask, newId }, height, landing) {
    const { name, ranks } = skillOf(actor, "acrobatics-tumbling");
    const tumbled =
      ranks > 0 && ask.flag("tumbled", t("harp.hazard.tumbled", { skill: name, feet: ranks * FEET_A_RANK }));
    const feet = height - (tumbled ? ranks * FEET_A_RANK : 0);
    const step = SIZES.indexOf(band(actor.settings.rows(fallTable), feet).size) - Number(landing === "water");
    const size = feet > 0 && SIZES[step];
    if (!size)
      return {
        confirm: t("dialog.confirm"),
        resolve: () => ({ verdict: { label: t("hazard.unhurt"), tone: "good" } }),
      };
    const met = { kind: "fall", size, critical: "impact" } as const;
    return { subtitle: attackName(met), ...planHazard(actor, ask, met, newId) };
  },
};

/** Reads hits, as in "2d10", or an attack, as in "medium heat +20". */
export const damage: HazardRules<HarpActor>["damage"] = (text) => {
  const typed = text.toLowerCase().trim();
  const hits = readAmount(typed.replace(/\s*hits?$/, ""));
  if (hits)
    return {
      label: t("harp.hazard.hits", { amount: formatAmount(hits) }),
      plan: ({ actor }) => ({
        async resolve(dice) {
          const { total, checks } = await rollAmount(dice, hits, t("harp.field.hits"));
          return { checks, results: [woundEffect.on(actor, { hits: total })] };
        },
      }),
    };
  const [, word, kind = "", sign = "", digits = "0"] =
    /^(\w+)\s+([\p{L} ]+?)(?:\s*([+-])\s*(\d{1,3}))?$/u.exec(typed) ?? [];
  const size = SIZES.find((it) => it === word) ?? refuse(t("harp.hazard.notDamage"));
  const [critical, ob] = [criticalKey(kind), Number(`${sign}${digits}`)];
  return {
    label: joined([attackName({ size, critical }), ob && signed(ob)], " "),
    plan({ actor, ask, newId }) {
      if (!criticalOptions(actor.settings).some(({ value }) => value === critical))
        refuse(t("harp.hazard.noCritical", { name: criticalName(critical) }));
      return planHazard(
        actor,
        ask,
        { kind: "missile", size, critical, ob: term("trap", t("harp.hazard.trap"), ob, "harp-trap") },
        newId,
      );
    },
  };
};
