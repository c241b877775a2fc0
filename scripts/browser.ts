import { spawnSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

const FULL = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/** It takes under half the CPU of a whole browser, but shows no notifications. */
const SHELL = ["chromium-headless-shell", "chrome-headless-shell"];

/** The first of these on the search path that runs. Ubuntu ships a stand-in that only prints advice. */
function find(names: string[]): string | undefined {
  // There, asking Chrome for its version opens a window.
  if (process.platform === "win32") return undefined;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find((file) => spawnSync(file, ["--version"], { stdio: "ignore" }).status === 0);
}

/** Where none is found, Playwright uses its own. */
export function findBrowsers(): { full: string | undefined; light: string | undefined } {
  const full = find(FULL);
  return { full, light: find(SHELL) ?? full };
}

/** Playwright's global set-up. Its installer skips a browser that it already has. */
export default function installBrowser(): void {
  if (find(FULL)) return;
  const installer = resolve(import.meta.dirname, "../node_modules/playwright/cli.js");
  if (spawnSync(process.execPath, [installer, "install", "chromium"], { stdio: "inherit" }).status === 0) return;
  throw new Error(
    "No Chromium or Chrome is on PATH, and Playwright could not download its own. Check the internet connection, " +
      "or install one (on Debian: sudo apt-get install chromium), and run the tests again.",
  );
}
