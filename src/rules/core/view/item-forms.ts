// How a game lays out the forms of its items. A field that no section names is still shown, so none can be lost.
import type { ItemType } from "../data/documents.ts";
import type { Text } from "./text.ts";

export interface FormSection<Name extends string = string> {
  /** Left out, the section is one list or group, under its own label. */
  title?: Text;
  fields: readonly Name[];
  /** Folded away, behind a line that says what it holds. */
  rare?: boolean;
}

export interface ItemForms {
  /** By the id of an item type. */
  sections: Record<string, readonly FormSection[]>;
  /** By the name of a list: the fields of each record that stay in view, in order. The rest are folded. */
  usual?: Record<string, readonly string[]>;
}

export const section = <const Name extends string>(title: Text, ...fields: Name[]): FormSection<Name> => ({
  title,
  fields,
});

export const rare = <const Name extends string>(title: Text, ...fields: Name[]): FormSection<Name> => ({
  title,
  fields,
  rare: true,
});

/** The sections of one type. A bare name is a list or group that is a section by itself. */
export const formOf = <S>(
  type: ItemType<S>,
  ...sections: NoInfer<FormSection<keyof S & string> | (keyof S & string)>[]
): ItemForms["sections"] => ({ [type.id]: sections.map((it) => (typeof it === "string" ? { fields: [it] } : it)) });
