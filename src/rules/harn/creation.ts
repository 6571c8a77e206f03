import {
  action,
  afterChanges,
  at,
  createItem,
  deleteItem,
  field,
  joined,
  refuse,
  roll,
  set,
  slugify,
  t,
  take,
  type Ask,
  type Catalogue,
  type Change,
  type Check,
  type Dice,
  type Option,
  type Text,
} from "../core/index.ts";
import { harnCharacter, isBeing, type Character } from "./actors.ts";
import { campaign } from "./campaign.ts";
import { skillOrStandard } from "./eml.ts";
import { harnOccupation, harnSkill, harnWeapon } from "./items.ts";
import { logged } from "./log.ts";
import { startMonth } from "./month.ts";
import {
  defaultSkills,
  instanceOf,
  isTemplate,
  occupationOf,
  opened,
  openingMl,
  unopenedSkills,
  withSystem,
} from "./opening.ts";
import { isOpen, maximumMl, skillBase, skillOf, type AnySkill } from "./skill-base.ts";
import { openSkills } from "./skill-test.ts";
import { signsOfBirthday, signsText } from "./sunsign.ts";
import { ATTRIBUTES, CLASSES, MONTH_DAYS, MONTHS, type Attribute, type Month } from "./vocabulary.ts";

export const STEPS = ["attributes", "birthday", "occupation", "tongue", "skills", "options", "wealth", "kit"] as const;
export type Step = (typeof STEPS)[number];

export const stepDone = (step: Step): Change => set(`steps.${step}`, true);

/** An opening ML is stored, so what it is worked out from has to be settled first. */
const notYet = ({ system }: Character, ...steps: Step[]): Text[] =>
  steps.filter((step) => !system.steps[step]).map((step) => t("harn.create.first", { step: t(`harn.step.${step}`) }));

const askIfRolled = (ask: Ask): boolean =>
  ask.choice("method", t("harn.test.method"), [
    { value: "roll", label: t("harn.create.roll") },
    { value: "enter", label: t("harn.create.enter") },
  ]) === "roll";

/** HB-01: a player character rolls 4d6 for these, and drops the lowest. */
const KEY_ATTRIBUTES: readonly Attribute[] = [
  "strength",
  "stamina",
  "dexterity",
  "agility",
  "intelligence",
  "aura",
  "will",
];

async function rollAttribute(
  dice: Dice,
  attribute: Attribute,
  player: boolean,
): Promise<{ score: number; text: Text }> {
  const dropping = player && KEY_ATTRIBUTES.includes(attribute);
  const { faces, total } = await roll(dice, dropping ? 4 : 3, 6);
  const score = total - (dropping ? Math.min(...faces) : 0);
  return {
    score,
    text: t("harn.create.rolled", { name: t(`harn.attribute.${attribute}`), score, faces: faces.join(", ") }),
  };
}

export const createAttributes = action({
  id: "harn.createAttributes",
  by: harnCharacter.is,
  plan({ actor, ask }) {
    const title = t("harn.step.attributes");
    if (!askIfRolled(ask)) {
      const changes = ATTRIBUTES.map((it) =>
        set(
          `attributes.${it}`,
          ask.number(it, t(`harn.attribute.${it}`), { initial: actor.system.attributes[it], min: 0, max: 99 }),
        ),
      );
      const height = ask.number("height", t("harn.field.height"), { initial: actor.system.height, min: 1, max: 999 });
      return {
        title,
        quiet: true,
        confirm: t("harn.confirm"),
        costs: [{ changes: [...changes, set("height", height), stepDone("attributes")] }],
      };
    }
    const player = ask.flag("player", t("harn.create.player"), { initial: true, hint: t("harn.create.playerHint") });
    const frame = ask.choice("frame", t("harn.create.heightOf"), [
      { value: "man", label: t("harn.create.man") },
      { value: "woman", label: t("harn.create.woman") },
    ]);
    return {
      title,
      async resolve(dice) {
        const scores = [];
        for (const attribute of ATTRIBUTES)
          scores.push({ attribute, ...(await rollAttribute(dice, attribute, player)) });
        const { faces, total } = await roll(dice, 4, 6);
        const height = total + (frame === "man" ? 54 : 52);
        const changes = [
          ...scores.map(({ attribute, score }) => set(`attributes.${attribute}`, score)),
          set("height", height),
          stepDone("attributes"),
        ];
        const heightText = t("harn.create.rolled", {
          name: t("harn.field.height"),
          score: height,
          faces: faces.join(", "),
        });
        return {
          lines: [...scores.map(({ text }) => ({ text })), { text: heightText }],
          costs: [{ label: title, changes }],
        };
      },
    };
  },
});

