import {
  changesTo,
  houseRule,
  joined,
  prompt,
  sum,
  t,
  term,
  type Term,
  together,
  type Breakdown,
  type Dice,
  type Outcome,
  type Settings,
  type Tone,
} from "../../core/index.ts";
import { at, set } from "../data/changes.ts";
import type { Being } from "../data/actors.ts";
import { strike } from "./blows.ts";
import { harnWeapon, type Weapon } from "../data/items.ts";
import { cellOf, shareOf, type Cell, type Defence } from "./matrix.ts";
import { mishapPrompt } from "./mishaps.ts";
import { hidden, rollTest, rollUnder } from "../skills/rolls.ts";
import type { Aim, Aspect } from "../data/vocabulary.ts";
import { hardestBlow, meleeWeapons } from "./weapons.ts";
import { traitRules } from "../character/modifiers.ts";
import { unable } from "../health/fitness.ts";

/** A block may break either weapon. */
export const weaponBreakage = houseRule("HB-06", { off: true });

/** A blow as it was declared. It is plain data, since a request card carries it to the defender. */
export interface Swing {
  /** The weapon's id and name. */
  weapon: string;
  name: string;
  aspect: Aspect;
  impact: number;
  aim: Aim;
  eml: Breakdown;
  /** CM-08: a charge adds 1d6 to the impact. */
  charge?: boolean;
}

export interface Attack extends Swing {
  by: string;
  missile: Weapon["system"]["missile"];
  /** Made with a tactical advantage, and so cannot bring about another in this turn. */
  free: boolean;
  /** What poor sight of the attacker takes off any defence. */
  unseen?: Term[];
}

export interface Guard {
  defence: Defence;
  eml?: Breakdown;
  weapon?: string;
  /** The counterstrike. */
  swing?: Swing;
}

interface Exchange {
  attacker: Being;
  attack: Attack;
  defender: Being | undefined;
  guard: Guard;
  /** The UUID of whichever side throws the dice. What follows for them applies at once. */
  roller: string;
  settings: Settings;
  newId: () => string;
}

function mishap(
  { roller, newId }: Exchange,
  who: Being | undefined,
  kind: "fumble" | "stumble" | undefined,
  weapon = "",
): Outcome {
  if (!who || !kind) return {};
  const owed = mishapPrompt(kind, { weapon });
  const changes = [prompt(`${kind}-${newId()}`, owed)];
  return who.uuid === roller
    ? { costs: [{ label: owed.label, changes }] }
    : { results: [changesTo(who, owed.label, changes)] };
}

/** HB-06, weapon damage: the lower WQ rolls first, on a tie the attacker's, and one break ends it. */
async function weaponDamage({ attacker, attack, defender, guard }: Exchange, dice: Dice): Promise<Outcome> {
  const clashing = [
    { who: attacker, id: attack.weapon },
    { who: defender, id: guard.weapon },
  ]
    .flatMap(({ who, id }) => {
      const weapon = who && harnWeapon.of(who).find((it) => it.id === id);
      const quality = weapon && !weapon.system.natural ? weapon.system.quality : null;
      return who && weapon && quality !== null ? [{ who, weapon, quality }] : [];
    })
    .sort((a, b) => a.quality - b.quality);
  const parts: Outcome[] = [];
  for (const { who, weapon, quality } of clashing) {
    const target = sum([
      term("quality", t("harn.field.weaponQuality"), quality, "harn-quality", { always: true, secret: who.uuid }),
    ]);
    const { passed, check } = await rollUnder(dice, 3, target, joined([who.name, weapon.name], ": "));
    parts.push({ checks: [check] });
    if (passed) continue;
    parts.push({
      results: [changesTo(who, t("harn.attack.breaks", { weapon: weapon.name }), [set(at(weapon, "broken"), true)])],
    });
    break;
  }
  return together(...parts);
}

/** HB-06: one free action at once, and at most one in a turn. */
function advantage({ attacker, attack, defender }: Exchange): Outcome {
  if (!defender || unable(defender)) return {};
  if (attack.free) return { lines: [{ text: t("harn.attack.noSecondAdvantage") }] };
  return freeAttacks(defender, [attacker.uuid]);
}

/** The buttons of a tactical advantage. With no `targets`, the user's own are taken. */
export function freeAttacks(defender: Being, targets?: string[]): Outcome {
  return {
    lines: [{ text: t("harn.attack.advantage", { name: defender.name }) }],
    offers: meleeWeapons(defender)
      .sort((a, b) => hardestBlow(b) - hardestBlow(a))
      .slice(0, 3)
      .map(({ id, name }) => ({
        label: t("harn.attack.with", { weapon: name }),
        action: "harn.attack",
        actor: defender.uuid,
        item: id,
        targets,
        input: { free: true },
        slot: "advantage",
      })),
  };
}

/** How a cell looks to one side. Whatever costs them something is bad, and so is a missile that they throw away. */
function toneOf(cell: Cell, side: "A" | "D"): Tone {
  const costs = (who: "A" | "D") => shareOf(cell, who === "A" ? "D" : "A").dice > 0 || shareOf(cell, who).mishap;
  const attackFails = cell === "TA" || cell === "wild";
  if (costs(side) || (side === "A" && (attackFails || cell === "miss"))) return "bad";
  return costs(side === "A" ? "D" : "A") || attackFails ? "good" : "neutral";
}

/** HB-06: both sides roll, the matrix is read, and all that it calls for is rolled too. */
export async function fight(exchange: Exchange, dice: Dice): Promise<Outcome> {
  const { attacker, attack, defender, guard, settings, roller } = exchange;
  const attackEml = roller === attacker.uuid ? attack.eml : hidden(attack.eml, attacker.uuid);
  const attacked = await rollTest(dice, attackEml, joined([attacker.name, attack.name], ": "));
  const defended =
    guard.eml && (await rollTest(dice, guard.eml, joined([defender?.name, t(`harn.defence.${guard.defence}`)], ": ")));
  const missile = attack.missile !== "none";
  const cell = cellOf(settings, missile, guard.defence, attacked.level, defended?.level);
  const [ofAttacker, ofDefender] = [shareOf(cell, "A"), shareOf(cell, "D")];
  const hit = async (swing: Swing | undefined, count: number, by: Being | undefined, victim: Being | undefined) =>
    swing && count
      ? strike(
          dice,
          {
            ...swing,
            weapon: swing.name,
            weaponId: swing.weapon,
            dice: count + (swing.charge ? 1 : 0),
            by,
            more: by && traitRules(by).terms(["impact"]),
          },
          victim,
          settings,
        )
      : {};

  const outcome = together(
    { checks: defended ? [attacked.check, defended.check] : [attacked.check] },
    await hit(attack, ofAttacker.dice, attacker, defender),
    await hit(guard.swing, ofDefender.dice, defender, attacker),
    mishap(exchange, attacker, ofAttacker.mishap, attack.weapon),
    mishap(exchange, defender, ofDefender.mishap, guard.weapon),
    cell === "block" && !missile && settings.on(weaponBreakage) ? await weaponDamage(exchange, dice) : {},
    cell === "TA" ? advantage(exchange) : {},
    cell === "wild" ? { lines: [{ text: t("harn.attack.wild") }] } : {},
  );
  return {
    ...outcome,
    verdict: { label: t(`harn.cell.${cell}`), tone: toneOf(cell, roller === attacker.uuid ? "A" : "D") },
  };
}
