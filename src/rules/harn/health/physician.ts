import {
  action,
  changesTo,
  effect,
  field,
  refuse,
  signed,
  t,
  term,
  unanswered,
  type Ask,
  type Offer,
  type PlanContext,
  type Text,
} from "../../core/index.ts";
import { need, set } from "../data/changes.ts";
import { isBeing, type Being, type Injury } from "../data/actors.ts";
import { emlTerms } from "../skills/eml.ts";
import { clocksOf, stanched } from "./healing.ts";
import { succeeded } from "../skills/rolls.ts";
import { askEml, costsOfUsing, openSkill, testPlan } from "../skills/skill-test.ts";
import { nearest } from "../data/vocabulary.ts";
import { injuryName, injuryOf, treatmentOf, woundName } from "./wounds.ts";
import { lifeless, mustBe } from "./fitness.ts";

const STANCH_BONUS = 50;

const physicianOf = (actor: Being) => openSkill(actor, "physician", t("harn.physician.skill"));

const askPatient = (actor: Being, ask: Ask): Being =>
  ask.target(isBeing, { label: t("harn.physician.patient"), nobody: t("harn.oneself") }) ?? actor;

/** One of the patient's injuries that `needs` the work, if they have any. */
function askInjury(
  patient: Being,
  { ask, answers }: Pick<PlanContext, "ask" | "answers">,
  needs: (injury: Injury) => boolean,
) {
  const options = Object.entries(patient.system.injuries)
    .filter(([, injury]) => needs(injury))
    .sort(([, a], [, b]) => b.level - a.level)
    .map(([value, injury]) => ({ value, label: injuryName(patient, injury) }));
  if (!options.length) return undefined;
  const key = ask.choice("injury", t("harn.physician.injury"), options);
  const named = patient.system.injuries[String(answers["injury"])];
  // An old card's button must not pass on to another injury.
  if (named && !needs(named)) refuse(t("harn.physician.seenTo", { injury: injuryName(patient, named) }));
  const injury = injuryOf(patient, key);
  return {
    key,
    injury,
    /** The next in the list, so that going from one to the next comes to an end. */
    next: options[options.findIndex(({ value }) => value === key) + 1],
    subtitle: t("harn.physician.of", { name: patient.name, injury: injuryName(patient, injury) }),
  };
}

/** HB-11: an injury is treated once. */
export const treatedEffect = effect({
  id: "harn.treated",
  accepts: isBeing,
  fields: { injury: field.text(), rate: field.int({ min: 0 }) },
  bars({ injury: key }, { actor }) {
    const injury = actor.system.injuries[key];
    if (!injury) return t("harn.healing.noSuch", { name: actor.name });
    return injury.healRate === null ? lifeless(actor) : t("harn.physician.treated", { name: actor.name });
  },
  changes: ({ injury: key, rate }, { actor, now }) => [
    set(`injuries.${key}.healRate`, rate),
    ...clocksOf(actor, key, injuryOf(actor, key), now),
  ],
});

/** HB-11: one test for each injury sets its healing rate. */
export const treat = action({
  id: "harn.treat",
  by: isBeing,
  plan({ actor, ask, answers }) {
    const skill = physicianOf(actor);
    const title = t("harn.physician.treat");
    const patient = askPatient(actor, ask);
    const picked = askInjury(patient, { ask, answers }, (it) => it.healRate === null);
    if (!picked) return unanswered(title, t("harn.physician.noneUntreated", { name: patient.name }));
    if (lifeless(patient)) return unanswered(title, t("harn.unable.dead", { name: patient.name }));
    const { key, injury, next, subtitle } = picked;
    const row = treatmentOf(actor.settings, injury);
    const eml = askEml(ask, [...emlTerms(actor, skill), term("wound", woundName(injury), row.modifier, "HB-11")]);
    return {
      ...testPlan(actor, { title, eml, skill }, ({ level }) => ({
        results: [
          changesTo(patient, t("harn.healing.rateNow", { name: injuryName(patient, injury), rate: row[level] }), [
            treatedEffect.deed({ injury: key, rate: row[level] }),
          ]),
        ],
        offers: next && [
          {
            label: t("harn.physician.next", { injury: next.label }),
            action: "harn.treat",
            actor: actor.uuid,
            targets: [patient.uuid],
            input: { injury: next.value },
            shortcut: true,
          },
        ],
      })),
      subtitle,
      oneTry: { on: patient.uuid, what: `treat ${key}` },
      notes: [{ text: t("harn.physician.rates", { cf: row.cf, mf: row.mf, ms: row.ms, cs: row.cs }) }],
    };
  },
});

