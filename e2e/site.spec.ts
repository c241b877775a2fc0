import type { Page } from "playwright/test";
import { answerAll, hostDoes, openGame, runningGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, SMALL_PHONE } from "./support/screens";

const [LIGHT_PAGE, DARK_PAGE] = ["rgb(244, 239, 227)", "rgb(14, 17, 25)"];

async function expectSound(page: Page, what: string): Promise<void> {
  await expect(page.locator("h1:visible")).toHaveCount(1);
  // What waits for the scripts or for a query is disabled or busy until then.
  await expect(page.locator("footer input:disabled, main [aria-busy]")).toHaveCount(0);
  await expectNoSidewaysScroll(page, what);
  await expectTouchable(page, what);
  await expectAccessible(page, what);
}

async function visit(page: Page, ...paths: string[]): Promise<void> {
  for (const path of paths) {
    await page.goto(path);
    await expectSound(page, path);
  }
}

/** Collects the requests that leave the site. */
function watchHosts(origin: string, ...pages: Page[]): string[] {
  const foreign: string[] = [];
  for (const page of pages) {
    page.on("request", (request) => {
      if (/^http/.test(request.url()) && new URL(request.url()).origin !== origin) foreign.push(request.url());
    });
  }
  return foreign;
}

test("the pages around the table are accessible, fit a small phone and need no other host", async ({
  site,
  newVisitor,
  quickPlayer,
  apiPlayer,
}) => {
  const [visitor, { page }, mei] = await Promise.all([
    newVisitor({ ...SMALL_PHONE, locale: "zh-TW" }),
    quickPlayer("Ana", SMALL_PHONE),
    apiPlayer("林小美Wolfeschlegelstein"),
  ]);
  const foreign = watchHosts(site.url, visitor, page);
  await visit(page, "/history", "/");
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText("about");
  await expectSound(page, "a new game");

  const ended = await runningGame(mei, [page]);
  do await answerAll(mei, ended.id);
  while ((await answerAll(page, ended.id, TO_WIN)) === "PLAYING");
  await runningGame(mei, [page]);
  const hosted = await openGame(page, { seats: 4, bots: 1 }, [mei]);
  const joined = await openGame(mei, { seats: 2 }, [page]);
  await visit(
    visitor,
    "/",
    "/rules",
    "/sign-in",
    "/sign-up",
    hosted.invite,
    joined.invite,
    "/join/dead",
    "/nowhere",
    "/mail/verify/x",
  );
  await visit(page, hosted.path, joined.path, "/history", "/");
  await page.getByRole("button", { name: /^Notifications/ }).click();
  await expect(page.getByRole("dialog")).toContainText(/your turn/i);
  await expectSound(page, "the inbox");
  await page.getByRole("dialog").getByRole("link", { name: "Settings" }).click();
  await expect(page.getByLabel("Time zone")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expectSound(page, "the settings");
  await hostDoes(page, "cancelGame", hosted.id);
  await visit(page, hosted.path);
  expect(foreign).toEqual([]);
});

test("the theme follows the system until one is picked, which the server then draws", async ({ newVisitor }) => {
  const page = await newVisitor({ colorScheme: "dark" });
  const body = page.locator("body");
  await page.goto("/sign-in");
  await expect(body).toHaveCSS("background-color", DARK_PAGE);
  await page.getByLabel("Light").check();
  await expect(body).toHaveCSS("background-color", LIGHT_PAGE);
  await expect(page.locator("meta[name=theme-color][media*=dark]")).toHaveAttribute("content", "#e9e1ce");

  const storageState = await page.context().storageState();
  const scriptless = await newVisitor({ colorScheme: "dark", storageState, javaScriptEnabled: false });
  for (const path of ["/sign-in", "/mail/verify/x"]) {
    await scriptless.goto(path);
    await expect(scriptless.locator("body")).toHaveCSS("background-color", LIGHT_PAGE);
  }

  await page.emulateMedia({ colorScheme: "light" });
  await page.getByLabel("Dark").check();
  await expect(body).toHaveCSS("background-color", DARK_PAGE);
  await page.getByLabel("Auto").check();
  await expect(body).toHaveCSS("background-color", LIGHT_PAGE);
});

test("a dialog closes by Escape or a touch outside, and gives the focus back", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana");
  await page.goto("/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  for (const leave of [() => page.keyboard.press("Escape"), () => page.mouse.click(5, 5)]) {
    await button(page, "New game").click();
    await page.getByRole("dialog", { name: "New game" }).click({ position: { x: 8, y: 60 } });
    await expect(page.getByRole("dialog")).toBeVisible();
    await leave();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(button(page, "New game")).toBeFocused();
  }
});

test("with the site out of reach, its address opens a page in the player's language", async ({ site, newVisitor }) => {
  const page = await newVisitor({ ...SMALL_PHONE, serviceWorkers: "allow" });
  await page.goto("/sign-in");
  await button(page, "繁體中文").click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(heading(page, "歡迎回來")).toBeVisible();
  await site.stop();
  try {
    await visit(page, "/");
    await expect(heading(page, "連不上 Anima Table")).toBeVisible();
  } finally {
    await site.start();
  }
  // The page also retries by itself, and unlike `evaluate` this survives that reload.
  await page.waitForFunction(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("navigation", { name: "主選單" })).toBeVisible();
});
