// Taking a trait, setting it up, and the ready mends for findings about traits.
import {
  action,
  blurbOf,
  cleanValue,
  createItem,
  deleteItem,
  each,
  effect,
  field,
  filed,
  itemById,
  joined,
  refuse,
  sameValue,
  slugify,
  t,
  type Infer,
} from "../../core/index.ts";
import type { Ask, Change, ItemData, Option, Plan, Text } from "../../core/index.ts";
import { isPerson, type Person } from "../data/actors.ts";
import { identityIn, identityOf } from "../data/identity.ts";
import { isDivisible, isSigned } from "../data/levels.ts";
import { HORRORS } from "./findings/traits.ts";
import { gurpsModifier, gurpsTrait, modifierFields, type Modifier, type Trait } from "../data/items.ts";
import {
  agreedAssociates,
  frequencyTable,
  isAssociate,
  selfControlTable,
  traitCost,
  type TraitData,
} from "../character/trait-cost.ts";
import { groupsOf, keysOf, paidLevels, modifierIs, variantOf } from "../character/traits.ts";
import { held, quietPlan, quietPlanBy } from "./quiet-plan.ts";
import { withPlaceholdersFilled } from "../character/placeholders.ts";
import { magicTwists } from "../character/facts.ts";
import { add, at, set } from "../data/changes.ts";
import { bare, whole } from "./template-parts.ts";
import type { BareItem } from "../data/template.ts";

type Choices = Pick<Trait["system"], "levels" | "selfControl" | "frequency" | "modifiers" | "involved">;

const modifierFrom = (values: Partial<Modifier>) => cleanValue(field.group(modifierFields), values) as Modifier;

const optionFor = ({ name, cost, notes }: Modifier, index: number): Option => ({
  value: String(index),
  label: joined([joined([name, notes.length < 40 && notes]), cost && `(${cost.replace("x", "×")})`], " "),
});

/** One list for each set, of which one is taken, and tick-boxes for the rest. */
function askModifiers(ask: Ask, modifiers: readonly Modifier[]): Modifier[] {
  const sets = filed(modifiers.entries(), ([, modifier]) => [modifier.set]);
  const taken = new Set<string>();
  for (const [position, [name, members]] of [...sets].entries()) {
    const options = members.map(([index, modifier]) => optionFor(modifier, index));
    const initial = members.flatMap(([index, { on }]) => (on ? [String(index)] : []));
    if (!name) {
      for (const value of ask.many("options", t("gurps.field.modifiers"), options, { initial })) taken.add(value);
      continue;
    }
    // A set of percentages is an enhancement or a limitation, which can be done without.
    const optional = !initial.length || members.every(([, { cost }]) => cost.endsWith("%"));
    const none = optional ? [{ value: "none", label: t("gurps.build.none") }] : [];
    taken.add(ask.choice(`set${position}`, name, [...none, ...options], { initial: initial[0] }));
  }
  return modifiers.map((modifier, index) => ({ ...modifier, on: taken.has(String(index)) }));
}

export const rollLabel = (roll: number): Text =>
  roll === 1 || roll === 18 ? t(`gurps.build.roll.${roll}`) : t("gurps.build.orLess", { roll });

function askRoll(
  ask: Ask,
  name: string,
  label: Text,
  rows: readonly { roll: number }[],
  now: number | null,
): number | null {
  if (now === null) return null;
  const rolls = [...new Set([...rows.map(({ roll }) => roll), now])].sort((a, b) => a - b);
  const options = rolls.map((roll) => ({ value: String(roll), label: rollLabel(roll) }));
  return Number(ask.choice(name, label, options, { initial: String(now) }));
}

export function askChoices(ask: Ask, { settings }: Person, trait: TraitData): Choices {
  const { levels, selfControl, frequency, modifiers, involved } = trait.system;
  const agreed = isAssociate(trait) && settings.on(agreedAssociates);
  return {
    levels:
      levels === null
        ? null
        : ask.number("levels", t("gurps.field.levels"), {
            initial: paidLevels(trait) ?? 0,
            min: isSigned(keysOf(trait)) ? -99 : 0,
            max: 9999,
            fraction: isDivisible(keysOf(trait)) || (paidLevels(trait) ?? 0) % 1 !== 0,
          }),
    selfControl: askRoll(
      ask,
      "selfControl",
      t("gurps.field.selfControlNumber"),
      settings.rows(selfControlTable),
      selfControl,
    ),
    frequency: askRoll(ask, "frequency", t("gurps.field.appears"), settings.rows(frequencyTable), frequency),
    modifiers: askModifiers(ask, modifiers),
    involved: agreed ? ask.text("involved", t("gurps.field.involved"), { initial: involved }) : involved,
  };
}

