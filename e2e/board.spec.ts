import type { Page } from "playwright/test";
import { answerAll } from "./support/api";
import { expect, test } from "./support/fixtures";
import { expectNoSidewaysScroll, LAPTOP, PHONE, SMALL_PHONE } from "./support/screens";
import { PROMPTS, SIGHTS } from "./support/situations";
import { openTable } from "./support/visit";

const THINGS = "[data-area], [data-seat], .table-mine .touchable, [data-prompt], [data-answer]";

/** The things that reach outside the viewport, or lie in something that scrolls. */
function outOfView(page: Page) {
  return page.locator(THINGS).evaluateAll((things) => {
    const scrolls = (box) =>
      box !== null &&
      ((/auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight) ||
        scrolls(box.parentElement));
    return things
      .filter((thing) => {
        const { left, top, right, bottom, width } = thing.getBoundingClientRect();
        return width === 0 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || scrolls(thing);
      })
      .map((thing) => thing.textContent);
  });
}

for (const [locale, words] of Object.entries({ "en-US": ["Nullified", "Exhausted"], "zh-TW": ["無效化", "橫置"] })) {
  test(`the fullest table, and one of six areas, fit a laptop, in ${locale}`, async ({ quickPlayer, seatAt }) => {
    const { page } = await quickPlayer("Ana", { ...LAPTOP, locale });
    await page.goto((await seatAt(page, SIGHTS.crowded)).path);
    await expect(page.locator("[data-area]")).toHaveCount(10);
    await expect(page.locator(".card-row > li")).toHaveCount(6);
    await expect(page.locator(".my-condition")).toHaveText(words.map((word) => new RegExp(word)));
    await page.evaluate(() => document.fonts.ready);
    expect(await outOfView(page)).toEqual([]);
    for (const area of ["wreckers-roost", "thunder-anvil"]) {
      await page.locator(`[data-area=${area}] [data-offers]`).click();
      await expect(page.locator("[data-answer=MOVE]")).toBeVisible();
      expect(await outOfView(page), area).toEqual([]);
    }
    await page.goto((await seatAt(page, PROMPTS.MOVEMENT)).path);
    await page.locator("[data-area=wreckers-roost] [data-offers]").click();
    await expect(page.locator("[data-answer=MOVE]")).toBeVisible();
    expect(await outOfView(page), "six areas").toEqual([]);
  });
}

test("the first choice of a game leaves the missions readable on a laptop", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana", LAPTOP);
  await openTable(page, (await seatAt(page, PROMPTS.KEEP_CHARACTER)).path);
  const missions = (await page.locator(".briefing .card").first().boundingBox())!;
  const choice = (await page.locator(".stage-content").boundingBox())!;
  expect(missions.y + missions.height).toBeLessThan(choice.y);
});

test("a full hand lies side by side on the narrowest laptop", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana", { viewport: { width: 1024, height: 720 } });
  await page.goto((await seatAt(page, SIGHTS.crowded)).path);
  const cards = page.locator(".card-row .touchable");
  await expect(cards).toHaveCount(6);
  const boxes = await cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  for (const [index, { right }] of boxes.entries()) expect(right).toBeLessThan(boxes[index + 1]?.left ?? 1024);
});

test("a waiting hand stays bright, and a question that comes is told in an open dialog and clears a phone", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", PHONE);
  const { id, path, rivals } = await seatAt(page, SIGHTS.waiting);
  await page.goto(path);
  const offer = page.getByRole("button", { name: "Hear when it is your turn" });
  const muted = page.locator(".card-row [data-muted]");
  await expect(offer).toBeVisible();
  await expect(muted).toHaveCount(0);
  await page.getByRole("button", { name: "Look at Cy" }).tap();
  const news = page.getByRole("dialog").locator("[aria-live]");
  await expect(news).toBeEmpty();
  await answerAll(rivals[0], id);
  await expect(news).toHaveText("Where will your party go?");
  await page.keyboard.press("Escape");
  await expect(muted.filter({ hasText: "Gale Palm" })).toHaveCount(1);
  await expect(offer).toBeHidden();
});

test("a small phone keeps the round, the phase and the Crisis in view, and its piles open", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  await page.goto((await seatAt(page, SIGHTS.crowded)).path);
  await expect(page.getByRole("tab", { name: /^Hand/ })).toContainText("1 option");
  await expect(page.locator("[data-seat='1']")).toContainText("After you");
  await expect(page.locator("[data-area=wreckers-roost]")).toHaveAccessibleName(/Winch Crab \(Combat 9\); 2 traps/);
  const header = page.getByRole("banner");
  const always = [header.getByRole("heading", { name: "Round 6" }), header.locator("[aria-current=step]")];
  for (const name of [/^Party/, /^Hand/, /^Plan/, /^Areas/, /^Log/]) {
    await page.getByRole("navigation").getByRole("tab", { name }).tap();
    await expect(page.getByRole("tabpanel", { name }).first()).toBeVisible();
    for (const fact of [...always, header.getByText("in 2 rounds", { exact: true })])
      await expect(fact).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  }
  await page.getByRole("tab", { name: "Discards" }).tap();
  await page.getByText(/in the deck · 2 discarded/).tap();
  await page.getByRole("button", { name: "Look at Canary" }).tap();
  await expect(page.getByRole("dialog")).toContainText("Canary");
});

test("shortcuts lead between the question, what is on offer and the answer, and rest in a dialog", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", LAPTOP);
  await page.goto((await seatAt(page, SIGHTS.crowded)).path);
  const offers = page.locator("[data-offers]");
  await offers.first().waitFor();
  for (const key of ["Alt+o", "ArrowRight", "Alt+o", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(offers.nth(1)).toBeFocused();
  for (const key of ["Enter", "Alt+p"]) await page.keyboard.press(key);
  await expect(offers.nth(1)).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[data-prompt] h2[tabindex]")).toBeFocused();
  await page.keyboard.press("Alt+a");
  await expect(page.locator(".answers :focus")).toHaveCount(1);

  await page.getByRole("button", { name: "Table menu" }).click();
  const cards = page.getByRole("dialog").getByRole("link", { name: "All cards" });
  await expect(cards).toHaveAttribute("href", /^\/cards\?set=./);
  await cards.press("Alt+o");
  await expect(cards).toBeFocused();
});
