/** The page, and the files that it loads. */
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import type { Data } from "../shared/objects.ts";
import type { Boot } from "../shared/protocol.ts";
import { HOST_DIR } from "./cache.ts";
import { existsExactly } from "./manifest.ts";

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Core's art is not ours to copy (foundry.md 5), so every `icons/` path gets this. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<rect width="64" height="64" rx="6" fill="#4a4756"/><path d="M32 14 50 32 32 50 14 32Z" fill="none" stroke="#c8c3d4" stroke-width="3"/></svg>`;

const packageRoot = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

export function findFile(path: string, systemId: string, packageDir: string) {
  if (path.startsWith("/icons/") || path === "/favicon.ico") return { type: TYPES[".svg"]!, body: PLACEHOLDER };
  const mounts = {
    [`/systems/${systemId}/`]: packageDir,
    "/host/styles/": join(HOST_DIR, "styles"),
    "/host/fontawesome/": packageRoot("@fortawesome/fontawesome-free"),
    "/host/handlebars/": join(packageRoot("handlebars"), "dist"),
  };
  for (const [prefix, root] of Object.entries(mounts)) {
    const relative = path.slice(prefix.length);
    if (!path.startsWith(prefix) || !existsExactly(root, relative)) continue;
    const file = join(root, relative);
    if (statSync(file).isFile()) return { type: TYPES[extname(file)] ?? "text/plain", body: readFileSync(file) };
  }
  return undefined;
}

/** Layer order, and the layer of a package's styles: foundry.md 3.5 and 1. */
export function page(boot: Boot): string {
  const styles = (boot.manifest.styles as Data[]).map(({ src, layer = "system" }) => {
    return `@import url("/systems/${boot.manifest.id}/${src}")${layer === null ? "" : ` layer(${layer})`};`;
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Preview</title>
<style>
@layer reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions;
@import url("/host/fontawesome/css/all.min.css") layer(variables);
@import url("/host/styles/core.css");
@import url("/host/styles/windows.css") layer(applications);
@import url("/host/styles/preview.css") layer(applications);
${styles.join("\n")}
</style>
<script id="boot" type="application/json">${JSON.stringify(boot).replaceAll("<", "\\u003c")}</script>
<script src="/host/handlebars/handlebars.min.js"></script>
<script type="module" src="/host/client.js"></script>
</head>
<body class="vtt game system-${boot.manifest.id} theme-${boot.theme}"></body>
</html>`;
}