/** What the trait with this id would cost, for the dialog. */
const costFigure = (id: string) => (after: Person) => {
  const trait = itemById(after, id);
  const breakdown = trait && gurpsTrait.is(trait) && traitCost(after, trait);
  return breakdown ? [{ label: t("gurps.build.cost"), value: breakdown.total, breakdown }] : [];
};

const traitPlan = (actor: Person, title: Text, id: string, changes: Change[]): Plan =>
  quietPlan(actor, title, changes, costFigure(id));

const whichFields = each(["name", "slug", "countsAs", "variant", "group"], () => field.text());

const sameTrait = (actor: Person, { slug, countsAs, variant, group }: Infer<typeof whichFields>): Trait | undefined =>
  gurpsTrait
    .of(actor)
    .find(
      (it) =>
        keysOf(it).includes(countsAs) &&
        variantOf(it) === variant &&
        it.system.slug === slug &&
        it.system.grantedBy === group,
    );

/** Changes nothing, and holds only while this trait is not on the sheet. */
export const lackingTrait = effect({
  id: "gurps.lackingTrait",
  fields: whichFields,
  accepts: isPerson,
  bars: (which, { actor }) => sameTrait(actor, which) && t("refusal.alreadyTaken", { name: which.name }),
  changes: () => [],
});

export const takeTrait = action({
  id: "gurps.takeTrait",
  by: isPerson,
  catalogue: true,
  input: { slug: field.text(), group: field.text(), twist: field.flag() },
  plan({ actor, dropped, catalogue, input, ask, newId }) {
    const source = dropped ?? catalogue.get(gurpsTrait.id, input.slug);
    if (!gurpsTrait.is(source)) refuse(t("refusal.nothingDropped"));
    const trait = withPlaceholdersFilled(source, ask);
    const { asks, slug, levels, kind } = trait.system;
    const answer = asks && ask.text("which", asks);
    const name = answer ? `${trait.name} (${answer})` : trait.name;
    // A name with its blanks filled in, or with an answer after it, says which form of the trait this is.
    const known = trait.name === source.name ? identityOf(source.name, source.system) : identityIn(trait.name);
    const [countsAs, variant] = [known.countsAs, slugify(`${known.variant} ${answer}`)];
    const which = { name, slug, countsAs, variant, group: input.group };
    const same = sameTrait(actor, which);
    if (same && !asks && kind === "trait" && levels !== null) {
      return traitPlan(actor, name, same.id, [add(at(same, "levels"), 1)]);
    }
    const id = newId();
    const system = {
      ...trait.system,
      ...askChoices(ask, actor, trait),
      asks: "",
      countsAs,
      variant,
      grantedBy: input.group,
      twist: input.twist,
    };
    const taken: ItemData<Trait["system"]> = { ...trait, name, system };
    const single = !asks && kind === "trait" && !system.modifiers.length;
    const plan = traitPlan(actor, name, id, [createItem(id, taken)]);
    return {
      ...plan,
      notes: [...blurbOf(trait), ...(plan.notes ?? [])],
      costs: [...(single ? [{ changes: [lackingTrait.deed(which)] }] : []), ...(plan.costs ?? [])],
    };
  },
});

export const setTrait = action({
  id: "gurps.setTrait",
  by: isPerson,
  uses: gurpsTrait.is,
  plan({ actor, item, ask }) {
    const { twist, off, grantedBy } = item.system;
    const groups = gurpsTrait
      .of(actor)
      .filter((it) => it.system.kind !== "trait" && ![it, ...groupsOf(actor, it)].some(({ id }) => id === item.id))
      .map(({ id, name }) => ({ value: id, label: name }));
    const options = [{ value: "", label: t("gurps.build.none") }, ...groups];
    const values = {
      ...askChoices(ask, actor, item),
      grantedBy: groups.length
        ? ask.choice("group", t("gurps.build.group"), options, { initial: grantedBy })
        : grantedBy,
      twist: actor.settings.on(magicTwists)
        ? ask.flag("twist", t("gurps.field.partOfTwist"), { initial: twist })
        : twist,
      off: ask.flag("off", t("gurps.field.traitOff"), { initial: off }),
    };
    const changes = (Object.keys(values) as (keyof typeof values)[])
      .filter((path) => !sameValue(values[path], item.system[path]))
      .map((path) => set(at(item, path), values[path]));
    return traitPlan(actor, item.name, item.id, changes);
  },
});

