// Poisons and diseases: how one reaches its victim, and what helps against it. Each game says what it then does.
import { itemById, type ActorView } from "../data/documents.ts";
import type { Catalogue, ItemData, ItemView } from "../data/item-data.ts";
import { field } from "../data/schema.ts";
import { at, ifThere, prompt } from "../history/changes.ts";
import { set, add } from "../history/change-makers.ts";
import { changesTo, effect, type Result } from "../history/effects.ts";
import type { Change } from "../history/stored.ts";
import { action, anyActor, type Action, type Plan, type PlanContext } from "../rolls/action.ts";
import { term, type MaybeTerm } from "../rolls/breakdown.ts";
import { blurbOf } from "../rolls/picking.ts";
import { duration, joined, refuse, signed, slugify, t, titleCase, type Text } from "../view/text.ts";
import { timerKind } from "../world/timer-kinds.ts";
import { stopTimer } from "../world/timers.ts";
import { runCourse } from "./course.ts";
import { AFFLICTIONS, coursesOf, isAffliction, type Affliction, type AfflictionKind, type Course } from "./fields.ts";
import type { HazardRules } from "./rules.ts";

const againstField = field.choice(AFFLICTIONS, "hazard.kind", { label: "remedyAgainst" });

export const nameOfSlug = (slug: string): string => titleCase(slug.replaceAll("-", " "));

/** Owes the victim the roll against a poison or disease. If nobody makes it, it is made when time next passes. */
export const exposure = effect({
  id: "core.exposure",
  accepts: anyActor,
  fields: { which: field.text({ hidden: true }), source: field.text({ hidden: true }) },
  describe: ({ source }) => t("hazard.exposedBy", { source }),
  changes: ({ which, source }, { newId }) => [
    prompt(`exposed-${newId()}`, {
      action: "core.expose",
      label: t("hazard.resist", { source }),
      input: { which },
      unasked: true,
    }),
  ],
});

type Armed = ItemView & { system: { venom: string; doses: number | null; modes?: unknown[] } };

/** Whether an item makes attacks, and so can carry a poison. */
export const takesVenom = <I extends ItemData>(item: I | undefined): item is I & Armed =>
  item !== undefined && "venom" in item.system && (item as ItemData as Armed).system.modes?.length !== 0;

export const isEnvenomed = (item: ItemData | undefined): item is Armed =>
  takesVenom(item) && item.system.venom !== "" && item.system.doses !== 0;

/** What a wound from this weapon brings beside its damage: the exposure, and one dose less. */
export function envenomed(by: ActorView | undefined, weaponId: string | undefined, victim?: ActorView): Result[] {
  const weapon = by && itemById(by, weaponId);
  if (!by || !isEnvenomed(weapon)) return [];
  const exposed = exposure.on(victim, { which: weapon.system.venom, source: weapon.name });
  if (weapon.system.doses === null) return [exposed];
  const used = [ifThere(add(at(weapon, "doses"), -1, { min: 0 }))];
  return [exposed, changesTo(by, t("hazard.doseUsed", { weapon: weapon.name }), used, by.uuid)];
}

export const coating = (weapon: { id: string }, slug: string, doses: number | null): Change[] => [
  set(at(weapon, "venom"), slug),
  set(at(weapon, "doses"), doses),
];

/** Each dose of a poison runs its own course, but nobody has one disease twice. */
export const afflicted = effect({
  id: "core.afflicted",
  accepts: anyActor,
  fields: { after: field.number(), course: field.data<Course>() },
  changes({ after, course }, { actor, now, newId }) {
    const disease = course.hazard === "disease";
    const id = disease ? `disease-${slugify(course.slug ?? "")}` : `poison-${newId()}`;
    return id in actor.system.timers ? [] : [runCourse(id, course, now, after, disease && !course.penalty)];
  },
});

export const cure = effect({
  id: "core.cure",
  accepts: anyActor,
  fields: { against: againstField, which: field.text({ hidden: true }) },
  describe: ({ against, which }) =>
    which ? t("hazard.curedOf", { name: nameOfSlug(which) }) : t(`hazard.cured.${against}`),
  changes: ({ against, which }, { actor }) =>
    coursesOf(actor).flatMap(({ id, hazard, slug }) =>
      (which ? slug === which : hazard === against) ? stopTimer(id) : [],
    ),
});

