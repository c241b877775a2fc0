import { renameSync } from "node:fs";
import { join } from "node:path";
import { animaTable } from "../server/cli/testing/command";
import { answerAll, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { look, prepare, promptOf } from "./table-player";

test("a table that is left open goes back with a restored site, and plays on", async ({
  site,
  quickPlayer,
  apiPlayer,
}) => {
  const [{ page: ana }, ben] = await Promise.all([quickPlayer("Ana"), apiPlayer("Ben")]);
  const { id, path } = await runningGame(ana, [ben]);
  const file = join(site.dataDir, "before.jsonl.gz");
  const run = (command) => animaTable([command, file], { DATA_DIR: site.dataDir });
  async function keepACharacter() {
    await expect(promptOf(ana)).toHaveAttribute("data-prompt", "KEEP_CHARACTER");
    await (await prepare(ana, (await look(ana))!, "PICK_CARD")).click();
    await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");
  }
  await answerAll(ben, id);
  expect(await run("backup")).toMatchObject({ status: 0 });
  await ana.goto(path);
  await keepACharacter();

  await site.stop();
  renameSync(join(site.dataDir, "database"), join(site.dataDir, "set-aside"));
  try {
    expect(await run("restore")).toMatchObject({ status: 0 });
  } finally {
    await site.start();
  }
  await keepACharacter();
});