/** A trait's modifiers with one more from the compendium. */
export function withModifier(trait: ItemData, dropped: ItemData): Modifier[] | undefined {
  if (!gurpsTrait.is(trait) || !gurpsModifier.is(dropped) || dropped.system.fits !== "trait") return undefined;
  return [...trait.system.modifiers, modifierFrom({ ...dropped.system, name: dropped.name })];
}

/** Gives a trait one more modifier, in place of any that it `replaces`. */
export const modifying = effect({
  id: "gurps.modifying",
  fields: { item: field.text(), modifier: field.group(modifierFields), replaces: field.list(field.text()) },
  accepts: isPerson,
  changes({ item: id, modifier, replaces }, { actor }) {
    const item = held(gurpsTrait, actor, id);
    const others = item.system.modifiers.filter((it) => !modifierIs(it, ...replaces));
    return [set(at(item, "modifiers"), [...others, modifier])];
  },
});

export const addModifier = action({
  id: "gurps.addModifier",
  by: isPerson,
  plan({ actor, item, dropped, ask }) {
    if (!gurpsModifier.is(dropped) || dropped.system.fits !== "trait") refuse(t("refusal.nothingDropped"));
    const traits = gurpsTrait.of(actor);
    if (!traits.length) refuse(t("gurps.build.noTrait", { name: dropped.name }));
    const options = traits.map(({ id, name }) => ({ value: id, label: name }));
    const trait = item ?? itemById(actor, ask.choice("trait", t("gurps.field.trait"), options));
    const initial = dropped.system.levels;
    const levels = initial && ask.number("levels", t("gurps.field.levels"), { initial, min: 1, max: 99 });
    if (!trait || !gurpsTrait.is(trait)) refuse(t("gurps.build.noTrait", { name: dropped.name }));
    const { name, system } = withPlaceholdersFilled(dropped, ask);
    const modifier = modifierFrom({ ...system, levels, name });
    return quietPlanBy(
      actor,
      dropped.name,
      modifying,
      { item: trait.id, modifier, replaces: [] },
      costFigure(trait.id),
    );
  },
});

/** AR-14: puts Ritual Path Magery, as the compendium lists it, in place of another, with that one's level and limitations. */
export const convertingMagery = effect({
  id: "gurps.convertingMagery",
  fields: { item: field.text(), listed: field.data<Partial<BareItem>>() },
  accepts: isPerson,
  changes({ item: id, listed }, { actor, newId }) {
    const item = held(gurpsTrait, actor, id);
    const magery = whole({ type: gurpsTrait.id, name: "", img: gurpsTrait.img, system: {}, ...listed });
    const { levels, modifiers, grantedBy, twist, notes } = item.system;
    const kept = { levels: levels ?? 0, modifiers: modifiers.filter(({ on }) => on), grantedBy, twist, notes };
    return [deleteItem(item), createItem(newId(), { ...magery, system: { ...magery.system, ...kept } })];
  },
});

export const convertMagery = action({
  id: "gurps.convertMagery",
  by: isPerson,
  uses: gurpsTrait.is,
  catalogue: true,
  plan({ actor, item, catalogue }) {
    const magery = catalogue.get(gurpsTrait.id, "magery-ritual-path");
    if (!gurpsTrait.is(magery)) refuse(t("gurps.build.noMagery"));
    return quietPlanBy(actor, magery.name, convertingMagery, { item: item.id, listed: bare(magery) });
  },
});

/** AR-18: marks Quick Gadgeteer as the version that is allowed. */
export const markQuick = action({
  id: "gurps.markQuick",
  by: isPerson,
  uses: gurpsTrait.is,
  plan: ({ actor, item }) => quietPlan(actor, item.name, [set(at(item, "sages"), true)]),
});

/** AR-24: gives Unfazeable the limitation that a mundane character needs. */
export const limitUnfazeable = action({
  id: "gurps.limitUnfazeable",
  by: isPerson,
  uses: gurpsTrait.is,
  plan({ actor, item }) {
    const modifier = modifierFrom({ name: "Unfamiliar Horrors", slug: "unfamiliar-horrors", cost: "-50%" });
    return quietPlanBy(actor, item.name, modifying, { item: item.id, modifier, replaces: [...HORRORS] });
  },
});
