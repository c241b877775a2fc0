import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sourcesIn } from "./stale.js";

const IMPORTED = /(?:from |import[ (])"((?:@[\w-]+\/)?\w[\w.-]*)/g;

const HEADING = `Anima Table's bundles and pages are built from the packages below, fonts among them.
The icons are by the artists of https://game-icons.net, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/`;

/** @returns {string} the licence of nodemailer, of each package that app/ imports, and of those that they depend on */
export function licences() {
  const names = new Set(
    sourcesIn("app")
      .filter((file) => /\.(tsx?|css)$/.test(file))
      .flatMap((file) => [...readFileSync(file, "utf8").matchAll(IMPORTED)].flatMap(([, name]) => name ?? [])),
  );
  names.add("nodemailer");
  const notices = [];
  // A set's loop also visits what is added on the way.
  for (const name of names) {
    const folder = join("node_modules", name);
    if (!existsSync(folder)) continue;
    const { version, license, dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const needed of Object.keys(dependencies)) names.add(needed);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    notices.push([`== ${name} ${version} (${license})`, ...texts].join("\n\n"));
  }
  return `${[HEADING, ...notices.sort()].join("\n\n\n")}\n`;
}
