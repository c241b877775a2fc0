import { api, openGame, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading, newAccount, signIn, signUp } from "./support/pages";
import { SMALL_PHONE } from "./support/screens";

test("a Chinese browser gets Chinese pages, refusals and notifications, until its player picks English for every device", async ({
  newVisitor,
  apiPlayer,
}) => {
  const ana = await apiPlayer("Ana");
  const { path, invite } = await openGame(ana, { seats: 2 });
  const page = await newVisitor({ ...SMALL_PHONE, locale: "zh-TW" });
  const mei = newAccount("林小美");
  await page.goto(invite);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
  await page.getByRole("link", { name: "用電子郵件註冊" }).click();
  await page.waitForURL("/sign-up?*");
  await signUp(page, { ...mei, password: "短" });
  await expect(page.getByRole("main").getByRole("alert")).toContainText("密碼");
  await signUp(page, mei);
  await expect(heading(page, "Ana的牌桌")).toBeVisible();
  await expect(page).toHaveURL(path);

  await runningGame(ana, [page]);
  await page.getByRole("link", { name: "設定" }).click();
  await expect(heading(page, "設定")).toBeVisible();
  await button(page, "通知：1 則未讀").click();
  await expect(page.getByRole("dialog")).toContainText("輪到你");
  await button(page.getByRole("dialog"), "關閉").click();

  await page.getByLabel("English").check();
  await button(page, "Notifications: 1 unread").click();
  await expect(page.getByRole("dialog")).toContainText(/your turn/i);
  await page.reload();
  await expect(heading(page, "Settings")).toBeVisible();

  const laptop = await newVisitor({ locale: "zh-TW" });
  await laptop.goto("/sign-in");
  await signIn(laptop, mei);
  await expect(heading(laptop, "Your games")).toBeVisible();
  await button(laptop, "Notifications: 1 unread").click();
  await expect(laptop.getByRole("dialog")).toContainText(/your turn/i);
});

test("someone signed out can switch language without losing what they typed", async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto("/sign-up");
  await page.getByLabel("Name").fill("林小美");
  await button(page, "繁體中文").click();
  await expect(page.getByLabel("名稱")).toHaveValue("林小美");
  await expect(page).toHaveURL("/sign-up");
  await signUp(page, newAccount("林小美"));
  await expect.poll(async () => (await api(page, "{ me { language } }")).me?.language).toBe("ZH_HANT");
});

test("the keys of an input method send no form and close no dialog", async ({ quickPlayer, newVisitor }) => {
  const [{ page: player }, visitor] = await Promise.all([quickPlayer("Ana"), newVisitor()]);
  await visitor.goto("/sign-up");
  await expect(button(visitor, "Sign up")).toBeEnabled();
  await visitor.evaluate(() => addEventListener("submit", () => document.body.setAttribute("data-sent", "")));
  await visitor.getByLabel("Name").focus();
  const ime = await visitor.context().newCDPSession(visitor);
  await ime.send("Input.imeSetComposition", { text: "ㄇㄟˇ", selectionStart: 3, selectionEnd: 3 });
  await visitor.keyboard.press("Enter");
  await ime.send("Input.insertText", { text: "美" });
  // Safari's way: the composition has ended, and only the key's code tells.
  await ime.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: 229 });
  await expect(visitor.getByLabel("Name")).toHaveValue("美");
  await expect(visitor.locator("[data-sent]")).toHaveCount(0);
  await visitor.keyboard.press("Enter");
  await expect(visitor.locator("[data-sent]")).toHaveCount(1);

  await player.goto("/settings");
  await button(player, "Delete account").click();
  // A password that is hidden takes no input method.
  await button(player, "Show").click();
  await player.getByLabel("Password").focus();
  const inDialog = await player.context().newCDPSession(player);
  await inDialog.send("Input.imeSetComposition", { text: "ㄇ", selectionStart: 1, selectionEnd: 1 });
  await player.keyboard.press("Escape");
  await inDialog.send("Input.insertText", { text: "美" });
  await expect(player.getByLabel("Password")).toHaveValue("美");
  await player.keyboard.press("Escape");
  await expect(player.getByRole("dialog")).toBeHidden();
});
