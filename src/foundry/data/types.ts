import type { GivenTerm } from "../api/inputs.ts";
import type { Card } from "../../rules/core/rolls/card.ts";
import type { Plan } from "../../rules/core/index.ts";
import type { Request } from "../../rules/core/rolls/request.ts";
import type { CardModel } from "../chat/message.ts";
import type { ActorModel, ItemModel } from "./models.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  // The games' types are made from their schemas at run time, so to the compiler one name stands for them all.
  interface DataModelConfig {
    Actor: { game: typeof ActorModel };
    Item: { game: typeof ItemModel };
    ChatMessage: { card: typeof CardModel };
  }
  interface SettingConfig {
    "triskele.rules": typeof Object;
    "triskele.overwritten": typeof Object;
    "triskele.departed": typeof Object;
    "triskele.encounters": typeof Object;
    "triskele.game": string;
    "triskele.autoApply": boolean;
    "triskele.autoRoll": boolean;
    "triskele.openNumbers": string;
    "triskele.welcomed": boolean;
  }
  interface FlagConfig {
    Actor: {
      triskele: {
        summons: string;
        darkVision: number;
        origin: string;
        importedItems: string[];
        /** The portrait that the import gave it, for want of one in the file. */
        portrait: string;
        imported: string;
        removed: string[];
      };
    };
    ActiveEffect: { triskele: { imposes: boolean } };
    Combat: { triskele: { reached: number; frozen: boolean } };
    Combatant: { triskele: { tiebreak: number[]; target: string } };
    Item: { triskele: { earlier: string[] } };
    Macro: { triskele: { does: string } };
    Token: { triskele: { nightVision: number; seesInvisible: boolean; shed: object | null; ownLight: object } };
    Scene: { triskele: Record<string, Record<string, unknown>> };
  }
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
      /** Foundry's own, which the installed types lack or give other arguments. */
      error: (location: string, error: Error, data: object) => void;
      modifyTokenAttribute: (change: object, updates: object, actor: Actor.Implementation) => boolean | void;
      "triskele.preRoll": (actor: Actor.Implementation, request: Request, plan: Plan) => boolean | void;
      "triskele.rollTerms": (actor: Actor.Implementation, terms: GivenTerm[], request: Request) => void;
      "triskele.roll": (actor: Actor.Implementation, card: Card, message: ChatMessage.Implementation) => void;
      "triskele.apply": (message: ChatMessage.Implementation, parts: string[]) => void;
      "triskele.undo": (message: ChatMessage.Implementation, parts: string[]) => void;
    }
  }
}
