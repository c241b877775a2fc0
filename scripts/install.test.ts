import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isInstalled } from "./install.js";
import { folderWith } from "./testing/folder";

const library = { "node_modules/library": { version: "1.0.0", integrity: "sha512-a", os: ["!plan9"] } };
const compiler = { "node_modules/compiler": { version: "2.0.0", dev: true, cpu: [process.arch] } };
const foreign = { "node_modules/foreign": { version: "3.0.0", optional: true, os: ["plan9"] } };
const changed = (fields: object) => ({ "node_modules/library": { ...library["node_modules/library"], ...fields } });

function project(locked: object, installed: object) {
  return folderWith({
    "package-lock.json": JSON.stringify({ packages: { "": { name: "project" }, ...locked } }),
    "node_modules/.package-lock.json": JSON.stringify({ packages: installed }),
    ...Object.fromEntries(Object.keys(installed).map((folder) => [`${folder}/package.json`, "{}"])),
  });
}

test("a finished install is kept, without other platforms' binaries", () => {
  expect(isInstalled(project({ ...library, ...compiler, ...foreign }, { ...library, ...compiler }).root)).toBe(true);
});

test.each([
  ["a new version", changed({ version: "1.0.1" }), library],
  ["new contents", changed({ integrity: "sha512-b" }), library],
  ["a missing development package", { ...library, ...compiler }, library],
  ["a dropped package", library, { ...library, ...compiler }],
  ["a copy from another system", foreign, foreign],
  ["a copy from another processor", changed({ cpu: ["z80"] }), changed({ cpu: ["z80"] })],
])("%s needs an install", (_, locked, installed) => {
  expect(isInstalled(project(locked, installed).root)).toBe(false);
});

test.each(["node_modules", "node_modules/.package-lock.json", "node_modules/library"])(
  "an install that lacks %s is redone",
  (missing) => {
    const { root, remove } = project(library, library);
    remove(missing);
    expect(isInstalled(root)).toBe(false);
  },
);

test("the lock file suits any registry and any platform", () => {
  const packages: Record<string, { resolved?: string; optionalDependencies?: object }> = JSON.parse(
    readFileSync(new URL("../package-lock.json", import.meta.url), "utf8"),
  ).packages;
  const names = new Set(Object.keys(packages).map((folder) => folder.split("node_modules/").at(-1)));
  const binaries = Object.values(packages).flatMap((entry) => Object.keys(entry.optionalDependencies ?? {}));
  expect(Object.values(packages).flatMap((entry) => entry.resolved ?? [])).toEqual([]);
  expect(binaries).toContain("@next/swc-darwin-arm64");
  expect(binaries.filter((name) => !names.has(name))).toEqual([]);
});
