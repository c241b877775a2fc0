// `npm run release:fixtures`: writes what this release stores, for every later one to open.
import { existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../../installation";
import { makeSite } from "./make-site";
import { makeSnapshots } from "./make-snapshots";
import { migrationHashes, RELEASED } from "./releases";

const folder = join(RELEASED, VERSION);
if (existsSync(folder)) {
  console.error(
    `${folder} exists, and what was released is never made again. Raise the version in package.json first.`,
  );
  process.exit(1);
}

const draft = mkdtempSync(join(RELEASED, ".draft-"));
try {
  const write = (name: string, text: string) => writeFileSync(join(draft, name), `${text}\n`);
  write("migrations.json", JSON.stringify(migrationHashes(), null, 2));
  write("snapshots.json", JSON.stringify(makeSnapshots()));
  write("site.json", JSON.stringify(await makeSite(join(draft, "backup.jsonl.gz"))));
  renameSync(draft, folder);
  console.log(`Wrote ${folder}. Commit it.`);
} finally {
  rmSync(draft, { recursive: true, force: true });
}