export const wardTimer = timerKind<{ against: AfflictionKind; amount: number }>("core.ward");

export const ward = effect({
  id: "core.ward",
  accepts: anyActor,
  fields: {
    source: field.text({ hidden: true }),
    against: againstField,
    amount: field.int(),
    seconds: field.int({ min: 1, hidden: true }),
  },
  describe: ({ against, amount, seconds }) =>
    t(`hazard.ward.${against}`, { amount: signed(amount), time: duration(seconds) }),
  changes: ({ source, against, amount, seconds }, { now, newId }) => [
    wardTimer.start(newId(), { label: source, now, lasts: seconds, endable: true, data: { against, amount } }),
  ],
});

/** Of several helps against one kind of affliction, the best counts. */
export function wardTerm(actor: ActorView, against: string): MaybeTerm {
  const [best] = wardTimer
    .on(actor)
    .filter(({ data }) => data.against === against)
    .toSorted((a, b) => b.data.amount - a.data.amount);
  return best && term("ward", best.label, best.data.amount, "ward");
}

/** The poison or disease with this slug or name. */
export function afflictionNamed({ affliction: { type } }: HazardRules, catalogue: Catalogue, name: string): Affliction {
  const slug = slugify(name);
  const found = catalogue.get(type, slug) ?? catalogue.all(type).find((it) => slugify(it.name) === slug);
  return isAffliction(found) ? found : refuse(t("hazard.unknown", { name: nameOfSlug(slug) }));
}

export const summaryOf = (rules: HazardRules, item: Affliction): Text =>
  joined(
    [
      t(`hazard.delivery.${item.system.delivery}`),
      item.system.onset && t("hazard.onset", { time: item.system.onset }),
      rules.affliction.describe(item),
    ],
    " · ",
  );

export function planExposure(rules: HazardRules, context: PlanContext, item: Affliction): Plan {
  const { affliction: hazard, slug } = item.system;
  const plan = rules.affliction.expose(context, item, (after, state, penalty = 0) => ({
    label: t(`hazard.caught.${hazard}`, { name: item.name }),
    changes: [afflicted.deed({ after, course: { hazard, name: item.name, slug, penalty, state } as never })],
  }));
  return {
    title: item.name,
    subtitle: t(`hazard.kind.${hazard}`),
    ...plan,
    notes: [...blurbOf(item), { text: summaryOf(rules, item), quiet: true }, ...(plan.notes ?? [])],
  };
}

function planCoating(rules: HazardRules, { ask, catalogue }: PlanContext, weapon: ItemView, item: Affliction): Plan {
  const { slug } = afflictionNamed(rules, catalogue, item.system.slug).system;
  const doses = ask.number("doses", t("field.doses"), { min: 0, hint: t("hazard.dosesHint") });
  const label = t("hazard.coated", { weapon: weapon.name, name: item.name });
  return {
    title: item.name,
    quiet: true,
    confirm: t("dialog.confirm"),
    costs: [{ label, changes: coating(weapon, slug, doses || null) }],
  };
}

/** A poison or disease that was dropped on a sheet, or that a wound carried. Dropped on a weapon, it may go on that. */
export const exposeAction = (rules: HazardRules): Action =>
  action({
    id: "core.expose",
    by: rules.by,
    catalogue: true,
    input: { which: field.text() },
    plan(context) {
      const { actor, ask, catalogue, dropped, input, item: weapon } = context;
      const item = isAffliction(dropped) ? dropped : afflictionNamed(rules, catalogue, input.which);
      if (!takesVenom(weapon)) return planExposure(rules, context, item);
      const onto = ask.choice("onto", t("hazard.onto"), [
        { value: "weapon", label: weapon.name },
        { value: "victim", label: actor.name },
      ]);
      return onto === "weapon" ? planCoating(rules, context, weapon, item) : planExposure(rules, context, item);
    },
  });
