import type { Page } from "playwright/test";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, SMALL_PHONE } from "./support/screens";
import { PROMPTS, SIGHTS, table } from "./support/situations";
import { endingOf, promptOf, takeTurn } from "./table-player";

const narrationOf = (page: Page) => page.getByRole("region", { name: "Animations" });
const announced = (page: Page) => page.getByRole("log", { name: "What just happened" });

/** Opens a table and stops its timers, so that a beat lasts until the test moves the clock. */
async function openStopped(page: Page, path: string) {
  await page.clock.install();
  await page.goto(path);
  await promptOf(page).waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
}

/** Ana's 6 + 3 will lose to the guardian's 9 + 4. */
const OUTMATCHED = table("movement", { party: ["lookout", "stoker"], hand: [] }, { discards: {}, dice: [3, 4] });

async function enterTheRoost(page: Page) {
  await page.locator("[data-area=wreckers-roost] [data-offers]").click();
  await page.locator("[data-answer=MOVE]").click();
}

test("a fight and the bots' moves are told once, clear of the prompt, and can be skipped or turned off", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", { ...SMALL_PHONE, reducedMotion: "no-preference" });
  const narration = narrationOf(page);
  await openStopped(page, (await seatAt(page, OUTMATCHED, "bots")).path);
  await enterTheRoost(page);

  await expect(narration).toContainText(/6\+=9.*Winch Crab.*9\+=13.*Defeat By 4.*You were expelled/);
  await expect(narration.locator(".pips")).toHaveCount(2);
  await expect(narration.locator(".pips > :first-child").last()).toHaveAttribute("data-face", "4");
  await expect(narration).toContainText("Your chance was 17%");
  await expect(promptOf(page)).toHaveAttribute("data-prompt", "RESET");
  const [scene, prompt] = [(await narration.boundingBox())!, (await promptOf(page).boundingBox())!];
  expect(scene.y + scene.height).toBeLessThanOrEqual(prompt.y);
  await expectTouchable(page);

  await page.clock.runFor(3_500);
  await expect(narration.locator("[data-beat]")).toContainText("Bot");
  await page.keyboard.press("Escape");
  await expect(narration).toBeHidden();

  await test.step("fetching the game again repeats nothing", async () => {
    const fetched = page.waitForResponse((response) =>
      /TableGame/.test(response.request().postData() ?? response.url()),
    );
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await (await fetched).finished();
    await expect(announced(page).getByText("You lost to Winch Crab: 6 + 3 = 9 against 9 + 4 = 13.")).toHaveCount(1);
    await expect(narration).toBeHidden();
  });

  await test.step("the device remembers that animations are off, and events are still announced", async () => {
    await page.goto((await seatAt(page, OUTMATCHED, "bots")).path);
    await enterTheRoost(page);
    await button(narration, "Turn off").click();
    await expect(button(narration, "Turn back on")).toBeVisible();
    await page.goto((await seatAt(page, OUTMATCHED, "bots")).path);
    await enterTheRoost(page);
    await expect(announced(page)).toContainText("You lost to Winch Crab");
    await expect(narration).toBeHidden();
  });

  await test.step("the table's menu turns them on again, and a hidden tab plays none", async () => {
    await page.goto((await seatAt(page, OUTMATCHED, "bots")).path);
    await page.clock.resume();
    await button(page, "Table menu").click();
    await page.getByLabel("Animate fights").check();
    await page.keyboard.press("Escape");
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await enterTheRoost(page);
    await expect(announced(page)).toContainText("You lost to Winch Crab");
    expect(await narration.count()).toBe(0);
    await page.goto((await seatAt(page, OUTMATCHED, "bots")).path);
    await enterTheRoost(page);
    await expect(narration).toBeVisible();
  });
});

test("history is not replayed, and a decided fight keeps its sums after a death", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana");
  await page.goto(
    (await seatAt(page, { ...PROMPTS.FIGHT, moves: ["ana attack bo", "ana pass", "bo pickCard harpooner"] })).path,
  );
  await expect(page.getByRole("region", { name: "Fight" })).toContainText(
    /11\+=16.*8\+=10.*Victory By 6: Bo loses a character/,
  );
  await expect(announced(page)).toBeEmpty();
  await expect(narrationOf(page)).toBeHidden();
});

const LAST_FIGHT = { ...SIGHTS.crisis, dice: [6, 1] };

test("under reduced motion the deciding fight stands still, and then the ending opens", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  const ending = endingOf(page);
  await openStopped(page, (await seatAt(page, LAST_FIGHT)).path);
  await page.locator("[data-answer=PASS]").click();

  await expect(narrationOf(page)).toContainText(/18\+=24.*22\+=23.*Victory/);
  expect(await narrationOf(page).evaluate((scene) => scene.getAnimations({ subtree: true }).length)).toBe(0);
  await expect(ending).toHaveText("The last dice are falling…");
  // A beat waits while the keyboard is on it.
  await button(page, "Skip the animation").focus();
  await page.clock.resume();
  await expectAccessible(page, "a staged fight");
  await page.keyboard.press("Enter");

  await expect(ending.getByRole("alert")).toHaveText("You win!Overcame the Crisis of The Wind Eater in round 6.");
  const standings = ending.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(standings).toContainText([/Ana.*Hold the Chain/, /Bo.*Catch a Star/, /Cy.*The Pirate Duke/]);
  await expectAccessible(page, "the ending");
  await expectTouchable(page);
  await expectNoSidewaysScroll(page);

  await button(ending, "See the table").click();
  await expect(page.getByRole("region", { name: "Rivals" })).toBeVisible();
  await button(ending, "See the result").click();
  await expect(standings).toHaveCount(3);
});

test("the result is still told when the scenes cannot be fetched", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana");
  await page.goto((await seatAt(page, LAST_FIGHT)).path);
  await promptOf(page).waitFor();
  await page.route("**/_next/static/**", (route) => route.abort());
  await takeTurn(page);
  await expect(endingOf(page).getByRole("heading")).toHaveText("You win!");
  await expect(endingOf(page).getByRole("link", { name: "Match history" })).toBeVisible();
  await expect(button(page, "See the table")).toBeHidden();
});
