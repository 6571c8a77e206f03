import { clean, filed, icon, slugify, t, titleCase, type ItemData, type ItemView } from "../../../rules/core/index.ts";
import { loadOf, strikingSt } from "../../../rules/gurps/character/encumbrance.ts";
import { muscleDice } from "../../../rules/gurps/character/strength.ts";
import { gurpsNpc, type Npc } from "../../../rules/gurps/data/actors.ts";
import { gurpsGear, gurpsSkill, gurpsTrait, type Equipment } from "../../../rules/gurps/data/items.ts";
import { formatDice } from "../../../rules/gurps/data/notation/damage.ts";
import { PRIMARY, type Mode } from "../../../rules/gurps/data/rows.ts";
import { gurpsSummary } from "../../gurps-summary.ts";
import type { Draft, Thing } from "../draft.ts";
import { named } from "../names.ts";
import { linesOf, match, whole, type Span } from "../pieces.ts";
import type { TextContext, TextReader } from "../reader.ts";
import { attackLinesIn, readAttack, type ReadAttack } from "./attacks.ts";
import { gearEntries, readGear } from "./equipment.ts";
import { layoutsOf, type Layout, type ListKind } from "./layout.ts";
import { readScores, scoresIn, type Score, type Stated } from "./scores.ts";
import { held, isShield, withDefences, withDr, type Settling } from "./settle.ts";
import { readSkills } from "./skills.ts";
import { isHeader, tabledScores } from "./table.ts";
import { atPrice, readTraits } from "./traits.ts";
import { writeStatBlock } from "./write.ts";

const SKILL_KINDS = { skills: "skill", techniques: "technique", spells: "spell" } as const;
const BODILY = /\b(?:punch|kick|bite|claws?|fists?|talons?|beak|touch|grapple)$/i;
const NEVER_PARRIES = /\b(?:bite|kick|beak|touch|breath|spit|gaze|slam|trample|stomp|sting(?:er)?|tail|aura)\b(?! or)/i;
const UNARMED_SKILLS = ["brawling", "karate", "boxing"];

/** The scores that stand in one of `parts` and in none of `others`. */
function scoresWithin(scores: Score[], parts: Span[], others: Span[]): Score[] {
  const isIn = (spans: Span[]) => {
    const sorted = spans.toSorted((a, b) => a.start - b.start);
    let at = 0;
    return new Set(
      scores
        .toSorted((a, b) => a.start - b.start)
        .filter(({ start }) => {
          while ((sorted[at]?.end ?? Infinity) <= start) at++;
          return (sorted[at]?.start ?? Infinity) <= start;
        }),
    );
  };
  const [inside, taken] = [isIn(parts), isIn(others)];
  return scores.filter((score) => inside.has(score) && !taken.has(score));
}

/** For an attack with no level: that of the skill with its name, or of its weapon's skill, or else DX. */
function levelFinder(skills: ItemData[], { numbers }: Stated, { catalogue }: TextContext) {
  const levels = new Map(
    skills.filter(gurpsSkill.is).flatMap(({ system: { slug, specialization, level } }) => [
      [slugify(specialization), level],
      [slug, level],
    ]),
  );
  return (name: string): number => {
    const defaults = named(catalogue, gurpsGear, name)?.system.modes[0]?.defaults.slice(0, 1) ?? [];
    const slugs = [
      slugify(name),
      ...defaults.flatMap((it) => [slugify(it.specialization), it.name]),
      ...slugify(name).split("-"),
    ];
    return (
      [...slugs, ...(BODILY.test(name) ? UNARMED_SKILLS : [])].map((slug) => slug && levels.get(slug)).find(Boolean) ||
      (numbers.dx ?? 10)
    );
  };
}

/** Each weapon is a trait, as when an attack is typed in. The body's own blows share one. */
function attackItems(attacks: ReadAttack[], { own, context }: Settling): ItemView[] {
  const groups = filed(attacks, (attack) => [BODILY.test(attack.name) ? ("bare" as const) : attack]);
  return [...groups].map(([which, some]) => {
    const lines = some.flatMap((attack) => attack.modes.map((mode) => ({ attack, mode })));
    const modes = lines.map(({ attack: { name, parry, block }, mode }): Mode => {
      const parries = parry ? true : !isShield(name) && !NEVER_PARRIES.test(name);
      const defences = mode.ranged ? {} : { parry: parries ? 0 : null, block: block || isShield(name) ? 0 : null };
      return { ...mode, ...defences, ...(which === "bare" && { usage: name }) };
    });
    const made =
      which === "bare"
        ? gurpsTrait.make("Natural Attacks", { modes })
        : gurpsTrait.make(which.name, { modes, countsAs: "attack", slug: "attack" });
    const picture = modes[0]?.ranged ? "bow" : "sword";
    const item = held({ ...made, img: icon(which === "bare" ? "fist" : picture) }, context);
    for (const [index, { attack }] of lines.entries()) own.set(`${item.id}-${index}`, attack);
    return item;
  });
}

/** Gear must not add to numbers that have it in them already, nor stand beside the attack line that is for it. */
function asCarried(gear: ItemData<Equipment["system"]>, { numbers, armour }: Stated, listsAttacks: boolean) {
  const { modes, features, defenseBonus } = gear.system;
  const protects = features.some(({ kind }) => kind === "dr") && ("dr" in numbers || armour.size > 0);
  const equipped = !protects && !(modes.length && listsAttacks);
  const counted = ["dodge", "parry", "block", "parryBlock"].some((id) => id in numbers);
  return { ...gear, system: { ...gear.system, equipped, defenseBonus: equipped && counted ? 0 : defenseBonus } };
}

