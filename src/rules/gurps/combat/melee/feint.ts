import { isGear, joined, t, term } from "../../../core/index.ts";
import { attacksOf, conditionalTerms, isPerson, scoreOf, type Person } from "../../character/character.ts";
import { askFoe } from "../attack.ts";
import { evaluateTerm } from "./melee.ts";
import { opposition, outdoing } from "../../skills/opposed.ts";
import { skillRoll } from "../../skills/rollable.ts";
import { cannotRoll, techniqueOn } from "../../skills/asking.ts";
import { noting, postureTerm } from "../../health/state.ts";
import { hindrances } from "../../health/hindrances.ts";
import { against, overcomes, tooLow, victory, type Judged } from "../../skills/success.ts";
import { supportedAction } from "../../skills/support.ts";
import { acting, askAttack, attackName, taking } from "../turn.ts";
import { wielding } from "../wielding.ts";
import { attackSight, beyondReach } from "../../world/sight.ts";

/** GB-07: a successful feint that wins takes its margin of victory off the defence, at most its own margin of success. */
const feintPenalty = (feint: Judged, foe: Judged): number =>
  overcomes(feint, foe) ? Math.min(feint.margin, victory(feint, foe)) : 0;

/** A foe sees through a feint with their best melee skill, or DX. */
const wariness = (foe: Person): number =>
  Math.max(scoreOf(foe, "dx"), ...attacksOf(foe).map(({ mode, level }) => (mode.ranged ? 0 : (level?.total ?? 0))));

export const feint = supportedAction({
  id: "gurps.feint",
  by: isPerson,
  plan(context) {
    const { actor, ask, support } = context;
    const inCombat = Boolean(context.combat);
    const [title, label] = [t("gurps.maneuver.feint"), t("gurps.feint.foeSkill")];
    const blades = attacksOf(actor).filter(({ mode, level }) => !mode.ranged && level);
    const held =
      blades.find(({ item }) => item.id === actor.system.turn.inHand) ?? blades.find(({ item }) => isGear(item));
    const attack = askAttack(ask, blades, t("gurps.feint.nothing", { name: actor.name }), held?.id);
    const foe = askFoe(context);
    const wary = opposition(context, foe, label, (it) => [term("base", label, wariness(it), "gurps-wariness")]);
    const allOut = ask.flag("allOut", t("gurps.maneuver.feintFirst"));
    const { terms } = attack.level ?? cannotRoll(actor, attack.item.name);
    const key = skillRoll(attack.skill)?.key ?? "dx";
    const breakdown = ask.terms([
      ...terms,
      term(
        "technique",
        t("gurps.feint.technique"),
        techniqueOn(actor, "feint", attack.skill) ?? 0,
        "gurps-feint-technique",
      ),
      evaluateTerm(actor),
      postureTerm(actor, "melee"),
      ...attackSight(ask, actor, foe),
      ...hindrances(actor, "dx", inCombat),
      ...conditionalTerms(actor, "dx", key),
      ...support(actor, { key, name: title }),
    ]);
    const changes = [
      acting.deed({ inCombat }),
      wielding.deed({ attack: attack.id, offHand: true }),
      ...taking(inCombat, { maneuver: allOut ? "feintFirst" : "feint" }),
      ...noting({ evaluated: undefined }),
    ];
    const fools = (own: Judged, theirs: Judged) => feintPenalty(own, theirs) > 0;
    return {
      title,
      subtitle: joined([attackName(attack), against(foe)]),
      blockers: [beyondReach(ask, actor, foe, attack.reach), tooLow(breakdown)],
      costs: [{ label: allOut && inCombat ? t("gurps.attack.noDefence") : undefined, changes }],
      ...outdoing(context, breakdown, wary, fools, (own, theirs) => {
        const penalty = feintPenalty(own, theirs);
        if (!penalty) return { verdict: { label: t("gurps.feint.fails"), tone: "bad" } };
        return {
          verdict: { label: t("gurps.feint.works", { penalty }), tone: "good" },
          costs: [{ changes: noting({ feint: { on: foe?.uuid ?? "", penalty, fresh: true } }) }],
        };
      }),
    };
  },
});
