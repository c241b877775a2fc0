import type { Locator, Page } from "playwright/test";
import { expect, test } from "./support/fixtures";
import { expectNoSidewaysScroll, LAPTOP, PHONE } from "./support/screens";
import { decide, endingOf, look, movedOn, promptOf, type Seen, takeTurn } from "./table-player";

test.describe.configure({ mode: "parallel" });

/** Answers each prompt with `answer` until the game ends, and lists their kinds. */
async function playToTheEnd(page: Page, answer: (seen: Seen) => Promise<unknown>) {
  const answered: string[] = [];
  for (;;) {
    await promptOf(page).or(endingOf(page)).first().waitFor();
    const seen = await look(page);
    if (!seen && (await endingOf(page).isVisible())) return answered;
    if (!seen) continue;
    await answer(seen);
    answered.push(seen.kind);
  }
}

/** The site's name, a term that Chinese players write in Latin letters, and a key's. */
const NOT_ENGLISH = /Anima Table|\b(Anima|EX|Alt)\b/gi;

/** Runs of Latin letters in what the page shows or tells a screen reader. */
async function englishOn(page: Page) {
  const shown = await page.locator("body").innerText();
  const labels = await page.locator("[aria-label]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const text = [await page.title(), shown, ...labels].join(" ");
  return text.replace(NOT_ENGLISH, "").match(/[A-Za-z]{2,}/g) ?? [];
}

test("a whole game is played on a phone, in Chinese", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("小美", { ...PHONE, locale: "zh-TW", reducedMotion: "no-preference" });
  await page.goto("/");
  await page.getByRole("button", { name: /電腦/ }).first().tap();
  const whims = ["ATTACK", "PLAY", "PLAY", "SEEK"];
  const answered = await playToTheEnd(page, async ({ kind }) => {
    expect(await englishOn(page), kind).toEqual([]);
    await expectNoSidewaysScroll(page, kind);
    await takeTurn(page, whims);
  });
  expect(answered).toEqual(expect.arrayContaining(["KEEP_CHARACTER", "RESET", "MOVEMENT", "REWARD"]));
  await expect(endingOf(page).getByRole("heading").first()).toHaveText(/獲勝|輸/);
  expect(await englishOn(page)).toEqual([]);
});

const MOST_TABS = 150;

/** Tabs to a control, which must show that it has the focus, and presses it. */
async function press(page: Page, control: Locator) {
  await control.waitFor();
  const hasFocus = () => control.evaluate((each) => each === document.activeElement);
  const isBehind = await control.evaluate(
    (each) => (document.activeElement!.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING) > 0,
  );
  for (let tabs = 0; !(await hasFocus()); tabs++) {
    expect(tabs, `presses of Tab to reach ${control}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  expect(await control.evaluate((each) => each.matches(":focus-visible") && getComputedStyle(each).outlineStyle)).toBe(
    "solid",
  );
  await page.keyboard.press("Enter");
}

test("a whole game is played by keyboard alone", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana", LAPTOP);
  await page.goto("/");
  await press(page, page.getByRole("button", { name: "Play against bots" }));
  const confirm = page.locator("[data-answer=CONFIRM]");
  const whims = ["ATTACK", "PLAY", "PLAY", "SEEK"];
  const answered = await playToTheEnd(page, async (seen) => {
    const kind = decide(seen, whims);
    const button = page.locator(`[data-answer=${kind}]`).first();
    const several = seen.buttons.includes("CONFIRM");
    if (seen.things.includes(kind)) {
      do await press(page, page.locator(`[data-offers~=${kind}][aria-pressed=false]`).first());
      while (several && (await confirm.isDisabled()));
      await press(page, several ? confirm : page.locator(`.answers-confirm [data-answer=${kind}]`));
    } else {
      const needsConfirming = (await button.getAttribute("aria-pressed")) !== null;
      await press(page, button);
      if (needsConfirming) await press(page, confirm);
    }
    await movedOn(page, seen);
  });
  expect(answered).toEqual(expect.arrayContaining(["KEEP_CHARACTER", "RESET", "MOVEMENT", "REWARD"]));
  await press(page, endingOf(page).getByRole("link", { name: "Match history" }));
  await expect(page).toHaveURL("/history");
});