export const birthdayText = (month: Month, day: number): Text =>
  t("harn.create.born", { day, month: t(`harn.month.${month}`), signs: signsText(signsOfBirthday(month, day)) });

/** HB-02. */
export const createBirthday = action({
  id: "harn.createBirthday",
  by: harnCharacter.is,
  plan({ actor, ask }) {
    const title = t("harn.step.birthday");
    const born = (month: Month, day: number) => ({
      label: birthdayText(month, day),
      changes: [set("birthMonth", month), set("birthDay", day), stepDone("birthday")],
    });
    if (askIfRolled(ask)) {
      return {
        title,
        async resolve(dice) {
          const [month, day] = [await roll(dice, 1, MONTHS.length), await roll(dice, 1, MONTH_DAYS)];
          const checks: Check[] = [
            { label: t("harn.field.birthMonth"), roll: month, mode: "add" },
            { label: t("harn.field.birthDay"), roll: day, mode: "add" },
          ];
          return { checks, costs: [born(MONTHS[month.total - 1] ?? "nuzyael", day.total)] };
        },
      };
    }
    const initial = MONTHS.find((it) => it === actor.system.birthMonth);
    const month = ask.choice(
      "month",
      t("harn.field.birthMonth"),
      MONTHS.map((value) => ({ value, label: t(`harn.month.${value}`) })),
      { initial },
    );
    const day = ask.number("day", t("harn.field.birthDay"), {
      initial: actor.system.birthDay,
      min: 1,
      max: MONTH_DAYS,
    });
    const figures = [{ label: t("harn.field.sunsigns"), value: signsText(signsOfBirthday(month, day)) }];
    return { title, figures, quiet: true, confirm: t("harn.confirm"), costs: [born(month, day)] };
  },
});

/** HB-05: the creation step, and what dropping an occupation does. It takes the place of any other. */
export const chooseOccupation = action({
  id: "harn.occupation",
  by: isBeing,
  catalogue: true,
  plan({ actor, ask, dropped, catalogue, newId }) {
    const options = harnOccupation.in(catalogue).map(({ name, system }) => ({ value: system.slug, label: name }));
    const job =
      dropped ??
      catalogue.get(
        harnOccupation.id,
        ask.choice("occupation", t("harn.step.occupation"), options, { initial: occupationOf(actor)?.system.slug }),
      );
    if (!harnOccupation.is(job)) refuse(t("refusal.nothingDropped"));
    const changes = [...harnOccupation.of(actor).map(deleteItem), createItem(newId(), job)];
    if (harnCharacter.is(actor) && !actor.system.created) {
      const classes = CLASSES.map((value) => ({ value, label: t(`harn.class.${value}`) }));
      const socialClass = ask.choice(`class-${job.system.slug}`, t("harn.field.socialClass"), classes, {
        initial: job.system.socialClass,
      });
      changes.push(set("socialClass", socialClass), stepDone("occupation"));
    }
    const skills = job.system.skills.map(
      ({ skill, oml }) => `${catalogue.get(harnSkill.id, skill)?.name ?? skill} ×${oml}`,
    );
    return {
      title: t("harn.step.occupation"),
      subtitle: job.name,
      quiet: true,
      confirm: t("harn.confirm"),
      figures: [{ label: t("harn.field.wage"), value: `${job.system.wage} d` }],
      notes: [{ text: joined(skills) }],
      costs: [{ changes }],
    };
  },
});

