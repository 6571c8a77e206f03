import { t, type ActorView, type Game, type Prepared } from "../../rules/core/index.ts";
import { gurpsCharacter, gurpsNpc, isPerson } from "../../rules/gurps/actors.ts";
import { scoreOf } from "../../rules/gurps/attributes.ts";
import { buildRules, DOLLARS, gurpsCampaign } from "../../rules/gurps/campaign.ts";
import { gurpsGear, gurpsModifier, gurpsSkill, gurpsTrait } from "../../rules/gurps/items.ts";
import {
  playActors,
  playConditions,
  playConditionsOf,
  playHouseRules,
  playItems,
} from "../../rules/gurps/play/types.ts";

function prepare(actor: ActorView): Prepared {
  if (!isPerson(actor)) return { pools: {}, conditions: [] };
  const [hp, fp] = [scoreOf(actor, "hp"), scoreOf(actor, "fp")];
  return {
    pools: {
      health: { label: t("gurps.field.hp"), value: hp - actor.system.hpLost, max: hp, lost: "hpLost" },
      power: { label: t("gurps.field.fp"), value: fp - actor.system.fpLost, max: fp, lost: "fpLost" },
    },
    conditions: playConditionsOf(actor, hp, fp),
  };
}

export const gurps: Game = {
  id: "gurps",
  actors: [gurpsCharacter, gurpsNpc, ...playActors],
  items: [gurpsTrait, gurpsSkill, gurpsGear, gurpsModifier, ...playItems],
  houseRules: [...buildRules, ...playHouseRules].sort((a, b) => (a.id < b.id ? -1 : 1)),
  campaign: gurpsCampaign,
  conditions: playConditions,
  coins: DOLLARS,
  roundSeconds: 1,
  prepare,
  play: () => import("./play.ts").then(({ play }) => play),
};
