import type { Page } from "playwright/test";
import { answerAll, api, runningGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, LAPTOP, SMALL_PHONE } from "./support/screens";

const NAME = "<img src=x onerror=alert(1)>";

const barOf = (page: Page) => page.getByRole("region", { name: "Replay controls" });

async function expectAt(page: Page, moment: number, knowledge = "") {
  await expect(barOf(page)).toHaveAttribute("data-moment", `${moment}`);
  await expect(page).toHaveURL(new RegExp(`/replay\\?at=${moment}${knowledge}$`));
}

test("a finished game is stepped, played, scrubbed and shared, with any knowledge", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const { page } = await quickPlayer("Ana", { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const rival = await apiPlayer(NAME);
  const { id, path } = await runningGame(page, [rival]);
  while ((await answerAll(page, id, TO_WIN)) === "PLAYING") await answerAll(rival, id);
  const { game } = await api(
    page,
    `{ game(id: "${id}") { cardSetId replay(everything: true) {
      length rounds { moment } moments(from: 2) { table { parties { secretMissions } } }
    } } }`,
  );
  const { length, rounds, moments } = game.replay;
  const { cards } = (await api(page, `{ cardSet(id: "${game.cardSetId}") { cards { id name } } }`)).cardSet;
  const secret = cards.find((card) => card.id === moments[0].table.parties[1].secretMissions[0]).name;

  await page.goto(`${path}/replay?line=1`);
  await expectAt(page, 2);
  await expect(barOf(page)).toContainText(NAME);
  await expect(page.locator("main img")).toHaveCount(0);
  await page.keyboard.press("Shift+ArrowRight");
  await expectAt(page, rounds[0].moment);
  await page.keyboard.press("ArrowRight");
  await expectAt(page, rounds[0].moment + 1);

  const rivals = page.locator(".table-rivals");
  await expect(rivals).not.toContainText(secret);
  await page.getByLabel("Whose knowledge to show").selectOption({ label: "Everything shown" });
  await expect(rivals.getByText(secret)).toBeVisible();
  await page.getByLabel("Whose knowledge to show").press("ArrowLeft");
  await expectAt(page, rounds[0].moment, "&as=all");
  await page.keyboard.press("ArrowRight");
  await button(page, "Copy a link to this moment").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expectAccessible(page);

  await page.getByRole("slider", { name: "Moment" }).fill(`${length - 2}`);
  await button(page, "Speed: 1×").click();
  await button(page, "Play").click();
  await expectAt(page, length, "&as=all");
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "See this moment").first().scrollIntoViewIfNeeded();
  await expect(page.locator(".log-event").last()).not.toBeInViewport();
  await page.keyboard.press("ArrowLeft");
  await expectAt(page, length - 1, "&as=all");
  await expect(page.locator(".log-event").last()).toBeInViewport();

  await button(page, "Table menu").click();
  await expect(page.getByRole("link", { name: "Go to the table" })).toHaveAttribute("href", path);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Game summary" }).click();
  await page.waitForURL(`${path}/summary`);

  await page.goto(link);
  await expectAt(page, rounds[0].moment + 1, "&as=all");
  await expect(rivals.getByText(secret)).toBeVisible();
});

test("on a phone, a line of the live log leads to its moment and back, and a spectator can replay too", async ({
  quickPlayer,
  apiPlayer,
  newVisitor,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  const rival = await apiPlayer(NAME);
  const { id, path } = await runningGame(page, [rival]);
  for (const player of [page, rival]) await answerAll(player, id);

  await page.goto(path);
  await page.getByRole("tab", { name: "Log" }).click();
  await page.locator(".log-event").nth(1).getByText(NAME).click();
  await expectAt(page, 2);
  await expect(page.getByLabel("Whose knowledge to show")).toHaveCount(0);
  await button(page, "Next round").click();
  await expect(page.locator("[data-area]").first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expectTouchable(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole("link", { name: "Back to the live game" }).click();
  await page.waitForURL(path);

  const turnOn = `mutation { setSpectatorLink(gameId: "${id}", on: true) { spectatorCode } }`;
  const { spectatorCode: code } = (await api(page, turnOn)).setSpectatorLink;
  const spectator = await newVisitor(SMALL_PHONE);
  await spectator.goto(`/watch/${code}/replay?at=1&as=all`);
  await expectAt(spectator, 1);
  await expect(barOf(spectator)).toContainText("Ana");
  await expect(barOf(spectator).locator(".card-link")).toHaveCount(0);
  await expect(spectator.getByText("That link asks for knowledge that you cannot see here")).toBeVisible();
  await expectNoSidewaysScroll(spectator);
  await button(spectator, "Table menu").click();
  await spectator.getByRole("link", { name: "Go to the table" }).click();
  await spectator.waitForURL(`/watch/${code}`);
});
