import type { Page } from "playwright/test";
import { answerAll } from "./support/api";
import { expect, test } from "./support/fixtures";
import { PHONE, SMALL_PHONE } from "./support/screens";
import { PROMPTS, table } from "./support/situations";
import { faultySocket } from "./support/socket";
import { promptOf } from "./table-player";

const questionOf = (page: Page) => promptOf(page).locator(".prompt-words");
const answer = (page: Page, kind: string) => page.locator(`[data-answer=${kind}]`);

test("a touch says what it would do and costs nothing, outlasts a look around, and shows at once when sent", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", PHONE);
  const socket = await faultySocket(page, { losesMoves: true });
  await page.goto((await seatAt(page, PROMPTS.MOVEMENT)).path);
  let moves = 0;
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("/graphql", async (route) => {
    if (route.request().postData()?.includes("mutation Act")) {
      moves++;
      await held;
    }
    await route.continue();
  });
  const area = (id: string) => page.locator(`[data-area=${id}] [data-offers]`);

  await expect(questionOf(page)).toHaveAttribute("aria-live", "polite");
  await expect(questionOf(page)).toContainText("Where will your party go?");
  const place = await answer(page, "REST").boundingBox();
  await answer(page, "REST").tap();
  await expect(questionOf(page)).toContainText("Rest this round?");
  await expect(promptOf(page).getByRole("link", { name: "Read the rule" })).toHaveAttribute("href", "/rules#resting");
  await area("bamboo-deep").tap();
  await expect(questionOf(page)).toContainText("Bo’s trap lies there");
  await area("wreckers-roost").tap();
  await expect(answer(page, "MOVE")).toHaveText("Enter and fight");
  expect(await answer(page, "REST").boundingBox()).toEqual(place);

  await page.locator("[data-tab=hand]").tap();
  await page
    .getByRole("button", { name: /Gale Palm/ })
    .first()
    .tap();
  await expect(page.getByRole("dialog")).toContainText("It works only in a fight of yours");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Table menu" }).tap();
  await page.getByRole("dialog").getByText("繁體中文").tap();
  await expect(answer(page, "MOVE")).toHaveText("進入並戰鬥");
  await page.reload();
  await expect(area("wreckers-roost")).toHaveAttribute("aria-pressed", "true");
  expect(moves + socket.moves).toBe(0);

  await answer(page, "MOVE").tap();
  await expect(answer(page, "MOVE")).toHaveAttribute("aria-busy", "true");
  await area("tether-quay").tap();
  await expect(area("wreckers-roost")).toHaveAttribute("aria-pressed", "true");
  release();
  await expect(promptOf(page)).toHaveAttribute("data-prompt", "FIGHT");
  expect(moves).toBe(1);
});

test("a moment says what it answers, and keeps the pick when a rival answers first", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana");
  const layout = table(
    "interaction",
    { party: ["lookout", "purser"], hand: ["second-wind"] },
    {
      bo: { party: ["anchor-smith", "harpooner"], hand: ["second-wind"], in: "tether-quay" },
      order: ["bo", "ana", "cy"],
      dice: [2, 4, 3],
      moves: ["bo attack ana"],
    },
  );
  const { id, path, rivals } = await seatAt(page, layout);
  await page.goto(path);
  await expect(questionOf(page)).toContainText("As it stands, it is a draw at 10. You can interrupt with Second Wind.");
  const asked = await promptOf(page).getAttribute("data-prompt-id");
  const card = page.locator("[data-offers=PLAY]");
  await card.click();
  await expect(questionOf(page)).toContainText(/Play Second Wind\?.*Bo rolled 2 against your 4/);

  await page.context().setOffline(true);
  await answerAll(rivals[0]!, id, ["PLAY"]);
  await page.context().setOffline(false);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await answer(page, "PLAY").click();
  await expect(page.locator(`[data-prompt=MOMENT]:not([data-prompt-id="${asked}"])`)).toBeVisible();
  await expect(card).toHaveAttribute("aria-pressed", "true");
});

test("a missing attack, and an offer that cannot be sent, say why", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana");
  await page.goto((await seatAt(page, table("interaction", { party: ["lookout"] }))).path);
  await page.getByRole("button", { name: "Why can’t I attack?" }).click();
  await expect(questionOf(page)).toContainText("You can attack only a rival who is in your area.");
  await page.locator("[data-offers=TRADE]").click();
  await answer(page, "TRADE").click();

  const send = page.getByRole("button", { name: "Send offer" });
  const card = (name: string) => promptOf(page).getByRole("button", { name, exact: true }).first();
  await expect(questionOf(page)).toContainText("An offer must move at least one card.");
  await card("Lookout").click();
  await expect(questionOf(page)).toContainText("You must keep at least one character.");
  await expect(send).toBeDisabled();
  await card("Harpooner").click();
  await send.click();
  await expect(page.getByRole("heading", { name: "Waiting for Bo" })).toBeVisible();
});

test("a reward is picked in one row of buttons, and a double tap does not confirm it", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  await page.goto((await seatAt(page, PROMPTS.REWARD)).path);
  const buttons = promptOf(page).locator(".answers button");
  await expect(buttons).toHaveText(["Take nothing", "Recruit", "Legend"]);
  const row = await promptOf(page).locator(".answers").boundingBox();

  // Holds the guard at its first instant.
  const frozen = await page.addStyleTag({ content: "[data-spends] { animation-play-state: paused !important }" });
  const { x, y, width, height } = (await answer(page, "LEGEND").boundingBox())!;
  await answer(page, "LEGEND").tap();
  await expect(buttons).toHaveText(["Cancel", "Confirm"]);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(answer(page, "CONFIRM")).toHaveCSS("pointer-events", "none");
  expect(await promptOf(page).locator(".answers").boundingBox()).toEqual(row);
  await frozen.evaluate((style: Element) => style.remove());

  await buttons.first().tap();
  await expect(questionOf(page).getByRole("heading", { name: "Choose one reward." })).toBeFocused();
  await answer(page, "RECRUIT").tap();
  await answer(page, "CONFIRM").tap();
  await expect(page.getByRole("log", { name: "What just happened" })).toContainText("You recruited");
});

test("on a small phone, a newcomer's moment shows the fight or the die that it answers", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  await page.goto((await seatAt(page, PROMPTS.MOMENT)).path);
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("region", { name: "Fight" })).toBeInViewport({ ratio: 0.99 });

  const race = { dice: [1, 2], moves: ["ana attempt the-rim-race"] };
  await page.goto(
    (await seatAt(page, table("exploration", { hand: ["second-wind"], in: "the-idle-mill" }, race))).path,
  );
  await expect(promptOf(page).locator(".stage").getByRole("img", { name: "Die: 2" })).toBeInViewport();
});
