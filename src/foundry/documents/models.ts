import type { Prepared, Schema } from "../../rules/core/index.ts";
import { dataSchema } from "./fields.ts";

export class ActorModel extends foundry.abstract.TypeDataModel<{}, Actor.Implementation> {
  /** The token bars. */
  declare pools: Prepared["pools"];
}

export class ItemModel extends foundry.abstract.TypeDataModel<{}, Item.Implementation> {}

export const actorModel = (schema: Schema): typeof ActorModel =>
  class extends ActorModel {
    static override defineSchema = () => dataSchema(schema);
  };

export const itemModel = (schema: Schema): typeof ItemModel =>
  class extends ItemModel {
    static override defineSchema = () => dataSchema(schema);
  };
