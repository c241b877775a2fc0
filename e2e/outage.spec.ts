import { startRelay } from "../server/durability/testing/relay";
import { startCluster } from "../tools/postgres/cluster";
import { findPostgres } from "../tools/postgres/programs";
import { answerAll, api, runningGame } from "./support/api";
import { test as base, expect } from "./support/fixtures";
import { Site } from "./support/site";
import { look, prepare, promptOf } from "./table-player";

/** Two nodes on a Postgres of their own, behind one address that leads to `front`. */
async function startNodes() {
  const cluster = await startCluster();
  const [east, west] = [new Site(), new Site()];
  const relay = await startRelay(() => ({ host: "127.0.0.1", port: Number(new URL(nodes.front.url).port) }));
  const nodes = { cluster, east, west, relay, front: east, url: `http://127.0.0.1:${relay.port}` };
  return nodes;
}

const test = base.extend<object, { site: Awaited<ReturnType<typeof startNodes>> }>({
  site: [
    async ({ cards: _cards }, use) => {
      const nodes = await startNodes();
      const { cluster, east, west, relay } = nodes;
      try {
        for (const node of [east, west]) await node.start({ DATABASE_URL: cluster.url });
        await use(nodes);
      } finally {
        relay.close();
        await Promise.all([east.dispose(), west.dispose()]).finally(cluster.remove);
      }
    },
    { scope: "worker" },
  ],
});

if (findPostgres()) {
  test("a table outlasts the death of its node and of Postgres, with no reload and no sign-out", async ({
    site,
    quickPlayer,
    apiPlayer,
    newVisitor,
  }) => {
    const [{ page: ana }, ben] = await Promise.all([quickPlayer("Ana"), apiPlayer("Ben")]);
    const { id, path } = await runningGame(ana, [ben]);
    await ana.goto(path);
    await expect(ana.getByText("Deciding…")).toBeVisible();
    let loads = 0;
    ana.on("load", () => loads++);

    await site.east.stop("SIGKILL");
    await expect(ana.getByText("Offline.")).toBeVisible();
    site.front = site.west;
    await answerAll(ben, id);
    await expect(ana.getByText("Offline.")).toBeHidden();
    await expect(ana.getByText("Deciding…")).toBeHidden();

    const confirm = await prepare(ana, (await look(ana))!, "PICK_CARD");
    await site.cluster.stop("immediate");
    await confirm.click();
    await expect(ana.getByText("Your move has not arrived yet.")).toBeVisible();
    const home = await ana.context().newPage();
    await home.goto("/");
    await expect(home.getByText("Your games are safe, and this page will come back by itself.")).toBeVisible();
    const phone = await newVisitor({ locale: "zh-TW", storageState: await ana.context().storageState() });
    await phone.goto(path);
    await expect(phone.getByText("網站暫時無法使用。")).toBeVisible();

    await site.cluster.start();
    for (const page of [ana, phone]) await expect(promptOf(page)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");
    await expect(home.locator(`a[href="${path}"]`).first()).toBeVisible();

    // Made elsewhere, so that only a push can tell the table.
    await home.close();
    await answerAll(ana, id);
    const { game } = await api(ana, "query ($id: ID!) { game(id: $id) { prompt { id } } }", { id });
    await expect.poll(async () => (await look(ana))?.id).toBe(game.prompt?.id);
    expect(loads).toBe(0);
  });
} else if (!process.env.TEST_WORKER_INDEX) {
  console.log("Left out: e2e/outage.spec.ts, which needs Postgres installed.");
}
