import {
  action,
  chanceOf,
  effect,
  field,
  houseRule,
  joined,
  refuse,
  roll,
  rounded,
  sum,
  t,
  term,
  type Ask,
  type Change,
  type Check,
  type Deed,
  type Dice,
  type Line,
  type Text,
  type Tone,
} from "../../core/index.ts";
import { add, at, drop, own, tally } from "../data/changes.ts";
import { harnCharacter, type Character } from "../data/actors.ts";
import { logs } from "./log.ts";
import { isJobSkill } from "../character/occupations.ts";
import { isCritical } from "../skills/rolls.ts";
import { isOpen, maximumMl, skillBase, skillOf, type AnySkill } from "../skills/skill-base.ts";
import { markUsed, openSkill, openSkills, type OpenSkill } from "../skills/skill-test.ts";
import { mustBe } from "../health/fitness.ts";

/** A successful development roll whose die ends in 0 or 5 gains double. */
export const criticalDevelopment = houseRule("HM-21");

/** A development roll costs this many SMP (HM-22). */
export const ROLL_COST = 10;
const COMBAT_LIMIT = 70;

/** HM-06, HM-29 and HM-30: the ML at which a roll's gains stop, and why. */
export function ceilingOf(actor: Character, skill: AnySkill, earnedInCombat: boolean): { ml: number; why: Text } {
  const { slug, specialtyOf, group } = skill.system;
  const maximum = maximumMl(actor, skill);
  if (!earnedInCombat && (slug === "initiative" || specialtyOf === "initiative"))
    return { ml: 0, why: t("harn.develop.initiative") };
  if (!earnedInCombat && group === "combat")
    return { ml: COMBAT_LIMIT, why: t("harn.develop.combatLimit", { ml: COMBAT_LIMIT }) };
  return { ml: maximum, why: t("harn.develop.maximum", { ml: maximum }) };
}

/** HM-20 and HM-21: what a die adds to the ML, before any ceiling. */
function gainOf(actor: Character, skill: AnySkill, ml: number, die: number): number {
  if (die + skillBase(actor, skill) <= ml) return 0;
  return (skill.system.specialtyOf ? 2 : 1) * (isCritical(die) && actor.settings.on(criticalDevelopment) ? 2 : 1);
}

const toneOfGain = ({ system }: AnySkill, gain: number): Tone =>
  gain > (system.specialtyOf ? 2 : 1) ? "great" : "good";

const chanceToGain = (actor: Character, skill: OpenSkill): number => {
  const needed = skill.system.ml - skillBase(actor, skill);
  return chanceOf(1, 100, (die) => die > needed);
};

const gainText = (actor: Character, skill: OpenSkill): Text =>
  t("harn.develop.chance", { percent: rounded(chanceToGain(actor, skill) * 100, 0) });

interface DevelopmentRoll {
  skill: OpenSkill;
  /** The id of the bonus roll that pays for it. Without one it is bought with SMP. */
  bonus?: string;
  combat: boolean;
}

type SmpPath = "smp" | "jobSmp" | `taught.${string}`;

/** HM-22: a character's SMP as they are spent. A roll takes the most restricted points first. */
function purseOf(actor: Character) {
  const { smp, jobSmp, taught } = actor.system;
  const left = new Map<SmpPath, number>([
    ["smp", smp],
    ["jobSmp", jobSmp],
    ...Object.entries(taught).map(([slug, points]) => [`taught.${slug}`, points] as const),
  ]);
  const orRefuse = t("harn.develop.tooFew");
  return {
    total: () => [...left.values()].reduce((a, b) => a + b),
    /** The changes that pay for one roll, or none if it cannot be afforded. */
    pay(skill: AnySkill): Change[] | undefined {
      const paths: SmpPath[] = [
        `taught.${skill.system.slug}`,
        ...(isJobSkill(actor, skill) ? (["jobSmp"] as const) : []),
        "smp",
      ];
      if (paths.reduce((all, path) => all + (left.get(path) ?? 0), 0) < ROLL_COST) return undefined;
      let due = ROLL_COST;
      return paths.flatMap((path) => {
        const points = Math.min(due, left.get(path) ?? 0);
        left.set(path, (left.get(path) ?? 0) - points);
        due -= points;
        return points ? [(path.startsWith("taught.") ? tally : add)(path, -points, { min: 0, orRefuse })] : [];
      });
    },
  };
}