/** A successful Physician test, at +50, stops one injury's bleeding (HB-10). */
export const stanch = action({
  id: "harn.stanch",
  by: isBeing,
  plan({ actor, ask, answers }) {
    const skill = physicianOf(actor);
    const title = t("harn.physician.stanch");
    const patient = askPatient(actor, ask);
    const picked = askInjury(patient, { ask, answers }, (it) => it.bleeding);
    if (!picked) return unanswered(title, t("harn.physician.noneBleeding", { name: patient.name }));
    if (lifeless(patient)) return unanswered(title, t("harn.unable.dead", { name: patient.name }));
    const { key, subtitle } = picked;
    const changes = [
      ...mustBe("alive").changes,
      need(`injuries.${key}.bleeding`, t("harn.physician.notBleeding", { name: patient.name }), true),
      ...stanched(key),
    ];
    const eml = askEml(ask, [...emlTerms(actor, skill), term("stanch", title, STANCH_BONUS, "HB-10")]);
    return {
      ...testPlan(actor, { title, eml, skill }, ({ level }) =>
        succeeded(level) ? { results: [changesTo(patient, t("harn.physician.stanched"), changes)] } : {},
      ),
      subtitle,
    };
  },
});

function careBar(patient: Being): Text | undefined {
  const { injuries, bloodloss } = patient.system;
  const hurt = Object.keys(injuries).length > 0 || bloodloss > 0;
  return hurt ? lifeless(patient) : t("harn.physician.unhurt", { name: patient.name });
}

/** HB-11: care lasts only while there is something to heal. */
export const careEffect = effect({
  id: "harn.care",
  accepts: isBeing,
  fields: { care: field.int({ min: 0 }) },
  bars: (_, { actor }) => careBar(actor),
  changes: ({ care }) => [set("care", care)],
});

/** HB-11: an attending physician adds half their EML to each healing roll. */
export const attend = action({
  id: "harn.attend",
  by: isBeing,
  plan({ actor, ask }) {
    const skill = physicianOf(actor);
    const patient = askPatient(actor, ask);
    const eml = askEml(ask, emlTerms(actor, skill));
    const care = nearest(eml.total / 2);
    return {
      title: t("harn.physician.attend"),
      subtitle: patient.name,
      confirm: t("dialog.confirm"),
      breakdown: eml,
      figures: [{ label: t("harn.field.care"), value: signed(care) }],
      blockers: [careBar(patient)],
      costs: [mustBe("able", skill), ...costsOfUsing(actor, skill)],
      resolve: () => ({
        lines: [{ text: t("harn.physician.cared", { care }), secret: actor.uuid }],
        results: [changesTo(patient, t("harn.physician.attended", { name: actor.name }), [careEffect.deed({ care })])],
      }),
    };
  },
});

/** Posts a patient's injury, for any physician at the table to answer. */
export const callPhysician = action({
  id: "harn.callPhysician",
  by: isBeing,
  input: { injury: field.text() },
  plan({ actor, input }) {
    const injury = injuryOf(actor, input.injury);
    const about = { targets: [actor.uuid], input, shortcut: true };
    const offers: (Offer | false)[] = [
      injury.bleeding && { ...about, label: t("harn.physician.stanch"), action: "harn.stanch", answers: "many" },
      injury.healRate === null && { ...about, label: t("harn.physician.treat"), action: "harn.treat" },
      { ...about, label: t("harn.physician.attend"), icon: "bed-pulse", action: "harn.attend" },
    ];
    return {
      title: t("harn.physician.call"),
      subtitle: injuryName(actor, injury),
      resolve: () => ({ offers: offers.filter((it) => it !== false) }),
    };
  },
});
