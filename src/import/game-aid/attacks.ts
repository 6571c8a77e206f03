// The Game Aid's attacks, each with its finished level, on the gear or trait of its name.
import type * as v from "valibot";
import { filed, icon, joined, type DeepPartial } from "../../rules/core/index.ts";
import { quoted } from "../../rules/gurps/combat/weapons/by-hand.ts";
import { gurpsGear, gurpsTrait, type RowItem } from "../../rules/gurps/data/items.ts";
import { formatDice, parseDamage } from "../../rules/gurps/data/notation/damage.ts";
import type { Mode } from "../../rules/gurps/data/rows.ts";
import { defenceFrom } from "../../rules/gurps/skills/skills.ts";
import * as gcs from "../gcs/format.ts";
import type { Job } from "../gcs/job.ts";
import { nameOr, withId } from "../gcs/row.ts";
import { readWeapon } from "../gcs/weapons.ts";
import * as aid from "./format.ts";
import { plainText } from "./rows.ts";

type Written = v.InferOutput<typeof aid.Attack>;

/** The file names no skill, and whether a shot can be blocked or can misfire depends on it. */
function skillFor({ name, rcl }: Written): string | undefined {
  return /crossbow|bow\b|\bsling\b/i.exec(name)?.[0] ?? ((parseFloat(rcl) || 0) > 1 ? "Guns" : undefined);
}

/** An attack with no level of its own may have the formula that gives one: `S:"Guns*(Rifle)"|dx-4`. */
function defaultsIn(formula: string): object[] {
  return formula
    .slice(0, 2000)
    .split("|")
    .flatMap((one) => {
      const [, modifier = "0"] = /([+-]\d{1,2})$/.exec(one.trim()) ?? [];
      const [, type] = /^(st|dx|iq|ht|will|per)\b/i.exec(one.trim()) ?? [];
      const [, name, specialization] = /^sk?:"?([a-z][a-z /'-]*[a-z])\*? ?(?:\(([^()]*)\))?/i.exec(one.trim()) ?? [];
      return type || name ? [{ type: type ?? "skill", name, specialization, modifier }] : [];
    });
}

/** A finished Parry or Block, such as "11U" or "9+2", as a modifier to the one that the level gives. */
function relative(written: string, level: number | undefined): string {
  const [, score, more = "0", marks = ""] = /^(\d{1,2}) ?([+-]\d)? ?([uf]{0,2})$/i.exec(written) ?? [];
  if (score === undefined) return written;
  // Beside a formula, the box has the modifier itself.
  if (!level) return Number(score) < 3 ? written : marks || "0";
  return Number(score) ? `${Number(score) + Number(more) - defenceFrom(level)}${marks}` : "";
}

function modeOf(job: Job, row: Written, ranged: boolean, techLevel: number): DeepPartial<Mode> {
  const level = aid.numberIn(row.import) || aid.numberIn(row.level) || undefined;
  const defaults = level ? [] : defaultsIn(row.otf);
  if (!level && !defaults.length) job.report("noLevel", row.name);
  const [first = "", ...more] = row.damage.split("\n");
  const damage = parseDamage(first);
  const skill = ranged && level && skillFor(row);
  const weapon = {
    type: ranged ? "ranged_weapon" : "melee_weapon",
    usage: row.mode,
    usage_notes: plainText(row.notes),
    damage: damage && {
      st: damage.muscle,
      base: damage.dice.dice || damage.dice.adds ? formatDice(damage.dice) : "",
      armor_divisor: damage.divisor,
      type: damage.type,
    },
    defaults: skill ? [{ type: "skill", name: skill }] : defaults,
    strength: row.st,
    reach: row.reach,
    parry: relative(row.parry, level),
    block: relative(row.block, level),
    accuracy: row.acc,
    range: row.range,
    rate_of_fire: row.rof,
    shots: row.shots || (/\bthrow/i.test(`${row.name} ${row.mode}`) ? "T" : ""),
    bulk: row.bulk,
    recoil: row.rcl,
  };
  const mode = readWeapon(job, gcs.checked(gcs.Weapon, weapon, row.name), aid.numberIn(row.techlevel) ?? techLevel, []);
  const unread = [...(damage ? [] : [first]), ...more].map((text) => quoted("damage", text));
  return { ...mode, level, byHand: job.words(joined([mode.byHand, ...unread])) };
}

/** A punch or kick in the file stands in place of those that everyone has. */
const slugIfBare = (name: string, modes: readonly DeepPartial<Mode>[]) =>
  [name, ...modes.map(({ usage }) => usage)].some((it = "") => /^(punch|kick)\b/i.test(it)) && {
    slug: "natural-attacks",
  };

/** The items, with each attack on the one of its name that is in use. An attack with no such item is a trait. */
export function withAttacks(job: Job, system: aid.System, items: readonly RowItem[], techLevel: number): RowItem[] {
  const attacks = (["melee", "ranged"] as const).flatMap((list) =>
    aid.treeOf(aid.Attack, system[list], list).map((row) => {
      job.count();
      return { name: nameOr(job, plainText(row.name)), mode: modeOf(job, row, list === "ranged", techLevel) };
    }),
  );
  const waiting = filed(attacks, ({ name }) => [name]);
  const modesFor = (name: string) => {
    const modes = waiting.get(name)?.map(({ mode }) => mode);
    waiting.delete(name);
    return modes && gurpsTrait.make(name, { modes }).system.modes;
  };
  const inUse = (item: RowItem): boolean =>
    gurpsGear.is(item)
      ? item.system.carried && item.system.equipped && item.system.quantity > 0 && !item.system.container
      : gurpsTrait.is(item);
  const armed = items.map((item) => {
    const modes = inUse(item) && modesFor(item.name);
    const bare = modes && gurpsTrait.is(item) && slugIfBare(item.name, modes);
    return modes ? ({ ...item, system: { ...item.system, modes, ...bare } } as RowItem) : item;
  });
  const own = [...waiting].map(([name, all]) => {
    const modes = all.map(({ mode }) => mode);
    const trait = gurpsTrait.make(name, { modes, ...slugIfBare(name, modes) });
    return withId(job, { ...trait, img: icon(modes.every(({ ranged }) => ranged) ? "bow" : "sword") });
  });
  return [...armed, ...own];
}
