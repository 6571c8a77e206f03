import { action, band, bandColumns, chanceOf, field, roll, sum, t, table, term, type Tone } from "../../core/index.ts";
import { conditionalTerms, isPerson, modifiersOf, reactionTerms, traitsOf } from "../character.ts";
import { HORRORS } from "../findings/traits.ts";
import { attributeRoll } from "./rollable.ts";
import { bandsOf, successRoll } from "./success.ts";
import { supportedAction } from "./support.ts";

const REACTIONS = ["disastrous", "veryBad", "bad", "poor", "neutral", "good", "veryGood", "excellent"] as const;
const TONES: Tone[] = ["awful", "awful", "bad", "bad", "neutral", "good", "great", "great"];

export const reactionTable = table({
  id: "gurpsReactions",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, result: field.choice(REACTIONS, "gurps.reactionIs", { label: "tableResult" }) },
  rows: bandsOf(REACTIONS.map((name, index) => [name === "excellent" ? null : 3 * index, name] as const)),
});

/** B11: how someone reacts to this character. Only the GM sees it. */
export const reaction = action({
  id: "gurps.reaction",
  by: isPerson,
  plan({ actor, ask }) {
    const breakdown = ask.terms(reactionTerms(actor));
    const rankOf = (total: number) =>
      REACTIONS.indexOf(band(actor.settings.rows(reactionTable), total + breakdown.total).result);
    return {
      title: t("gurps.reactionRoll.title"),
      breakdown,
      chance: chanceOf(3, 6, (total) => rankOf(total) >= REACTIONS.indexOf("good")),
      notes: [{ text: t("gurps.reactionRoll.chance"), quiet: true }],
      secret: true,
      async resolve(dice) {
        const thrown = await roll(dice, 3, 6);
        const rank = rankOf(thrown.total);
        const verdict = { label: t(`gurps.reactionIs.${REACTIONS[rank]}`), tone: TONES[rank] ?? "neutral" };
        return { checks: [{ roll: thrown, mode: "add", breakdown }], verdict };
      },
    };
  },
});

/** B6: a Fright Check fails on this or more, whatever the Will. */
const FRIGHT_FAILS = 14;

export const fright = supportedAction({
  id: "gurps.fright",
  by: isPerson,
  plan({ actor, ask, support }) {
    const title = t("gurps.fright.title");
    const [unfazeable] = traitsOf(actor, "unfazeable");
    if (unfazeable) {
      // AR-24: with the limitation, only what has been met before is shrugged off.
      const names = [unfazeable, ...modifiersOf(actor, unfazeable)].map(({ name }) => name);
      const limited = actor.settings.on("AR-24") && names.some((name) => HORRORS.test(name));
      if (!limited || ask.flag("familiar", t("gurps.fright.familiar"))) {
        const verdict = { label: t("gurps.fright.unfazed"), tone: "good" } as const;
        return { title, chance: 1, resolve: () => ({ verdict }) };
      }
    }
    const breakdown = ask.terms([
      ...attributeRoll(actor, "fright_check").terms,
      ...conditionalTerms(actor, "fright_check"),
      ...support(actor, { key: "fright_check", name: title }),
    ]);
    return {
      title,
      notes: [{ text: t("gurps.fright.limit", { from: FRIGHT_FAILS }), quiet: true }],
      ...successRoll(
        actor,
        breakdown,
        async ({ success, margin: short }, dice) => {
          if (success) return {};
          const margin = -short;
          const thrown = await roll(dice, 3, 6);
          const added = sum([term("margin", t("gurps.fright.margin"), margin)]);
          return {
            checks: [{ label: t("gurps.fright.table"), roll: thrown, mode: "add", breakdown: added }],
            lines: [
              { text: t("gurps.fright.lookUp", { total: thrown.total + margin }), tone: "bad", secret: actor.uuid },
            ],
          };
        },
        FRIGHT_FAILS,
      ),
    };
  },
});
