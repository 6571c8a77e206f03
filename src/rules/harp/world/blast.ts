import { action, areaText, askShape, joined, needingTargets, optionsOf, rowOf, t, term } from "../../core/index.ts";
import { areaOutcome, askVictims, chanceAgainst, reachOf, ringsOf } from "../combat/areas.ts";
import { criticalOptions } from "../combat/critical-tables.ts";
import { attackName } from "../combat/criticals.ts";
import { sizeTable } from "../combat/strikes.ts";
import { isHarp } from "../data/actors.ts";
import { SIZES } from "../data/vocabulary.ts";
import { openEnded } from "../skills/manoeuvre.ts";

/** A trap or an explosion that attacks an area with a trap's OB, and cannot be fumbled (CP-08). */
export const blast = action({
  id: "harp.blast",
  hazard: { label: t("area.blast"), icon: "explosion" },
  by: isHarp,
  remember: true,
  plan({ actor, ask, newId }) {
    const { settings } = actor;
    const size = ask.choice("size", t("harp.field.size"), optionsOf(SIZES, "harp.size"), { initial: "medium" });
    const critical = ask.choice("critical", t("harp.field.critical"), criticalOptions(settings), { initial: "impact" });
    const area = askShape(ask, "ft", 10);
    const fades = area.shape === "burst" && ask.flag("fades", t("harp.field.fades"), { initial: true });
    const volley = { size, critical, spell: false, aimed: false, fades: fades ? area.size : 0 };
    const found = ask.area(ringsOf(area, volley), isHarp, { ...reachOf(volley), near: actor });
    const victims = askVictims(ask, actor, volley, found.caught);
    const breakdown = ask.terms([
      term("trap", t("harp.hazard.trap"), rowOf(settings, sizeTable, size).trap, "harp-trap"),
    ]);
    return {
      title: t("area.blast"),
      subtitle: joined([attackName(volley), areaText(area, "ft")], " · "),
      breakdown,
      ...chanceAgainst(victims, breakdown.total, 0),
      ...needingTargets(found),
      resolve: async (dice) =>
        areaOutcome(actor, { volley, victims, found }, { roll: await openEnded(dice), breakdown }, newId),
    };
  },
});
