import { action, field, optionsOf, refuse, t, term, type Offer, type Outcome, type Text } from "../../../core/index.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { allOrNothing } from "../../skills/all-or-nothing.ts";
import { bonusTerms, hasTalent, itemRules } from "../../character/bonuses.ts";
import { difficultyTerm } from "../../skills/manoeuvre.ts";
import { cannotAct } from "../../character/penalties.ts";
import { skillOf } from "../../skills/skills.ts";
import type { Casting } from "../casting/casting.ts";
import { CLOAKS, signatureOf, type Cloak, type Signature } from "./cloaks.ts";
import { formName } from "../casting/forms.ts";
import { noticingCasting } from "../casting/styles.ts";

/** What a casting leaves for others to notice and read. It travels in the offers of the casting's card. */
export interface Trace {
  caster: string;
  signature: Signature;
  spell: Text;
  cloak: Cloak;
  /** What Perception rolls take. */
  muted: number;
  hidden: boolean;
}

export const traceOf = (actor: HarpActor, { working, cloak, muting }: Casting): Trace => ({
  caster: actor.uuid,
  signature: signatureOf(actor),
  spell: formName(working.name, working.spell, working.form),
  cloak,
  muted: muting.observers,
  hidden: muting.names.length > 0,
});

export const traceInput = { trace: field.data<Trace | Record<string, never>>() };

export const givenTrace = (trace: Trace | Record<string, never>): Trace =>
  trace.cloak ? (trace as Trace) : refuse(t("harp.notice.noCasting"));

const detectOffer = (trace: Trace): Offer => ({
  action: "harp.detectSignature",
  label: t("harp.signature.detect"),
  answers: "each",
  input: { trace },
});

/** HP-21: who sees a casting's card, and what it offers them. The GM rolls for those who might notice a hidden one. */
export function observed(actor: HarpActor, trace: Trace): Pick<Outcome, "audience"> & { offers: Offer[] } {
  const notice: Offer = { action: "harp.notice", label: t("harp.notice.offer"), answers: "each", input: { trace } };
  const offers = [...(actor.settings.on(noticingCasting) ? [notice] : []), detectOffer(trace)];
  return trace.hidden ? { audience: [actor.uuid], offers: offers.map((it) => ({ ...it, secret: "gm" })) } : { offers };
}

const SENSES = ["perception", "senseMagic"] as const;

/** HP-21: Perception is Medium and takes the muting; Sense Magic is Light and takes the cloak (HP-27, HP-28). */
export const notice = action({
  id: "harp.notice",
  by: isHarp,
  input: traceInput,
  plan({ actor, ask, input }) {
    const trace = givenTrace(input.trace);
    if (trace.caster === actor.uuid) refuse(t("harp.notice.own", { name: actor.name }));
    // A copy of the talent from 0.2.0 has no rule, and is known by its slug.
    const sense =
      itemRules(actor).has("senseMagic") || hasTalent(actor, "sense-magic")
        ? ask.choice("sense", t("harp.notice.by"), optionsOf(SENSES, "harp.notice.sense"), { initial: "senseMagic" })
        : "perception";
    const senses = sense === "senseMagic";
    const terms = [
      difficultyTerm(actor.settings, senses ? "light" : "medium"),
      // It is there even at 0, or its presence would betray a cloak.
      senses
        ? term("cloak", t("harp.notice.cloak"), CLOAKS[trace.cloak.kind].penalty, "harp-cloak", {
            secret: trace.caster,
            always: true,
          })
        : term("muted", t("harp.notice.muted"), trace.muted, "HP-21", { secret: trace.caster }),
      ...bonusTerms(actor, ["notice"]),
    ];
    const { roll, ...plan } = allOrNothing(ask, actor, skillOf(actor, "perception"), { terms });
    const text = t("harp.notice.noticed", { observer: actor.name, caster: trace.signature.name, spell: trace.spell });
    const told = [{ to: [actor.uuid], title: t("harp.notice.title"), lines: [{ text }], offers: [detectOffer(trace)] }];
    return {
      ...plan,
      title: t("harp.notice.offer"),
      subtitle: t(`harp.notice.sense.${sense}`),
      secret: trace.hidden,
      blockers: [cannotAct(actor)],
      async resolve(dice) {
        const { success, fumbled, outcome } = await roll(dice);
        if (!success)
          return fumbled ? outcome : { ...outcome, verdict: { label: t("harp.notice.missed"), tone: "bad" } };
        const verdict = { label: t("harp.notice.verdict"), tone: "good" as const };
        return { ...outcome, verdict, ...(trace.hidden ? { told } : { lines: [{ text }] }) };
      },
    };
  },
});
