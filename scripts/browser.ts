import { spawnSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The first Chromium or Chrome on the search path that runs. Ubuntu ships a stand-in that only prints advice. */
export function findBrowser(searchPath: string = process.env.PATH ?? ""): string | undefined {
  // There, asking Chrome for its version opens a window.
  if (process.platform === "win32") return undefined;
  const folders = searchPath.split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find((file) => spawnSync(file, ["--version"], { stdio: "ignore" }).status === 0);
}

/** Playwright's global set-up. Its installer skips a browser that it already has. */
export default function installBrowser(): void {
  if (findBrowser()) return;
  const installer = resolve(import.meta.dirname, "../node_modules/playwright/cli.js");
  if (
    spawnSync(process.execPath, [installer, "install", "--only-shell", "chromium"], { stdio: "inherit" }).status === 0
  )
    return;
  throw new Error(
    "No Chromium or Chrome is on PATH, and Playwright could not download its own. Check the internet connection, " +
      "or install one (on Debian: sudo apt-get install chromium), and run the tests again.",
  );
}
