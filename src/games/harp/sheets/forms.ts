import { t } from "../../../rules/core/index.ts";
import { formOf, rare, section, type ItemForms } from "../../../rules/core/view/item-forms.ts";
import { harpProfession, harpSkill, harpTalent, harpWeapon } from "../../../rules/harp/data/items.ts";
import { harpSpell } from "../../../rules/harp/magic/types.ts";

export const forms: ItemForms = {
  sections: {
    ...formOf(
      harpSkill,
      section(t("form.section.learning"), "ranks", "bonus", "total", "kind", "specialty", "weapon"),
      section(
        t("form.section.roll"),
        "category",
        "firstStat",
        "secondStat",
        "method",
        "opposedBy",
        "fumbles",
        "subskill",
      ),
    ),
    ...formOf(
      harpTalent,
      section(t("form.section.cost"), "cost", "costAgain", "takes", "mostTakes", "asks", "choice", "free", "options"),
      "rules",
      rare(t("form.section.special"), "recharge", "area", "specials"),
      rare(t("form.section.prerequisites"), "requires", "bans", "professions"),
    ),
    ...formOf(harpProfession, "freeRanks"),
    ...formOf(
      harpWeapon,
      section(t("form.section.attack"), "skill", "total", "bonus", "size", "critical", "fumble"),
      section(t("form.section.handling"), "kind", "hands", "held"),
      section(t("form.section.missile"), "increment", "pointBlank", "ammunition", "reload", "fades", "area"),
      rare(t("form.section.special"), "venom", "doses", "specials"),
    ),
    ...formOf(
      harpSpell,
      section(
        t("form.section.casting"),
        "pp",
        "ranks",
        "total",
        "kind",
        "resist",
        "size",
        "element",
        "critical",
        "instant",
      ),
      section(t("form.section.reach"), "reach", "range", "radius", "shape", "only"),
      section(t("form.section.duration"), "unit", "time", "perRank", "concentration", "fragile"),
      section(
        t("form.section.effect"),
        "does",
        "dice",
        "stun",
        "bleeding",
        "amount",
        "inflicts",
        "bonus",
        "heal",
        "wound",
        "condition",
        "sense",
        "state",
        "effect",
        "creatures",
        "bonusTo",
      ),
      "scaling",
      rare(t("form.section.learning"), "spheres", "otherSpheres"),
      rare(t("form.section.forms"), "formKind", "forms"),
      rare(t("form.section.tattoo"), "blood", "bloodSkill"),
    ),
  },
};
