import { action, field, listed, t, table, term, unanswered, type Offer } from "../../core/index.ts";
import { isBeing } from "../data/actors.ts";
import { emlFrom, emlTerms, skillOrStandard } from "./eml.ts";
import { chanceAt, hidden, rollTest, succeeded } from "./rolls.ts";
import { askEml, openSkill, testPlan } from "./skill-test.ts";
import { houseNote } from "../data/tables.ts";
import { isInDarkness, noticeSight } from "../world/sight.ts";
import { unable } from "../health/fitness.ts";

/** Distance, cover, light and noise modify a Stealth test (HM-26). */
export const stealthTable = table({
  id: "harnStealth",
  certainty: "house",
  key: "situation",
  columns: {
    situation: field.choice(["near", "far", "thinCover", "thickCover", "darkness", "noisy"], "harn.situation"),
    modifier: field.int(),
  },
  rows: [
    { situation: "near", modifier: -20 },
    { situation: "far", modifier: 20 },
    { situation: "thinCover", modifier: -10 },
    { situation: "thickCover", modifier: 10 },
    { situation: "darkness", modifier: 20 },
    { situation: "noisy", modifier: -20 },
  ],
});

const DETECTION = { cf: "detected", mf: "perhaps", ms: "unnoticed", cs: "unnoticed" } as const;

/** HM-26: any failure is detection, but on an MF the GM may test the observers instead. */
export const sneak = action({
  id: "harn.sneak",
  by: isBeing,
  plan({ actor, ask }) {
    const skill = openSkill(actor, "stealth", t("harn.stealth.skill"));
    const exposed = ask.flag("exposed", t("harn.stealth.exposed"));
    const dark = isInDarkness(ask, actor);
    const situations = actor.settings.rows(stealthTable).map(({ situation, modifier }) =>
      term(situation, t(`harn.situation.${situation}`), modifier, "HM-26", {
        off: !(dark && situation === "darkness"),
        always: true,
      }),
    );
    const eml = askEml(ask, [...emlTerms(actor, skill), ...situations]);
    const followUp: Offer = {
      label: t("harn.stealth.followUp"),
      action: "harn.notice",
      actor: actor.uuid,
      secret: "gm",
    };
    const note = houseNote(actor.settings, stealthTable);
    return {
      ...testPlan(actor, { title: skill.name, eml, skill }, ({ level }) => ({
        lines: [
          { text: t(`harn.stealth.${DETECTION[level]}`) },
          ...(eml.terms.some(({ source }) => source === "HM-26") ? note : []),
        ],
        offers: level === "mf" ? [followUp] : [],
      })),
      notes: note,
      blockers: [unable(actor), exposed && t("harn.stealth.noCover")],
    };
  },
});

/** HM-26: each observer tests Awareness in secret, and only those who succeed are told. */
export const notice = action({
  id: "harn.notice",
  gmOnly: true,
  by: isBeing,
  catalogue: true,
  plan({ actor, ask, catalogue }) {
    const observers = ask.targets(isBeing).filter(({ uuid }) => uuid !== actor.uuid);
    const shared = ask.terms([]).terms;
    const title = t("harn.stealth.awareness");
    if (!observers.length) return unanswered(title, t("harn.stealth.noObservers"));
    const tests = observers.map((observer) => {
      const skill = skillOrStandard(observer, "awareness", catalogue) ?? openSkill(observer, "awareness");
      return {
        observer,
        eml: hidden(
          emlFrom([...emlTerms(observer, skill), ...noticeSight(ask, actor, observer), ...shared]),
          observer.uuid,
        ),
      };
    });
    return {
      title,
      secret: true,
      figures: tests.map(({ observer, eml }) => ({ label: observer.name, value: eml.total, breakdown: eml })),
      chance: 1 - tests.reduce((unseen, { eml }) => unseen * (1 - chanceAt(eml.total)), 1),
      chanceLabel: t("harn.chance.noticed"),
      async resolve(dice) {
        const rolled = [];
        for (const { observer, eml } of tests) rolled.push({ observer, ...(await rollTest(dice, eml, observer.name)) });
        const alert = rolled.filter(({ level }) => succeeded(level)).map(({ observer }) => observer);
        return {
          checks: rolled.map(({ check }) => check),
          verdict: alert.length
            ? { label: t("harn.stealth.noticedBy", { names: listed(alert.map(({ name }) => name)) }), tone: "bad" }
            : { label: t("harn.stealth.unnoticed"), tone: "good" },
          told: alert.map(({ uuid, name }) => ({
            to: [uuid],
            title,
            lines: [{ text: t("harn.stealth.notices", { name, other: actor.name }) }],
          })),
        };
      },
    };
  },
});