const named = ({ name, system }: AnySkill): Option => ({ value: system.slug, label: name });

/** Opens a skill at its opening ML, or raises it to that. Running a step again so does no harm. */
function openOrRaise(actor: Character, skill: AnySkill, newId: () => string): { text: Text; changes: Change[] } {
  const ml = openingMl(actor, skill).total;
  const held = skillOf(actor, skill.system.slug)?.system.ml ?? -1;
  return { text: `${skill.name} ${Math.max(ml, held)}`, changes: ml > held ? opened(actor, skill, ml, newId()) : [] };
}

/** HB-04. */
export const createTongue = action({
  id: "harn.createTongue",
  by: harnCharacter.is,
  catalogue: true,
  plan(context) {
    const { actor, ask, catalogue, newId } = context;
    const languages = harnSkill.in(catalogue).filter(({ system }) => system.family === "language");
    const options = languages.map((it) =>
      isTemplate(it) ? { value: it.system.slug, label: t("harn.create.otherTongue") } : named(it),
    );
    const slug = ask.choice("language", t("harn.field.native"), options, { initial: "language-harnic" });
    const picked = skillOrStandard(actor, slug, catalogue) ?? refuse(t("harn.open.noName"));
    const name = isTemplate(picked) ? ask.text("name", t("harn.field.name")) : picked.name;
    if (!slugify(name)) refuse(t("harn.open.noName"));
    const skill = withSystem(isTemplate(picked) ? instanceOf(picked, name) : picked, { native: true });
    const former = harnSkill.of(actor).filter(({ system }) => system.native && system.slug !== skill.system.slug);
    const ml = openingMl(actor, skill);
    const { text, changes } = openOrRaise(actor, skill, newId);
    return {
      title: t("harn.step.tongue"),
      quiet: true,
      confirm: t("harn.open.confirm"),
      figures: [{ label: t("harn.open.opensAt"), value: ml.total, breakdown: ml }],
      blockers: notYet(actor, "attributes", "birthday", "occupation"),
      costs: [{ changes: [...former.map(deleteItem), ...changes, stepDone("tongue"), ...logged(context, text)] }],
    };
  },
});

/** The skills that an occupation leaves to the player, as entries for its own list. */
function askPicks(actor: Character, ask: Ask, catalogue: Catalogue): { skill: string; oml: number }[] {
  const { skills = [], picks = [] } = occupationOf(actor)?.system ?? {};
  const chosen: { skill: string; oml: number }[] = [];
  picks.forEach(({ among, count, oml }, row) => {
    for (let index = 0; index < count; index++) {
      const free = unopenedSkills(actor, catalogue).filter(
        ({ system }) =>
          (system.group === among || system.family === among) &&
          ![...skills, ...chosen].some(({ skill }) => skill === system.slug),
      );
      const label = t("harn.create.pick", { among: t(`harn.among.${among}`), number: index + 1 });
      const initial = free.find(({ system }) => ["lore", "script-lakise"].includes(system.slug))?.system.slug;
      if (free.length)
        chosen.push({ skill: ask.choice(`pick${row}-${index}`, label, free.map(named), { initial }), oml });
    }
  });
  return chosen;
}

