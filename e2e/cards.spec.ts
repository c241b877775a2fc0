import { api } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, LAPTOP, SMALL_PHONE } from "./support/screens";
import { PROMPTS, table } from "./support/situations";

test("a mouse previews a card, and a keyboard opens one on offer, a party's card and a keyword", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", LAPTOP);
  const cy = { ...PROMPTS.MOVEMENT.cy, exhausted: ["post-runner"] };
  await page.goto((await seatAt(page, table("movement", {}, { cy }))).path);
  const dialog = page.getByRole("dialog");

  const preview = page.locator(".preview");
  await button(page, "Look at Gale Palm").hover();
  await expect(preview.locator("[lang=zh-Hant]")).toHaveText("烈風掌");
  await preview.hover();
  await expect(preview).toContainText("only in a fight");
  await page.keyboard.press("Escape");
  await expect(preview).toBeHidden();
  // The rival's button lies over the portrait.
  await page.locator(".rival-face[data-condition]").hover({ force: true });
  await expect(preview).toContainText("Post Runner");
  await expect(preview).toContainText("Exhausted");
  await page.keyboard.press("Escape");

  const area = button(page, "Choose Chime Steps");
  await area.press("z");
  await expect(dialog.getByRole("link", { name: /^Rule: EX reward/ })).toHaveAttribute("href", "/rules#rewards");
  await page.keyboard.press("Escape");
  await expect(area).toBeFocused();
  await expect(area).toHaveAttribute("aria-pressed", "false");

  const rival = button(page, "Look at Bo");
  await rival.press("Enter");
  await button(dialog, "Look at Harpooner").press("Enter");
  await expect(dialog).toContainText("魚叉手");
  await button(dialog, "Back to Bo").press("Enter");
  await expect(dialog).toHaveAccessibleName("Bo");
  await page.keyboard.press("Escape");
  await expect(rival).toBeFocused();

  const keyword = page.locator("[data-prompt] [data-term=rest]").first();
  await keyword.press("Enter");
  await expect(dialog).toContainText("+2 Combat and +2 Speed");
  await expect(dialog.getByRole("link")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(keyword).toBeFocused();
  await keyword.press("Enter");
  await expect(dialog.getByRole("link")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(dialog).toBeHidden();
  await expect(page.locator("[data-prompt] :focus:not([data-term=rest])")).toBeVisible();
});

test("on a phone a long press opens an area without picking it, and a tap outside closes it", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", { ...SMALL_PHONE, locale: "zh-TW" });
  await page.goto((await seatAt(page, PROMPTS.MOVEMENT)).path);
  const dialog = page.getByRole("dialog");
  const area = button(page, "選擇繫纜碼頭");
  const { x, y } = (await area.boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 40, y: y + 30 }] });
  await expect(dialog.locator("[lang=en]")).toHaveText("Tether Quay");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await dialog.getByRole("link").last().scrollIntoViewIfNeeded();
  await expect(button(dialog, "關閉")).toBeInViewport();
  await expectAccessible(page);
  await page.touchscreen.tap(180, 10);
  await expect(dialog).toBeHidden();
  await expect(area).toHaveAttribute("aria-pressed", "false");

  await area.tap();
  await button(page, "查看繫纜碼頭").tap();
  await button(dialog, "關閉").tap();
  await expect(area).toHaveAttribute("aria-pressed", "true");
});

test("the gallery searches a set in either language, signed out, and keeps its state in the address", async ({
  apiPlayer,
  newVisitor,
  seatAt,
}) => {
  const ana = await apiPlayer("Ana");
  const { id } = await seatAt(ana, PROMPTS.MOVEMENT);
  const { cardSetId } = (await api(ana, "query ($id: ID!) { game(id: $id) { cardSetId } }", { id })).game;
  const page = await newVisitor(SMALL_PHONE);
  const count = page.getByRole("main").getByRole("status");
  const served = await page.goto(`/cards?set=${cardSetId}&kind=advantage&timing=trap`);
  expect(await served!.text()).toContain('aria-label="Look at Hornet Jar"');
  await button(page, "Look at Hornet Jar").tap();
  await expect(page.getByRole("dialog").getByRole("term")).toHaveText(["Trap", "Plot", "Advantage"]);
  await button(page, "Close").tap();
  await expectAccessible(page);
  await expectTouchable(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("radio", { name: "Encounter" }).check();
  await page.getByRole("searchbox").focus();
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "ㄨˋ", selectionStart: 2, selectionEnd: 2 });
  await expect(page.getByRole("searchbox")).toHaveValue("ㄨˋ");
  expect(new URL(page.url()).search).toBe(`?set=${cardSetId}&kind=encounter`);
  await ime.send("Input.insertText", { text: "霧寡婦" });
  await expect(count).toHaveText("1 card");
  await page.reload();
  await expect(page.getByRole("img", { name: "2 copies in the deck" })).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue("霧寡婦");

  await page.goto("/cards?set=lost&q=xyzzy");
  await expect(page.getByText("This site has no such card set")).toBeVisible();
  await button(page, "Show all cards").tap();
  await expect(count).toHaveText(/^\d+ cards$/);
  await expect(page.getByRole("searchbox")).toHaveValue("");
});
