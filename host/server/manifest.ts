/** Reads system.json and finds what Foundry would refuse or warn about (foundry.md 1; failures 1 and 2). */
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Data } from "../shared/objects.ts";
import { BUILDS, type Generation } from "../shared/protocol.ts";
import { isNewerVersion } from "../shared/versions.ts";

const KEYS = `id title description authors url license readme bugs changelog flags media version compatibility scripts
  esmodules styles languages packs packFolders relationships socket manifest download protected exclusive
  persistentStorage documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute`.split(
  /\s+/,
);
const TYPED = `Actor Item ChatMessage ActiveEffect Combat Combatant CombatantGroup JournalEntryPage Card Cards
  RegionBehavior`.split(/\s+/);

/** Case-sensitive on every file system, as on a Linux server. It also keeps a path inside its folder. */
export function existsExactly(root: string, path: string): boolean {
  let at = root;
  for (const part of path.split("/").filter((each) => each !== "" && each !== ".")) {
    if (!existsSync(join(at, part)) || !readdirSync(at).includes(part)) return false;
    at = join(at, part);
  }
  return true;
}

function parse(file: string): Data {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

function documentTypeProblems(documentTypes: Data): string[] {
  return Object.entries<Data>(documentTypes).flatMap(([name, types]) => {
    if (!TYPED.includes(name)) return [`${name} does not support sub-types`];
    return Object.keys(types).flatMap((type) => {
      if (type === "base") return [`The package declares the ${name} sub-type "base" which is a reserved core type`];
      return type.includes(".") ? [`The ${name} sub-type "${type}" may not contain a dot`] : [];
    });
  });
}

export function readManifest(packageDir: string, generation: Generation): { manifest: Data; problems: string[] } {
  const manifest = parse(join(packageDir, "system.json"));
  if (!/^[\w-]+$/.test(manifest.id ?? "")) throw new Error(`The system id "${manifest.id}" is not valid`);
  const { minimum, maximum } = manifest.compatibility ?? {};
  const running = `${generation}.${BUILDS[generation]}`;
  const tooNew = maximum && isNewerVersion(String(maximum).includes(".") ? running : generation, maximum);
  if (tooNew || (minimum && isNewerVersion(minimum, running)))
    throw new Error(`${manifest.id} is not compatible with Foundry ${running}`);

  const problems = documentTypeProblems((manifest.documentTypes ??= {}));
  if (problems.length > 0) manifest.documentTypes = {};
  if (!/^\d+(\.\d+)*$/.test(manifest.version)) problems.push(`The version "${manifest.version}" is not dotted numbers`);
  for (const key of Object.keys(manifest)) if (!KEYS.includes(key)) problems.push(`Unknown manifest key "${key}"`);
  if (existsSync(join(packageDir, "template.json")))
    problems.push("template.json is deprecated and erases htmlFields: leave it out of the package");

  const present = (path: string) => {
    const found = existsExactly(packageDir, path);
    if (!found) problems.push(`The file "${path}" included by system ${manifest.id} does not exist`);
    return found;
  };
  manifest.esmodules = (manifest.esmodules ?? []).filter(present);
  manifest.languages = (manifest.languages ?? []).filter((language: Data) => present(language.path));
  manifest.styles = (manifest.styles ?? [])
    .map((style: Data | string) => (typeof style === "string" ? { src: style } : style))
    .filter((style: Data) => present(style.src));
  manifest.packs = (manifest.packs ?? []).filter((pack: Data) => present((pack.path ??= `packs/${pack.name}`)));
  for (const pack of manifest.packs as Data[])
    if (["Actor", "Item"].includes(pack.type) && !pack.system && generation === 13)
      problems.push(`The ${pack.type} pack "${pack.name}" must name its system`);
  return { manifest, problems };
}
