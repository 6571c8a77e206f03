/** `game.i18n`. A missing key in one of the package's own namespaces is a failure. */
import { type Data, expandObject, getProperty } from "../shared/objects.ts";
import { V14, boot, report } from "./strictness.ts";

const OURS = new RegExp(`^(TYPES|${boot.manifest.id.toUpperCase()})\\.\\S*$`);
const reported = new Set<string>();
let loaded = false;

function lookUp(key: string): string {
  const text = getProperty(i18n.translations, key);
  if (typeof text === "string") return text;
  if (loaded && OURS.test(key) && !reported.has(key)) {
    reported.add(key);
    report(`Missing translation: ${key}`);
  }
  return key;
}

export const i18n = {
  lang: "en",
  /** Empty during `init` (foundry.md 3.1). */
  translations: {} as Data,
  has: (key: string): boolean => typeof getProperty(i18n.translations, key) === "string",
  /** Takes data only in v14 (foundry.md 2). */
  localize: (key: string, data?: Data): string => (V14 && data ? i18n.format(key, data) : lookUp(String(key ?? ""))),
  format(key: string, data: Data = {}): string {
    return lookUp(key).replaceAll(/\{([^}]+)\}/g, (_, name: string) => {
      if (data[name] === undefined) report(`The translation ${key} was given no value for {${name}}`);
      return data[name];
    });
  },
  getListFormatter: (options: Intl.ListFormatOptions = {}) => new Intl.ListFormat("en", options),
};

/** Gives a model's fields the labels and hints under `<prefix>.FIELDS`, for each of its LOCALIZATION_PREFIXES. */
export function labelFields(fields: Data, prefix: string): void {
  for (const [name, field] of Object.entries(fields)) {
    const { label, hint } = getProperty(i18n.translations, `${prefix}.${name}`) ?? {};
    if (typeof label === "string") field.label = label;
    if (typeof hint === "string") field.hint = hint;
    if (field.fields) labelFields(field.fields, `${prefix}.${name}`);
  }
}

export async function loadTranslations(): Promise<void> {
  const files = (boot.manifest.languages as Data[]).filter(({ lang }) => lang === "en");
  const texts = files.map(async ({ path }) => (await fetch(`/systems/${boot.manifest.id}/${path}`)).json());
  i18n.translations = Object.assign({}, ...(await Promise.all(texts)).map(expandObject));
  loaded = true;
}
