// Game Aid 1.0 keeps traits, skills, gear and attacks as items. Here they become the lists that earlier versions have.
import { valueAt } from "../../rules/core/history/changes.ts";
import { filed, isRecord, refuse, t } from "../../rules/core/index.ts";

type Data = Record<string, unknown>;

const DEEPEST = 30;

const recordsIn = (all: unknown): Data[] => (all && typeof all === "object" ? Object.values(all).filter(isRecord) : []);
const textAt = (root: unknown, path: string): string =>
  [valueAt(root, path)].filter((it) => typeof it === "string" || typeof it === "number").join("");
const numberAt = (root: unknown, path: string): number => Number(textAt(root, path)) || 0;
const markAt = (root: unknown, path: string, mark: string): string => (valueAt(root, path) ? mark : "");
/** A number with signs around it, as "(3)" in "1(3)". Nothing for 0. */
const partAt = (root: unknown, path: string, before = "", after = ""): string =>
  numberAt(root, path) ? `${before}${numberAt(root, path)}${after}` : "";

function reachOf(action: Data): string {
  const [least, most] = [partAt(action, "reach.min"), partAt(action, "reach.max")];
  const yards = [...new Set([least, most])].filter(Boolean).join("-");
  const all = [markAt(action, "reach.closeCombat", "C"), yards].filter(Boolean).join(",");
  return all + markAt(action, "reach.changeRequiresReady", "*");
}

function rangeOf(action: Data): string {
  const sign = markAt(action, "range.musclePowered", "x");
  const parts = [partAt(action, "range.halfDamage", sign), partAt(action, "range.max", sign)].filter(Boolean);
  return parts.join("/") + markAt(action, "range.inMiles", " mi");
}

function shotsOf(action: Data): string {
  const held =
    markAt(action, "shots.thrown", "T") || partAt(action, "shots.count") + partAt(action, "shots.inChamber", "+");
  return held + partAt(action, "shots.reloadTime", "(", `${markAt(action, "shots.reloadTimeIsPerShot", "i")})`);
}

/** The file has a modifier to half the level plus 3, and the lists have the finished score. */
const defenceOf = (action: Data, defence: string, can: string): string =>
  valueAt(action, `${defence}.${can}`)
    ? String(Math.floor(numberAt(action, "importedLevel") / 2) + 3 + numberAt(action, `${defence}.modifier`))
    : "";

function attackOf(action: Data, item: Data): Data {
  const parry = defenceOf(action, "parry", "canParry");
  const rate = "rateOfFire.mode1";
  return {
    ...action,
    name: textAt(action, "name") || item.name,
    import: action.importedLevel,
    reach: reachOf(action),
    parry: parry && parry + markAt(action, "parry.fencing", "F") + markAt(action, "parry.unbalanced", "U"),
    block: defenceOf(action, "block", "canBlock"),
    acc: textAt(action, "acc.base") + partAt(action, "acc.scope", "+"),
    range: rangeOf(action),
    rof: partAt(action, `${rate}.shotsPerAttack`) + partAt(action, `${rate}.secondaryProjectiles`, "x"),
    shots: shotsOf(action),
    rcl: partAt(action, "recoil.shot"),
    bulk: partAt(action, "bulk.normal"),
  };
}

const systemOf = (item: Data): Data => (isRecord(item.system) ? item.system : {});

function titleOf(item: Data): string {
  const [name, level, field] = ["name", "system.techlevel", "system.specialization"].map((it) => textAt(item, it));
  if (item.type !== "skill" || !name) return name ?? "";
  return [name, level && !/\/TL|\(/.test(name) && `/TL${level}`, field && !name.includes("(") && ` (${field})`]
    .filter(Boolean)
    .join("");
}

/** Each item as a row, with those that name it as their container inside it. */
function rowsOf(items: readonly Data[]): Data[] {
  const ids = new Set(items.map((item) => textAt(item, "_id")));
  const inside = filed(items, (item) => [[textAt(item, "system.containedBy")].find((id) => ids.has(id)) ?? ""]);
  let count = 0;
  const within = (id: string, depth: number): Data[] =>
    (inside.get(id) ?? []).map((item) => {
      if (depth > DEEPEST || ++count > items.length) refuse(t("gurps.import.aid.nesting"));
      const system = systemOf(item);
      const contains = textAt(item, "_id") ? within(textAt(item, "_id"), depth + 1) : [];
      return {
        ...system,
        name: titleOf(item),
        uuid: item._id,
        import: system.importedLevel,
        type: system.difficulty,
        contains,
      };
    });
  const rows = within("", 0);
  return count < items.length ? refuse(t("gurps.import.aid.nesting")) : rows;
}

const poolOf = (pool: unknown): unknown =>
  isRecord(pool) && "damage" in pool ? { ...pool, value: numberAt(pool, "max") - numberAt(pool, "damage") } : pool;

/** An actor's `system` as the versions before 1.0 have it. One of theirs is given back as it is. */
export function withLists(json: Data, system: unknown): unknown {
  if (!isRecord(system) || !("hitlocationsV2" in system)) return system;
  const items = recordsIn(json.items).filter((item) => !systemOf(item).disabled);
  const listed = items.filter(({ _id }) => !system.holderItemId || _id !== system.holderItemId);
  const rows = (type: string) => rowsOf(listed.filter((item) => item.type === type));
  const ofItems = (key: string) =>
    items.flatMap((item) => recordsIn(systemOf(item)[key]).map((own) => ({ own, item })));
  const attacks = (type: string) =>
    ofItems("actions").flatMap(({ own, item }) => (own.type === type && !own.disabled ? [attackOf(own, item)] : []));
  const gear = rows("equipment");
  const attributes = Object.entries(isRecord(system.attributes) ? system.attributes : {}).map(([id, it]) => [
    id,
    { import: valueAt(it, "importedValue") ?? valueAt(it, "import") },
  ]);
  return {
    ...system,
    attributes: Object.fromEntries(attributes),
    HP: poolOf(system.HP),
    FP: poolOf(system.FP),
    traits: system.profile ?? system.traits,
    ads: rows("feature"),
    skills: rows("skill"),
    spells: rows("spell"),
    equipment: {
      carried: gear.filter((it) => it._carried !== false),
      other: gear.filter((it) => it._carried === false),
    },
    melee: attacks("meleeAttack"),
    ranged: attacks("rangedAttack"),
    reactions: ofItems("_reactions").map(({ own }) => own),
    conditionalmods: ofItems("_conditionalmods").map(({ own }) => own),
    hitlocations: recordsIn(system.hitlocationsV2).map((it) => ({ ...it, import: it.importedDR ?? it.import })),
    notes: recordsIn(system.allNotes).map(({ title, markdown }) => ({ title, notes: markdown })),
  };
}
