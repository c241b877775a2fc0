import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const read = (path) => readFileSync(path, "utf8");

/** The product's own files under these folders. */
export function sourcesIn(...folders) {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(tsx?|js|json)$/.test(path) && !/\.test\.|\.d\.ts$|[\\/]testing[\\/]/.test(path));
}

export function flatten(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function importsOf(path) {
  return [...read(path).matchAll(/(?:^(?:import|export) (?!type )[^;]*?from |import\()"(\.[^"]+)"/gm)]
    .flatMap(([, target]) => [".ts", ".tsx"].map((ending) => join(dirname(path), target + ending)))
    .filter((each) => existsSync(each));
}

function reachedFrom(entries) {
  const reached = new Set(entries);
  for (const path of reached) for (const each of importsOf(path)) reached.add(each);
  return [...reached];
}

/** The files that these pages and layouts run in the browser. */
export function clientFilesOf(entries) {
  return reachedFrom(reachedFrom(entries).filter((path) => read(path).startsWith('"use client"')));
}
