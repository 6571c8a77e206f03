import { isParalysed } from "../../core/creatures/fields.ts";
import {
  changesTo,
  markedOn,
  stopTimer,
  sum,
  t,
  term,
  type Ask,
  type Breakdown,
  type Result,
  type Term,
} from "../../core/index.ts";
import type { HarpActor } from "../data/actors.ts";
import { wornArmour } from "./armour.ts";
import { bonusTerms, timedBonuses, timerTermId } from "../character/bonuses.ts";
import { isStunned, isUnconscious } from "../health/condition.ts";
import { combatModifiers, cover } from "../skills/modifiers.ts";
import { withModifier, type CriticalKind } from "../data/vocabulary.ts";
import { parryTimer, parryOf, defensiveBonus } from "./defensive-bonus.ts";

export const PARRY = "parry";

/** What counts against a fall. */
function magicalBonus(actor: HarpActor): Breakdown {
  const worn = wornArmour(actor)?.item;
  return sum([
    worn && term("armour", worn.name, worn.system.bonus, "harp-fall-db"),
    ...timedBonuses(actor)
      .filter(({ data }) => data.magical && data.to.some((it) => it === "db" || it === "db:armour"))
      .map((timer) => term(timerTermId(timer), timer.label, timer.data.amount, "harp-fall-db")),
  ]);
}

const theirTermId = (id: string): string => `db-${id}`;

/** The ids of the terms that a spell such as Bladeturn gives against one blow only. */
export const oneBlowTermIds = (target: HarpActor | undefined): string[] =>
  (target ? timedBonuses(target) : []).flatMap((it) =>
    it.data.once && it.data.magical ? [theirTermId(timerTermId(it))] : [],
  );

export interface Threat {
  /** Only "melee" can be parried, and only magic helps against a "fall". */
  kind: "melee" | "missile" | "spell" | "fall";
  critical: CriticalKind;
  /** The attacker's UUID. */
  from?: string;
}

/**
 * What a target takes off an attack, as terms that only its observers see. Bonuses to "db:<kind>" and "db:<critical>"
 * count too, such as "db:missile" and "db:heat".
 */
export function defenceTerms(target: HarpActor | undefined, { kind, critical, from }: Threat): Term[] {
  if (!target) return [];
  const { name, uuid: secret } = target;
  const db = kind === "fall" ? magicalBonus(target) : defensiveBonus(target);
  const parry = kind === "melee" && !isUnconscious(target) && !isParalysed(target) ? parryOf(target) : undefined;
  const more = sum([
    parry &&
      term("parry", t("harp.parry.title"), parry.amount + parry.extra, "harp-parry", {
        off: Boolean(parry.against) && parry.against !== from,
      }),
    ...db.terms.filter(({ off }) => off),
    ...bonusTerms(target, [`db:${kind}`, `db:${critical}`]),
  ]);
  return [
    term(
      "db",
      t(kind === "fall" ? "harp.term.magicalDb" : "harp.term.db", { name }),
      -db.total,
      kind === "fall" ? "harp-fall-db" : "harp-their-db",
      {
        secret,
        always: true,
      },
    ),
    ...more.terms.map((it) => {
      const label = t("harp.term.theirs", { name, label: it.label });
      return term(theirTermId(it.id), label, -it.value, it.id === "parry" ? it.source : "harp-their-bonus", {
        secret,
        ...(it.off && { off: true }),
      });
    }),
  ];
}

/** Uses up the parry and the bonuses to DB that were good for one attack. */
export function guardsUsed(target: HarpActor | undefined, { kind, critical, from }: Threat): Result[] {
  if (!target || kind === "fall") return [];
  const selectors = ["db", "db:armour", "db:shield", `db:${kind}`, `db:${critical}`];
  const used = [
    ...parryTimer.on(target).filter(({ data }) => data.once && kind === "melee" && [from, ""].includes(data.against)),
    ...timedBonuses(target).filter(({ data }) => data.once && data.to.some((it) => selectors.includes(it))),
  ];
  const changes = used.map(({ id }) => stopTimer(id));
  return used.length ? [changesTo(target, t("harp.parry.usedUp"), changes)] : [];
}

const OPENINGS = ["foeSurprised", "foeStunned", "foeProne"] as const;

/** Whether a term of an attack came from `defenceTerms` or `openingTerms`. */
export const isTargets = ({ id }: Term): boolean =>
  id === "db" || id.startsWith(theirTermId("")) || OPENINGS.some((it) => it === id);

/** What the target's state adds to an attack. Token conditions are plain to see, so these are no secret. */
export function openingTerms(target: HarpActor | undefined): Term[] {
  if (!target) return [];
  const { surprised, prone } = markedOn(target);
  const openings = { foeSurprised: surprised, foeStunned: isStunned(target) || isParalysed(target), foeProne: prone };
  return OPENINGS.filter((name) => openings[name]).map((name) =>
    term(name, t(`harp.modifier.${name}`), combatModifiers.of(target.settings, name), "harp-opening"),
  );
}

export function askCover(ask: Ask, { settings }: HarpActor): Term {
  const options = cover.names.map((value) => ({
    value,
    label: withModifier(t(`harp.cover.${value}`), -cover.of(settings, value)),
  }));
  const chosen = ask.choice("cover", t("harp.ask.cover"), options);
  return term("cover", t(`harp.cover.${chosen}`), -cover.of(settings, chosen), "harp-cover");
}
