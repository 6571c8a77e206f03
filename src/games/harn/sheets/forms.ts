import { t } from "../../../rules/core/index.ts";
import { formOf, rare, section, type ItemForms } from "../../../rules/core/view/item-forms.ts";
import { harnArmour, harnGear, harnPower, harnSkill, harnWeapon } from "../../../rules/harn/data/items.ts";
import type { Working } from "../../../rules/harn/data/workings.ts";

export const forms: ItemForms = {
  sections: {
    ...formOf(
      harnSkill,
      section(
        t("form.section.learning"),
        "ml",
        "group",
        "oml",
        "omlBonus",
        "family",
        "fatigue",
        "piety",
        "circle",
        "automatic",
        "native",
        "primary",
      ),
      section(t("form.section.base"), "baseModifier", "fixedBase", "attributes"),
      "signs",
      rare(t("form.section.specialties"), "specialtyOf", "specialties"),
    ),
    ...formOf(
      harnWeapon,
      section(
        t("form.section.handling"),
        "skill",
        "specialty",
        "attack",
        "defence",
        "oneHanded",
        "quality",
        "ready",
        "broken",
        "shield",
        "natural",
      ),
      "impact",
      section(t("form.section.area"), "areaAspect", "areaImpact", "recovery", "area"),
      section(t("form.section.missile"), "missile", "missileAspect", "ammunition", "range", "missileImpact"),
      rare(t("form.section.poison"), "venom", "doses"),
    ),
    ...formOf(harnArmour, section(t("form.section.details"), "material", "quality", "worn"), "protection", "covers"),
    ...formOf(
      harnGear,
      section(t("form.section.carrying"), "quantity", "weight", "price", "quality", "capacity", "carried", "holds"),
      rare(t("form.section.special"), "focus", "focusOf"),
    ),
    ...formOf(
      harnPower,
      section(
        t("form.section.casting"),
        "kind",
        "skill",
        "level",
        "fatigue",
        "time",
        "recovery",
        "piety",
        "rite",
        "backfire",
      ),
      section(t("form.section.reach"), "range", "duration", "reaches", "resisted", "area"),
      "workings",
    ),
  },
  usual: {
    workings: [
      "does",
      "aspect",
      "against",
      "target",
      "sense",
      "state",
      "jolt",
      "remedy",
      "affliction",
      "reveals",
      "dice",
      "amount",
      "note",
    ] satisfies (keyof Working)[],
  },
};
