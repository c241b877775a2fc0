import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundling } from "../../../scripts/build.js";

const BUNDLE = resolve("dist/durability/server.js");

/** Each of these is wrapped by a file of this folder, which alone imports the real one. */
const WRAPPED = {
  [resolve("server/start")]: resolve(import.meta.dirname, "wrapped-start.ts"),
  [resolve("rules/engine/view")]: resolve(import.meta.dirname, "wrapped-view.ts"),
  [resolve("server/clocks/view")]: resolve(import.meta.dirname, "wrapped-clock.ts"),
};

const wrap: Plugin = {
  name: "wrap",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\..*\/(start|view)$/ }, ({ path, resolveDir, importer }) => {
      const wrapper = WRAPPED[resolve(resolveDir, path)];
      return wrapper && wrapper !== importer ? { path: wrapper } : undefined;
    }),
};

let bundled: Promise<string> | undefined;

/** The real `server/main.ts`, with its signals and exit codes, as one file that starts quickly. */
export function serverBundle(): Promise<string> {
  bundled ??= (async () => {
    const { outputFiles } = await build({
      ...bundling,
      entryPoints: ["server/main.ts"],
      plugins: [wrap],
      write: false,
    });
    // Another test file may be starting from it, so it is replaced in one step.
    mkdirSync(dirname(BUNDLE), { recursive: true });
    writeFileSync(`${BUNDLE}.${process.pid}`, outputFiles[0].contents);
    renameSync(`${BUNDLE}.${process.pid}`, BUNDLE);
    return BUNDLE;
  })();
  return bundled;
}
