import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSchema, type GraphQLEnumType } from "graphql";
import { expect, test } from "./support/fixtures";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, LAPTOP, SMALL_PHONE } from "./support/screens";
import { PROMPTS, SIGHTS } from "./support/situations";
import { openTable, touchSomething } from "./support/visit";
import { offerOf, promptOf } from "./table-player";

test.describe.configure({ mode: "parallel" });

test("there is a table for every kind of prompt", () => {
  const kinds = buildSchema(readFileSync("server/schema.graphql", "utf8")).getType("PromptKind") as GraphQLEnumType;
  expect(Object.keys(PROMPTS).toSorted()).toEqual(
    kinds
      .getValues()
      .map(({ name }) => name)
      .toSorted(),
  );
});

/** The other prompts are made of the same parts, and axe takes seconds on each. */
const AUDITED = [
  "KEEP_CHARACTER",
  "COMPOSE_TRADE",
  "ANSWER_TRADE",
  "REWARD",
  "FIGHT",
  "reroll",
  "crowded",
  "waiting",
  "won",
];
const isAudited = (name: string) => Boolean(process.env.AXE_ALL) || AUDITED.includes(name);

test("every prompt fits a small phone, with its buttons in view and large enough", async ({ quickPlayer, seatAt }) => {
  test.slow();
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  for (const [name, layout] of Object.entries({ ...PROMPTS, ...SIGHTS })) {
    await openTable(page, (await seatAt(page, layout)).path);
    if (name in PROMPTS) await expect(promptOf(page)).toHaveAttribute("data-prompt", name);
    if (name === "waiting") await offerOf(page).waitFor();
    await touchSomething(page);
    for (const answer of await page.locator("[data-answer]").all()) {
      await expect.soft(answer, name).toBeInViewport({ ratio: 0.99, timeout: 1_000 });
    }
    await expectNoSidewaysScroll(page, name);
    await expectTouchable(page, name);
    if (isAudited(name)) await expectAccessible(page, name);
  }
});

test("the whole table is accessible on a laptop, in Chinese", async ({ quickPlayer, seatAt }) => {
  test.slow();
  const { page } = await quickPlayer("Ana", { ...LAPTOP, locale: "zh-TW" });
  for (const [name, layout] of Object.entries({ ...PROMPTS, ...SIGHTS })) {
    if (!process.env.AXE_ALL && !["crowded", "FIGHT", "PAYER", "everybodyLost"].includes(name)) continue;
    await openTable(page, (await seatAt(page, layout)).path);
    if (name === "waiting") await offerOf(page).waitFor();
    await touchSomething(page);
    await expectAccessible(page, name);
  }
});

test("the table loads at most 250 kB of gzipped JavaScript, and nothing from another host", async ({
  quickPlayer,
  seatAt,
  site,
}) => {
  const { page } = await quickPlayer("Ana", { ...LAPTOP, locale: "zh-TW", reducedMotion: "no-preference" });
  const scripts: Promise<Buffer>[] = [];
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await openTable(page, (await seatAt(page, PROMPTS.FIGHT)).path);
  await page.waitForLoadState("networkidle");

  const kB = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  console.log(`The table loaded ${kB.toFixed(0)} kB of gzipped JavaScript.`);
  expect(kB).toBeGreaterThan(0);
  expect(kB).toBeLessThanOrEqual(250);
  expect([...origins]).toEqual([site.url]);
});
