// `npm run release:fixtures`. It runs under Vitest, since it plays with the tests' helpers.
import { existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, test } from "vitest";
import { VERSION } from "../../installation";
import { makeSite } from "./make-site";
import { makeSnapshots } from "./make-snapshots";
import { migrationHashes, RELEASED } from "./releases";

const folder = join(RELEASED, VERSION);

test(`write ${folder}`, async () => {
  if (existsSync(folder)) {
    throw new Error(`${folder} exists, and what was released is never made again. Raise the version in package.json.`);
  }
  const draft = mkdtempSync(join(RELEASED, ".draft-"));
  onTestFinished(() => rmSync(draft, { recursive: true, force: true }));
  const write = (name: string, text: string) => writeFileSync(join(draft, name), `${text}\n`);
  write("migrations.json", JSON.stringify(migrationHashes(), null, 2));
  write("snapshots.json", JSON.stringify(makeSnapshots()));
  write("site.json", JSON.stringify(await makeSite(join(draft, "backup.jsonl.gz"))));
  renameSync(draft, folder);
});
