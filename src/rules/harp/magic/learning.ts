import { action, createItem, refuse, t } from "../../core/index.ts";
import { isFoe, isHarp } from "../actors.ts";
import { sphereBlocker, type AnySpell } from "./deities.ts";
import { askForm, focusOf, forbiddenBy, formName, formsOf } from "./forms.ts";
import { harpSpell } from "./types.ts";

/** Puts a spell on the sheet: the one dropped, or one from the actor's spheres. A foe gets the ranks to cast it. */
export const learnSpell = action({
  id: "harp.learnSpell",
  by: isHarp,
  catalogue: true,
  plan({ actor, ask, dropped, catalogue, newId }) {
    const subspells = actor.settings.on("HP-16");
    const copiesOf = ({ system }: AnySpell) => harpSpell.of(actor).filter((it) => it.system.slug === system.slug);
    const pick = () => {
      const open = harpSpell.in(catalogue).filter((it) => !sphereBlocker(actor, it) && !copiesOf(it).length);
      const slug = ask.choice(
        "spell",
        t("harp.tattoo.spell"),
        open.map(({ name, system }) => ({ value: system.slug, label: name })),
      );
      return open.find(({ system }) => system.slug === slug);
    };
    const spell = dropped ?? pick();
    if (!harpSpell.is(spell)) refuse(t("refusal.nothingDropped"));
    const { name, system } = spell;
    const held = copiesOf(spell);
    if (held.length && (subspells || !formsOf(system).length)) refuse(t("refusal.alreadyTaken", { name }));
    const allowed = formsOf(system).find(({ value }) => !forbiddenBy(actor, system, value));
    const focus = askForm(ask, system, system.focus || (allowed?.value ?? ""), t("harp.field.magic.focus"));
    if (held.some((it) => focusOf(it) === focus))
      refuse(t("refusal.alreadyTaken", { name: formName(name, system, focus) }));
    const own = isFoe(actor) ? { ranks: Math.max(system.ranks, system.pp) } : { ranks: 0, total: null };
    const learned: AnySpell = { ...spell, system: { ...system, ...own, focus } };
    return {
      title: name,
      confirm: t("harp.spell.learn"),
      quiet: true,
      blockers: [sphereBlocker(actor, spell), forbiddenBy(actor, system, focus)],
      costs: [{ changes: [createItem(newId(), learned)] }],
    };
  },
});