/** HM-24: neglected skills are settled before any SMP go on rolls. */
const upkeepBar = ({ system }: Character): Text | false =>
  Object.values(system.prompts).some((owed) => owed.action === "harn.maintain") && t("harn.develop.maintainFirst");

/** HM-22: one roll. What it gained stands, and it is paid for from the points that the character has at that moment. */
export const developedEffect = effect({
  id: "harn.developed",
  accepts: harnCharacter.is,
  fields: { skill: field.text(), gain: field.int({ min: 0 }), bonus: field.text(), combat: field.flag() },
  bars: (_, { actor }) => upkeepBar(actor),
  changes({ skill: slug, gain, bonus, combat }, { actor }) {
    const skill = openSkill(actor, slug);
    const payment: Change[] = bonus
      ? [bonusSpent(bonus)]
      : (purseOf(actor).pay(skill) ?? refuse(t("harn.develop.tooFew")));
    return [...payment, add(at(skill, "ml"), gain, { max: ceilingOf(actor, skill, combat).ml })];
  },
});

const bonusSpent = (id: string): Change => ({
  op: "drop",
  ...own(`bonusRolls.${id}`),
  orRefuse: t("refusal.answered"),
});

/** HM-23: the bonus rolls that can be made now. */
export const usableBonusRolls = (actor: Character): (DevelopmentRoll & { bonus: string })[] =>
  Object.entries(actor.system.bonusRolls).flatMap(([bonus, { skill: slug, combat }]) => {
    const skill = skillOf(actor, slug);
    return isOpen(skill) && skill.system.ml < ceilingOf(actor, skill, combat).ml ? [{ skill, bonus, combat }] : [];
  });

function askBonusRolls(actor: Character, ask: Ask): DevelopmentRoll[] {
  const usable = usableBonusRolls(actor);
  if (!usable.length) return [];
  const options = usable.map(({ skill, bonus, combat }) => ({
    value: bonus,
    label: joined([`${skill.name} ${skill.system.ml}`, gainText(actor, skill), combat && t("harn.develop.inCombat")]),
  }));
  const picked = ask.many("bonus", t("harn.develop.bonusRolls"), options, {
    initial: usable.map(({ bonus }) => bonus),
  });
  return usable.filter(({ bonus }) => picked.includes(bonus));
}

const rollsQuestion = ({ system }: AnySkill): string => `rolls-${system.slug}`;

/** Asks how many rolls to buy for each skill that can take one. */
function askBoughtRolls(actor: Character, ask: Ask): DevelopmentRoll[] {
  let group = "";
  return openSkills(actor).flatMap((skill) => {
    if (skill.system.group !== group) ask.section(t(`harn.group.${(group = skill.system.group)}`));
    const ceiling = ceilingOf(actor, skill, false);
    const taught = actor.system.taught[skill.system.slug];
    const hint =
      skill.system.ml >= ceiling.ml
        ? ceiling.why
        : joined(
            [
              gainText(actor, skill),
              isJobSkill(actor, skill) && t("harn.develop.jobSkill"),
              taught && t("harn.develop.taught", { points: taught }),
            ],
            " · ",
          );
    const count = ask.number(rollsQuestion(skill), `${skill.name} ${skill.system.ml}`, { min: 0, max: 100, hint });
    return Array.from({ length: count }, () => ({ skill, combat: false }));
  });
}

/** Makes the rolls in turn. One that a ceiling has since shut out is neither rolled nor paid for (HM-29). */
async function rollEach(actor: Character, toRoll: readonly DevelopmentRoll[], dice: Dice) {
  const purse = purseOf(actor);
  const reached = new Map<OpenSkill, number>();
  const made = { checks: [] as Check[], lines: [] as Line[], changes: [] as Deed[], log: [] as Text[] };
  for (const { skill, bonus, combat } of toRoll) {
    const ml = reached.get(skill) ?? skill.system.ml;
    const ceiling = ceilingOf(actor, skill, combat);
    if (ml >= ceiling.ml) {
      made.lines.push({ text: t("harn.develop.unspent", { skill: skill.name, why: ceiling.why }), secret: actor.uuid });
      continue;
    }
    const thrown = await roll(dice, 1, 100);
    const gain = Math.min(gainOf(actor, skill, ml, thrown.total), ceiling.ml - ml);
    const base = skillBase(actor, skill);
    const label = gain ? t("harn.develop.gain", { gain, ml: ml + gain }) : t("harn.develop.noGain");
    reached.set(skill, ml + gain);
    made.checks.push({
      label: `${skill.name} ${ml}`,
      roll: thrown,
      mode: "add",
      secret: actor.uuid,
      breakdown: sum([term("sb", t("harn.sheet.sb"), base, "HM-20")]),
      needs: { value: ml + 1 },
      verdict: { label, tone: gain ? toneOfGain(skill, gain) : "bad" },
    });
    if (!bonus) purse.pay(skill);
    made.changes.push(developedEffect.deed({ skill: skill.system.slug, gain, bonus, combat }));
    const paid = bonus ? t("harn.develop.bonusRoll") : t("harn.develop.points", { points: ROLL_COST });
    made.log.push(t("harn.develop.logged", { skill: skill.name, ml, die: thrown.total, base, result: label, paid }));
  }
  return { ...made, reached, spent: purseOf(actor).total() - purse.total() };
}

