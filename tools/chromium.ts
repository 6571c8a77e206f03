/** Finds a Chromium or Chrome for the browser tests, and installs one where there is none. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

const onPath = (program: string) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, program));

function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names no file: ${CHROMIUM_PATH}`);
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter((dir) => dir !== undefined);
  return [
    CHROMIUM_PATH,
    ...PROGRAMS.flatMap(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.map((dir) => join(dir, "Google/Chrome/Application/chrome.exe")),
    ...windows.map((dir) => join(dir, "Microsoft/Edge/Application/msedge.exe")),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

export function ensureChromium(): string {
  if (!findChromium() && process.getuid?.() === 0 && onPath("apt-get").some((path) => existsSync(path))) {
    console.log("No Chromium found: installing it with apt-get.");
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!findChromium()) {
    console.log("No Chromium found: installing Playwright's build.");
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
  const found = findChromium();
  if (!found) throw new Error("Could not install Chromium. Install it or Chrome yourself, or set CHROMIUM_PATH.");
  return found;
}

export function launchChromium(): Promise<Browser> {
  // The first two would each start a process for every page. Naming any replaces Playwright's list, so the rest are
  // those of its list that would call out or hold up a page.
  const features = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
  ];
  const off = ["background-networking", "component-update", "sync", "quic", "gpu", `features=${features.join(",")}`];
  return chromium.launch({ executablePath: ensureChromium(), args: off.map((feature) => `--disable-${feature}`) });
}

export function main(): void {
  console.log(ensureChromium());
}
