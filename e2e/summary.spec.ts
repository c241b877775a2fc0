import { answerAll, api, runningGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, SMALL_PHONE } from "./support/screens";
import { SIGHTS } from "./support/situations";

const NAME = "<img src=x onerror=alert(1)>{name}";

test("a finished game is summed up for its players, and leads into its replay", async ({ apiPlayer, quickPlayer }) => {
  const [{ page }, winner] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), apiPlayer(NAME)]);
  const { id, path } = await runningGame(winner, [page]);
  const early = await page.request.get(`${path}/summary`, { maxRedirects: 0 });
  expect(early.headers().location).toBe(path);
  const stranger = await apiPlayer("Cy");
  await api(page, "mutation ($id: ID!) { resign(gameId: $id) { id } }", { id });
  await expect.poll(() => answerAll(winner, id, TO_WIN), { intervals: [50], timeout: 60_000 }).toBe("FINISHED");
  expect(await (await stranger.request.get(`${path}/summary`)).text()).not.toContain("Harvest Feast");

  await page.goto(`${path}/summary`);
  await expect(heading(page, `${NAME} wins`)).toBeVisible();
  await expect(page.getByText("Completed the final mission, Harvest Feast, in round 3.")).toBeVisible();
  await expect(page.getByText("Ana resigned along the way.")).toBeVisible();
  const parties = page.getByRole("region", { name: "The parties at the end" });
  await expect(parties.getByRole("link").first()).toHaveAttribute("href", /^\/players\/[\w-]{36}$/);
  await expect(parties.getByRole("listitem").first().getByRole("img", { name: "Completed" })).toHaveCount(2);
  await expect(page.getByRole("link", { name: /^Final table and chat/ })).toHaveAttribute("href", path);
  await button(page, `Highlight ${NAME}`).click();
  await expect(page.locator("img")).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await expectTouchable(page);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Table" }).check();
  await expect(page.getByRole("row", { name: /^Start/ }).getByRole("cell")).toHaveText(["6", "6"]);
  await expectNoSidewaysScroll(page);
  await page.getByRole("radio", { name: "Chart" }).check();
  await page.getByRole("link", { name: `Round 1: ${NAME} completed` }).click();
  await expect(page.getByRole("region", { name: "Replay controls" })).toContainText(`${NAME} completed`);
});

test("a game that everybody lost tells of the Crisis, and of the roll that failed", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  const { path } = await seatAt(page, SIGHTS.everybodyLost);
  await page.goto(`${path}/summary`);
  await expect(heading(page, "Everybody lost")).toBeVisible();
  await expect(page.getByText("Ana faced the Crisis and failed.")).toBeVisible();
  const luck = page.getByRole("region", { name: "Luck of the dice" });
  await expect(luck.getByRole("listitem").last()).toContainText("Won 0 of 1 roll.");
  await expect(luck.getByRole("link", { name: /^Unluckiest roll/ })).toContainText("Lost to the foe of The Wind");
  await expectNoSidewaysScroll(page);
});
