// Extra effort: fatigue spent to do more than one usually can (CG-13).
import { joined, optionsOf, rounded, t, term } from "../../core/index.ts";
import type { Ask, Cost, Outcome, Text } from "../../core/index.ts";
import { isPerson, loadOf, moveOf, scoreOf, type Person } from "../character/character.ts";
import { attributeRoll, rollTerms } from "../skills/rollable.ts";
import { successRoll, tooLow, type Judged } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";
import { amounts, loss } from "./injury.ts";
import { being } from "./needing.ts";

const FEATS = ["lift", "jump", "throw", "move"] as const;
/** Each step of this many percent, or part of one, is -1. */
const STEP = 5;
/** For fear, anger or love. */
const DRIVEN = 5;

const paying = (why: Text, hp: number, fp: number): Cost => ({
  label: joined([why, t("gurps.injury.loses", { amounts: amounts(hp, fp) })], ": "),
  changes: [loss.deed({ hp, fp })],
});

/** Someone who has no FP, such as a machine, has no more to give. */
const tires = (actor: Person): boolean => scoreOf(actor, "fp") > 0;

/** The number that a feat raises, where the sheet has one. */
function raised(actor: Person, feat: (typeof FEATS)[number], percent: number) {
  const up = (value: number) => rounded(value * (1 + percent / 100), 1);
  if (feat === "move") return [{ label: t("gurps.effort.move"), value: up(moveOf(actor).total) }];
  return feat === "lift" ? [{ label: t("gurps.effort.basicLift"), value: up(loadOf(actor).basicLift) }] : [];
}

export const extraEffort = supportedAction({
  id: "gurps.effort",
  by: isPerson,
  plan({ actor, ask, combat, support }) {
    const title = t("gurps.effort.title");
    const feat = ask.choice("feat", t("gurps.effort.what"), optionsOf(FEATS, "gurps.feat"));
    const percent = ask.number("percent", t("gurps.effort.percent"), { initial: 10, min: 1, max: 100 });
    const will = attributeRoll(actor, "will");
    const breakdown = ask.terms([
      ...rollTerms(actor, will, Boolean(combat)),
      term("percent", t("gurps.effort.more", { percent }), -Math.ceil(percent / STEP), "gurps-effort"),
      term("tired", t("gurps.effort.missing"), -actor.system.fpLost, "gurps-effort-tired"),
      term("driven", t("gurps.effort.driven"), DRIVEN, "gurps-effort-driven", { off: true }),
      ...support(actor, will),
    ]);
    const figures = raised(actor, feat, percent);
    return {
      title,
      subtitle: joined([t(`gurps.feat.${feat}`), t("gurps.effort.more", { percent })]),
      figures,
      blockers: [!tires(actor) && t("gurps.effort.tireless", { name: actor.name }), tooLow(breakdown)],
      costs: [being("alert")],
      ...successRoll(actor, breakdown, ({ success, critical }): Outcome => {
        if (!success && critical) return { lines: [{ text: t("gurps.effort.hurt") }], costs: [paying(title, 1, 1)] };
        const reached = figures.map(({ label, value }) => ({
          text: joined([label, String(value)], ": "),
          secret: actor.uuid,
        }));
        return {
          lines: success ? reached : [{ text: t("gurps.effort.usual") }],
          costs: critical ? [] : [paying(title, 0, 1)],
        };
      }),
    };
  },
});

/** One use of extra effort in a fight. It needs no roll, and 1 FP is paid first. */
export interface Effort {
  label: Text;
  cost: Cost;
}

export function askEffort(ask: Ask, actor: Person, use: "feverish" | "mighty" | "flurry"): Effort | undefined {
  const label = t(`gurps.effort.use.${use}`);
  const used = tires(actor) && ask.flag(use, label, { hint: t(`gurps.effort.hint.${use}`), rare: true });
  return used ? { label, cost: paying(label, 0, 1) } : undefined;
}

/** A critical failure with extra effort injures the limb that was used. */
export const strained = (effort: Effort | undefined, { success, critical }: Judged): Outcome =>
  effort && critical && !success ? { costs: [paying(t("gurps.effort.strain"), 1, 0)] } : {};