/** HM-20 to HM-23: one screen on which a player spends their SMP and bonus rolls. */
export const develop = action({
  id: "harn.develop",
  by: harnCharacter.is,
  plan({ actor, ask, answers }) {
    const bonuses = askBonusRolls(actor, ask);
    const purse = purseOf(actor);
    const buying = purse.total() >= ROLL_COST;
    const bonusOnly = !buying && bonuses.length > 0 && !openSkills(actor).some((it) => answers[rollsQuestion(it)]);
    const bought = bonusOnly ? [] : askBoughtRolls(actor, ask);
    for (const { skill } of bought) {
      const ceiling = ceilingOf(actor, skill, false);
      if (skill.system.ml >= ceiling.ml) refuse(joined([skill.name, ceiling.why], ": "));
      if (!purse.pay(skill)) refuse(t("harn.develop.tooFew"));
    }
    // Rolls earned in combat go last, since they alone can carry a skill on past the others' ceiling.
    const toRoll = [...bought, ...bonuses].sort((a, b) => Number(a.combat) - Number(b.combat));
    const [only] = toRoll;
    return {
      title: t("harn.develop.title"),
      ...(only &&
        toRoll.length === 1 && { chance: chanceToGain(actor, only.skill), chanceLabel: t("harn.chance.gain") }),
      figures: [
        { label: t("harn.develop.rolls"), value: toRoll.length },
        { label: t("harn.develop.left"), value: purse.total() },
      ],
      notes: buying ? [{ text: t("harn.develop.price", { cost: ROLL_COST }), quiet: true }] : [],
      blockers: [
        !toRoll.length && (buying ? t("harn.develop.nothing") : t("harn.develop.broke", { cost: ROLL_COST })),
        upkeepBar(actor),
      ],
      costs: [mustBe("alive")],
      // The prompt is only a reminder: these rolls stand without it, so long as there were points to pay for them.
      stillOwed: true,
      async resolve(dice) {
        const { checks, lines, changes, log, reached, spent } = await rollEach(actor, toRoll, dice);
        const gains = [...reached]
          .filter(([skill, ml]) => ml > skill.system.ml)
          .map(([skill, ml]) => t("harn.develop.rose", { skill: skill.name, from: skill.system.ml, to: ml }));
        const label = joined([spent && t("harn.develop.spent", { points: spent }), ...gains]);
        const used = markUsed(
          actor,
          [...reached.keys()].map(({ system }) => system.slug),
        );
        const verdict = gains.length
          ? ({ label: t("harn.develop.improved", { count: gains.length }), tone: "good" } as const)
          : ({ label: t("harn.develop.noGain"), tone: "bad" } as const);
        return {
          ...(checks.length > 1 && { verdict: { ...verdict, secret: actor.uuid } }),
          checks,
          lines,
          costs: [{ label, changes: [...changes, ...used, drop("prompts.develop"), logs(...log)] }],
        };
      },
    };
  },
});

/** Gives up a bonus roll, such as one that a ceiling has made useless. */
export const discardRoll = action({
  id: "harn.discardRoll",
  by: harnCharacter.is,
  input: { roll: field.text() },
  plan({ actor, input }) {
    const slug = actor.system.bonusRolls[input.roll]?.skill ?? refuse(t("refusal.answered"));
    const label = t("harn.develop.discarded", { skill: skillOf(actor, slug)?.name ?? slug });
    return { title: t("harn.develop.discard"), costs: [{ label, changes: [bonusSpent(input.roll)] }] };
  },
});