function systemOf({ numbers }: Stated): Npc["system"] {
  const { move, basic_move = move } = numbers;
  // "N/A" for FP or ST is none at all. For any other score it is as if left out.
  const none = Object.fromEntries((["st", "fp"] as const).filter((id) => numbers[id] === null).map((id) => [id, 0]));
  const scores = { ...numbers, ...none, basic_move };
  const moveLost = basic_move && move ? basic_move - move : 0;
  return clean(gurpsNpc.schema, { scores, sm: numbers.sm, moveLost }) as unknown as Npc["system"];
}

/** Damage and Basic Lift always follow from ST, so a block that says otherwise is marked. */
function checkDerived(npc: Npc, draft: Draft, { damage, numbers }: Stated): void {
  const ours = (["thrust", "swing"] as const)
    .map((kind) => formatDice(muscleDice(npc, kind, strikingSt(npc))))
    .join("/");
  if (damage && damage !== ours) draft.doubt("damage", t("paste.gurps.fromSt", { value: ours }));
  const lift = numbers.lift && loadOf(npc).basicLift;
  if (lift && Math.abs(lift - (numbers.lift ?? 0)) >= 1) draft.doubt("lift", t("paste.gurps.fromSt", { value: lift }));
  if ((numbers.move ?? 0) > (numbers.basic_move ?? Infinity)) draft.doubt("move", t("paste.gurps.fasterMove"));
}

function readBlock(layout: Layout, context: TextContext): Thing {
  const { catalogue, settings, words } = context;
  const draft = context.draft(layout.whole);
  const listed = (...kinds: ListKind[]) => layout.lists.filter(({ kind }) => kinds.includes(kind));
  const title = layout.name?.text ?? words(t("paste.unnamed"));
  const doubt = layout.name ? layout.unsureName && t("paste.doubt.whichName") : t("paste.doubt.noName");
  const label = match(layout.whole, /^name:/im);
  const as = !label && /^[\p{Lu} ,'-]{4,}$/u.test(title) ? titleCase(title.toLowerCase()) : title;
  const name = draft.text("name", t("paste.name"), layout.name, { doubt, as }) || title;
  for (const known of [label, ...layout.headings, ...linesOf(layout.whole).filter(isHeader)]) draft.pass(known);

  const entries = listed("equipment").flatMap(({ body }) => gearEntries(body));
  const armed = new Map(entries.map((entry) => [entry, attackLinesIn(entry)]));
  const lines = [...layout.loose.flatMap(attackLinesIn), ...[...armed.values()].flat()];
  const stated = readScores(draft, scoresWithin(layout.scores, layout.loose, lines));
  for (const id of PRIMARY.filter((it) => !(it in stated.numbers)))
    stated.numbers[id] = draft.number(id, t(`gurps.field.${id}`), undefined, {
      as: 10,
      doubt: t("paste.doubt.notStated"),
    });

  const skills = (["skills", "techniques", "spells"] as const).flatMap((list) =>
    listed(list).flatMap(({ body }) => readSkills(draft, body, SKILL_KINDS[list], { stated, catalogue })),
  );
  const traits = listed("traits", "languages").flatMap(({ kind, body }) =>
    readTraits(draft, body, catalogue, kind === "languages"),
  );
  const gear = entries.flatMap((entry) => (armed.get(entry)?.length ? [] : (readGear(draft, entry, catalogue) ?? [])));
  const levelOf = levelFinder(skills, stated, context);
  const attacks = lines.flatMap((line) => readAttack(draft, line, levelOf) ?? []);

  const settling: Settling = { draft, stated, context, own: new Map() };
  const blank: Npc = {
    uuid: "",
    type: gurpsNpc.id,
    name,
    img: gurpsNpc.img,
    system: systemOf(stated),
    items: [],
    settings,
  };
  const listsAttacks = lines.some(({ head }) => head.groups.level);
  const items = [
    ...attackItems(attacks, settling),
    ...traits.map(({ item, points }) => {
      const trait = held(
        { ...item, system: { ...item.system, modes: listsAttacks ? [] : item.system.modes } },
        context,
      );
      return points === undefined ? trait : atPrice(blank, trait, points);
    }),
    ...[...skills, ...gear.map((it) => asCarried(it, stated, listsAttacks))].map((item) => held(item, context)),
  ];
  const npc = withDr(withDefences({ ...blank, items }, settling), settling);
  checkDerived(npc, draft, stated);
  const actor = {
    type: npc.type,
    name,
    img: npc.img,
    system: npc.system,
    items: npc.items.map((item, place) => ({ ...item, sort: (place + 1) * 1000 })),
  };
  return draft.finish({ kind: "actor", actor, warnings: [] });
}

/** The labels that no other game's blocks have. */
const SIGNS = ["dx", "iq", "ht"];

export const gurpsStatBlocks: TextReader = {
  id: "gurps.statBlock",
  game: "gurps",
  label: t("paste.gurps.statBlocks"),
  makes: "actor",
  recognises(text) {
    const start = whole(text.slice(0, 20_000));
    const ids = new Set<string>([...scoresIn(start), ...tabledScores(start)].map(({ id }) => id));
    const found = SIGNS.filter((id) => ids.has(id)).length;
    return found && /\b(?:DX|IQ|HT)\b/i.test(text) ? found / SIGNS.length : found / (2 * SIGNS.length);
  },
  read(text, context) {
    // Markdown writers put points in braces, since square brackets make links.
    const squared = whole(text.text.replace(/\{([+-]?\d{1,4})\}/g, "[$1]"));
    return layoutsOf(squared).map((layout) => readBlock(layout, context));
  },
  summary: gurpsSummary,
  write: writeStatBlock,
};
