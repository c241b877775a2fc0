import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "playwright/test";
import { settled } from "./visit";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const IN_LINE = {
  ...SMALL_PHONE,
  userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Line/14.19.0",
};
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page: Page, what = page.url()): Promise<void> {
  // Colours are judged at rest, not halfway through a fade.
  await settled(page);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const rules =
      colorScheme === "light" ? axe.withTags(WCAG_22_AA) : axe.withRules(["color-contrast", "link-in-text-block"]);
    const found = (await rules.analyze()).violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect.soft(found, `axe, ${colorScheme}: ${what}`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page, what = page.url()): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  // A phone's browser widens its own viewport to fit a page, so the page is held to the size that was asked for.
  expect.soft(width, `width of ${what}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** Every control is at least 44 px each way, but for links and terms inside a sentence, which say `data-inline`. */
export async function expectTouchable(page: Page, what = page.url()): Promise<void> {
  const small = await page.evaluate(() =>
    [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
      .filter((control) => control.checkVisibility() && !control.closest("[data-inline], .sr-only, [aria-hidden=true]"))
      .map((control) => ({ control, box: (control.closest("label") ?? control).getBoundingClientRect() }))
      .filter(({ box }) => box.width > 1 && Math.min(box.width, box.height) < 43.5)
      .map(
        ({ control, box }) => `${Math.round(box.width)}×${Math.round(box.height)} ${control.outerHTML.slice(0, 160)}`,
      ),
  );
  expect.soft(small, `small targets in ${what}`).toEqual([]);
}
