/** Roll tables, from the API pages `RollTableData` and `RollTableDraw`. A result has the fields that draw-steel stores. */
import type { Data } from "../../shared/objects.ts";
import * as field from "../data/field.ts";
import { Roll } from "../dice.ts";
import { fromUuid } from "../uuid.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare drawn: boolean;
  declare documentUuid: string | null;

  static override defineSchema() {
    return {
      ...f.common(),
      type: f.typeField("TableResult", "text"),
      name: f.text(),
      img: f.image(),
      description: f.text(),
      documentUuid: new field.DocumentUUIDField(),
      weight: f.number(1),
      range: f.list(f.number()),
      drawn: f.flag(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema() {
    return {
      ...f.common(),
      ...f.filed(),
      name: f.name(),
      img: f.image("icons/svg/d20-grey.svg"),
      description: f.text(),
      results: f.children("TableResult"),
      formula: f.text(),
      replacement: f.flag(true),
      displayRoll: f.flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [from, to] }) => !drawn && total >= from && total <= to);
  }

  /** Finds the results and changes nothing. A result that is itself a table is rolled in its turn. */
  async roll({ roll = new Roll(this.formula), recursive = true }: Data = {}): Promise<Data> {
    await roll.evaluate();
    const results: TableResult[] = [];
    for (const result of this.getResultsForRoll(roll.total)) {
      const inner = recursive && (await fromUuid(result.documentUuid ?? ""));
      results.push(...(inner instanceof RollTable ? (await inner.roll()).results : [result]));
    }
    return { roll, results };
  }
}
