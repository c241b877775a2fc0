import type { Page } from "playwright/test";

/** Waits until a page has nothing more to fetch or to move, so that it can be measured or photographed. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    const finite = document.getAnimations().filter((each) => each.effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
  });
}

export async function openTable(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator("[data-area], [data-prompt], [data-ending]").locator("visible=true").first().waitFor();
  await settled(page);
}

/** Touches the first thing on offer that is in view, if there is one. */
export async function touchSomething(page: Page): Promise<boolean> {
  const thing = page.locator("[data-offers][aria-pressed=false]").locator("visible=true").first();
  if ((await thing.count()) === 0) return false;
  await thing.click();
  await settled(page);
  return true;
}
