import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./testing/folder";

const uses = (path: string) => `import { value } from "${path}"; export const copy = value;`;
const usesType = (path: string) => `import type { Shape } from "${path}"; export type Copy = Shape;`;

const allowed = {
  "tsconfig.json": "{}",
  "node_modules/pg/index.js": "",
  "rules/index.ts": "",
  "rules/odds.ts": "",
  "rules/testing/scene.ts": uses("node:fs"),
  "rules/scene.test.ts": uses("./testing/scene"),
  "rules/hen.ts": uses("./egg"),
  "rules/egg.ts": usesType("./hen"),
  "db/index.ts": uses("pg") + usesType("../rules"),
  "server/index.ts": uses("../db") + uses("../rules") + uses("node:fs/promises"),
  "server/sets/read.ts": "",
  "tools/main.ts": uses("../rules") + uses("../server/sets/read"),
  "app/page.ts": uses("../rules/odds") + usesType("../rules"),
};

const forbidden = [
  ["rules/up.ts", usesType("../db"), "rules-imports-only-rules"],
  ["rules/io.ts", uses("node:fs"), "rules-use-no-node-built-in"],
  ["db/up.ts", uses("../server"), "db-imports-only-db-rules"],
  ["server/across.ts", uses("../app/page"), "server-imports-only-server-db-rules"],
  ["app/across.ts", usesType("../server"), "app-imports-only-app-rules"],
  ["app/engine.ts", uses("../rules"), "only-types-and-odds-from-rules"],
  ["app/both.ts", usesType("../rules") + uses("../rules"), "only-types-and-odds-from-rules"],
  ["app/sql.ts", uses("pg"), "app-uses-no-database"],
  ["tools/store.ts", uses("../db"), "tools-imports-only-tools-rules-server"],
  ["tools/serve.ts", uses("../server"), "tools-take-only-the-set-reader-from-server"],
  ["server/ring.ts", uses("./ring"), "no-runtime-cycle"],
  ["server/helper.ts", uses("../rules/testing/scene"), "source-imports-no-test-code"],
  ["server/lost.ts", uses("missing"), "every-import-resolves"],
];

test("the import rules catch each forbidden import, and no allowed one", () => {
  const { root } = folderWith({ ...allowed, ...Object.fromEntries(forbidden) });
  const cruiser = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = ["app", "db", "rules", "server", "tools", "-c", resolve(".dependency-cruiser.cjs"), "-T", "json"];
  const { stdout } = spawnSync(process.execPath, [cruiser, ...args], { cwd: root, encoding: "utf8" });
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name} ${rule.severity}`);
  expect(found.sort()).toEqual(forbidden.map(([file, , rule]) => `${file} ${rule} error`).sort());
});