/** HM-04 and HM-05: the default skills, the god's, and the occupation's. Everyone has fists, too. */
export const createSkills = action({
  id: "harn.createSkills",
  by: harnCharacter.is,
  catalogue: true,
  plan(context) {
    const { ask, catalogue, newId } = context;
    const gods = harnSkill.in(catalogue).filter(({ system }) => system.group === "religion");
    const god = ask.choice("god", t("harn.create.god"), [
      { value: "", label: t("harn.create.noGod") },
      ...gods.map(named),
    ]);
    const job = occupationOf(context.actor);
    const picks = askPicks(context.actor, ask, catalogue);
    const jobSkills = [...(job?.system.skills ?? []), ...picks];
    const settled = job && picks.length ? [set(at(job, "skills"), jobSkills), set(at(job, "picks"), [])] : [];
    const { actor } = afterChanges(context.actor, settled);

    const slugs = new Set([
      ...defaultSkills(actor, catalogue).map(({ system }) => system.slug),
      god,
      ...jobSkills.map(({ skill }) => skill),
    ]);
    const openings = [...slugs]
      .flatMap((slug) => skillOrStandard(actor, slug, catalogue) ?? [])
      .map((skill) => openOrRaise(actor, skill, newId));
    const list = joined(openings.map(({ text }) => text));
    const fist = harnWeapon.of(actor).some(({ system }) => system.slug === "fist")
      ? undefined
      : catalogue.get(harnWeapon.id, "fist");
    const changes = [
      ...settled,
      ...openings.flatMap((it) => it.changes),
      ...(fist ? [take(actor, fist, newId())] : []),
    ];
    return {
      title: t("harn.step.skills"),
      quiet: true,
      confirm: t("harn.open.confirm"),
      notes: [{ text: list }],
      blockers: notYet(actor, "attributes", "birthday", "occupation"),
      costs: [{ changes: [...changes, stepDone("skills"), ...logged(context, t("harn.create.opened", { list }))] }],
    };
  },
});

export const optionsLeft = ({ system, settings }: Character): number =>
  Math.max(0, settings.campaign(campaign).optionPoints - system.optionsSpent);

/** HB-05: each option point opens a skill, or adds SB to an open one's ML. */
export const createOptions = action({
  id: "harn.createOptions",
  by: harnCharacter.is,
  catalogue: true,
  plan(context) {
    const { ask, catalogue, newId } = context;
    let { actor } = context;
    const left = optionsLeft(actor);
    const bought = (skill: AnySkill) =>
      isOpen(skill)
        ? Math.max(skill.system.ml, Math.min(maximumMl(actor, skill), skill.system.ml + skillBase(actor, skill)))
        : openingMl(actor, skill).total;
    const describe = (skill: AnySkill) =>
      isOpen(skill)
        ? t("harn.develop.rose", { skill: skill.name, from: skill.system.ml, to: bought(skill) })
        : t("harn.open.opened", { skill: skill.name, ml: bought(skill) });
    const spent: { text: Text; changes: Change[] }[] = [];
    for (let point = 1; point <= left; point++) {
      const options = [...openSkills(actor), ...unopenedSkills(actor, catalogue)].map((skill) => ({
        value: skill.system.slug,
        label: describe(skill),
        group: isOpen(skill) ? t("harn.create.raise") : t(`harn.group.${skill.system.group}`),
      }));
      const slug = ask.choice(`point${point}`, t("harn.create.point", { point }), [
        { value: "", label: t("harn.create.keep") },
        ...options,
      ]);
      const skill = slug ? skillOrStandard(actor, slug, catalogue) : undefined;
      if (!skill) continue;
      const changes = opened(actor, skill, bought(skill), newId());
      spent.push({ text: describe(skill), changes });
      actor = afterChanges(actor, changes).actor;
    }
    const books = [
      set("optionsSpent", actor.system.optionsSpent + spent.length),
      ...(spent.length === left ? [stepDone("options")] : []),
    ];
    const log = logged(context, ...spent.map(({ text }) => t("harn.create.optionLog", { text })));
    return {
      title: t("harn.step.options"),
      quiet: true,
      confirm: t("harn.confirm"),
      figures: [{ label: t("harn.create.pointsLeft"), value: left - spent.length }],
      blockers: notYet(actor, "skills"),
      costs: [{ changes: [...spent.flatMap(({ changes }) => changes), ...books, ...log] }],
    };
  },
});

/** Puts the checklist away and starts the first month, or with `reopen` brings the checklist back. */
export const finishCreation = action({
  id: "harn.finishCreation",
  by: harnCharacter.is,
  input: { reopen: field.flag() },
  plan({ input, gm, now }) {
    if (input.reopen && !gm) refuse(t("harn.gmOnly"));
    const changes = input.reopen ? [set("created", false)] : [set("created", true), startMonth(now)];
    return { title: t("harn.create.finish"), quiet: true, costs: [{ changes }] };
  },
});
