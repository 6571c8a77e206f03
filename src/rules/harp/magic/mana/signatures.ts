import {
  action,
  changesTo,
  field,
  refuse,
  t,
  term,
  unanswered,
  type Outcome,
  type Plan,
  type PlanContext,
} from "../../../core/index.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { totalNeeded } from "../casting/aim.ts";
import { askCastingRoll, fumbledCasting } from "../casting/casting-roll.ts";
import { askCasting, timeFigure } from "../casting/casting.ts";
import { CLOAKS, ownerOf, readingOf, signatureOf, type Reading } from "./cloaks.ts";
import { askCountdown, castingWait, countdownInput, counted } from "../casting/countdown.ts";
import { givenTrace, traceInput, type Trace } from "./noticing.ts";
import { roundsText } from "../casting/scaling.ts";
import { harpSpell } from "../types.ts";
import { drop, set } from "../../data/changes.ts";
import { oddsOfSteps, passOrFail } from "../../skills/odds.ts";

const FINISH = "harp.finishDetecting";

/** What the reader is told. A false signature goes through the same words and changes as a true one. */
function toldOf(
  { actor: reader, find }: Pick<PlanContext, "actor" | "find">,
  { signature, cloak }: Trace,
  reading: Reading,
): Pick<Outcome, "lines" | "results"> {
  const shown = reading === "true" ? signature : reading === "false" && cloak.poses;
  if (!shown)
    return { lines: [{ text: t(reading === "nothing" ? "harp.signature.nothing" : "harp.signature.masked") }] };
  // A false signature holds the name that its owner had when it was learned, which a true one would never show.
  const { key, name } = signatureOf(find(ownerOf(shown)) ?? { uuid: ownerOf(shown), name: shown.name });
  return {
    lines: [{ text: t("harp.signature.read", { name }) }],
    results: [changesTo(reader, t("harp.signature.remember", { name }), [set(`magic.signatures.${key}`, name)])],
  };
}

/** HP-27 and HP-28. It is rolled in secret, and always costs its PP, since keeping them would give a failure away. */
const detecting = action({
  id: "harp.detectSignature",
  by: isHarp,
  input: { ...traceInput, ...countdownInput },
  plan(context) {
    const { actor, ask } = context;
    const trace = givenTrace(context.input.trace);
    const item = harpSpell.of(actor).find(({ system }) => system.does === "signature");
    if (!item) refuse(t("harp.signature.unknown", { name: actor.name }));
    const casting = askCasting(context, item);
    const countdown = askCountdown(context, casting.rounds);
    const cloak = term("cloak", t("harp.notice.cloak"), CLOAKS[trace.cloak.kind].penalty, "harp-cloak", {
      secret: "gm",
      always: true,
    });
    const { breakdown, costs, chanceOf, roll } = askCastingRoll(ask, actor, item, casting, [cloak]);
    const needs = totalNeeded(actor, item.system);
    const plan: Plan = {
      title: item.name,
      subtitle: trace.spell,
      secret: true,
      breakdown,
      chance: chanceOf(breakdown.total, needs),
      odds: () => oddsOfSteps(passOrFail(needs), (total) => chanceOf(breakdown.total, total)),
      figures: [...casting.figures, timeFigure(roundsText(casting.rounds))],
      notes: [...casting.notes, { text: t("harp.signature.secret"), quiet: true }],
      blockers: casting.blockers,
      costs: [...costs, casting.payment],
      async resolve(dice) {
        const cast = await roll(dice);
        const total = cast.roll.total + cast.breakdown.total;
        const reading = cast.fumble ? "nothing" : readingOf(trace.cloak.kind, needs - total);
        const told = [{ to: [actor.uuid], ...toldOf(context, trace, reading) }];
        if (cast.fumble) return { ...fumbledCasting(cast, cast.fumble, casting.payment), costs: [], told };
        return {
          checks: [
            ...cast.before,
            { roll: cast.roll, mode: "add", breakdown: cast.breakdown, needs: { value: needs } },
          ],
          verdict: { label: t(`harp.signature.reading.${reading}`), tone: reading === "true" ? "good" : "bad" },
          told,
        };
      },
    };
    return countdown(plan, castingWait(item.name, { action: FINISH }, { audience: [actor.uuid] }));
  },
});

export const [detectSignature, finishDetecting] = counted(detecting, FINISH);

/** For what was learned before play began, or away from the table. */
export const grantSignature = action({
  id: "harp.grantSignature",
  by: isHarp,
  gmOnly: true,
  plan({ actor, ask }) {
    const others = (it: Parameters<typeof isHarp>[0]): it is HarpActor => isHarp(it) && it.uuid !== actor.uuid;
    const owner = ask.actor("owner", t("harp.signature.owner"), others);
    if (!owner) return unanswered(t("harp.signature.add"), t("harp.signature.pickOwner"));
    const { key, name } = signatureOf(owner);
    const changes = [set(`magic.studied.${key}`, name), set(`magic.signatures.${key}`, name)];
    return { title: t("harp.signature.add"), confirm: t("harp.signature.add"), quiet: true, costs: [{ changes }] };
  },
});

export const forgetSignature = action({
  id: "harp.forgetSignature",
  by: isHarp,
  input: { signature: field.text() },
  plan({ actor, input: { signature } }) {
    const { studied, signatures } = actor.system.magic;
    const name = { ...studied, ...signatures }[signature];
    if (typeof name !== "string") refuse(t("harp.signature.pickOwner"));
    const changes = [drop(`magic.studied.${signature}`), drop(`magic.signatures.${signature}`)];
    return {
      title: t("harp.signature.forget"),
      costs: [{ label: t("harp.signature.forgot", { name }), changes }],
      resolve: () => ({ audience: [actor.uuid] }),
    };
  },
});
