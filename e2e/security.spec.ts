import { linkIn, startMailServer } from "../server/notifications/testing/mail-server";
import { api, hostDoes, openGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, confirm, heading, signIn } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, IN_LINE, SMALL_PHONE } from "./support/screens";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a forgotten password is reset by mail, and the link's token goes nowhere else", async ({
  site,
  newVisitor,
  apiPlayer,
}) => {
  const page = await newVisitor(SMALL_PHONE);
  await page.goto("/sign-in");
  await page.getByRole("link", { name: "Forgot" }).click();
  await expect(page.getByText("npx anima-table accounts reset-link")).toBeVisible();

  const smtp = await startMailServer();
  await site.restart({ SMTP_URL: smtp.url });
  try {
    const { email } = await apiPlayer("Ana");
    await page.reload();
    await page.getByLabel("Email").fill(email);
    await button(page, "Send the link").click();
    await expect(heading(page, "Check your mail")).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await expect.poll(() => smtp.mailsTo(email)).toHaveLength(1);
    const { pathname } = linkIn(smtp.mailsTo(email)[0], "/reset-password/");

    const sent: string[] = [];
    page.on("request", (request) => sent.push(request.url(), request.headers().referer ?? ""));
    await page.goto(pathname);
    await page.getByLabel("New password").fill("short");
    await button(page, "Save and sign in").click();
    await expect(page.getByLabel("New password")).toHaveAttribute("aria-invalid", "true");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByLabel("New password").fill("a longer walk south");
    await button(page, "Save and sign in").click();
    await expect(heading(page, "Your games")).toBeVisible();
    expect(sent.filter((address) => address.includes(pathname.split("/").at(-1)))).toEqual([site.url + pathname]);

    await page.goto(pathname);
    await expect(heading(page, "This link no longer works")).toBeVisible();
  } finally {
    await site.restart();
    await smtp.close();
  }
});

test("a reset while signed in keeps its form though the sign-in ends, and a chat app's way out keeps its link", async ({
  site,
  quickPlayer,
}) => {
  const smtp = await startMailServer();
  await site.restart({ SMTP_URL: smtp.url });
  try {
    const { page, email } = await quickPlayer("Ana", IN_LINE);
    await api(page, "mutation ($email: String!) { requestPasswordReset(email: $email) }", { email });
    await expect.poll(() => smtp.mailsTo(email)).toHaveLength(1);
    const { pathname } = linkIn(smtp.mailsTo(email)[0], "/reset-password/");
    const opened = page.waitForEvent("websocket");
    await page.goto(pathname);
    await (await opened).waitForEvent("framereceived");
    await button(page, "Open in browser").click();
    const wayOut = page.getByRole("link", { name: "Open my browser" });
    await expect(wayOut).toHaveAttribute("href", `${site.url}${pathname}?openExternalBrowser=1`);
    await button(page, "Close").click();

    // Signing in hangs, and then fails. Meanwhile the page's socket learns that the old sign-in has ended.
    await page.route("/api/auth/callback/*", (route) => setTimeout(() => route.abort(), 2000), { times: 1 });
    await page.getByLabel("New password").fill("a longer walk south");
    await button(page, "Save and sign in").click();
    await expect(page.getByText("Your new password is saved, but signing in failed.")).toBeVisible();
    await button(page, "Save and sign in").click();
    await expect(heading(page, "Your games")).toBeVisible();
  } finally {
    await site.restart();
    await smtp.close();
  }
});

test("a player changes their name, makes a token, and signs out another device with a new password", async ({
  quickPlayer,
  newVisitor,
}) => {
  const { page, ...ana } = await quickPlayer("Ana", SMALL_PHONE);
  const game = await openGame(page, { seats: 2, bots: 1 }, []);
  await hostDoes(page, "startGame", game.id);
  const laptop = await newVisitor();
  await laptop.goto(game.path);
  await signIn(laptop, ana);
  await laptop.waitForURL(game.path);

  const dialog = page.getByRole("dialog");
  await page.goto("/settings");
  await button(page, "Change name").click();
  await dialog.getByLabel("Name").fill(MARKUP);
  await button(page, "Save name").click();
  await expect(page.getByText(`Signed in as ${MARKUP}`)).toBeVisible();

  async function createToken(name: string) {
    await button(page, "Create a token").click();
    await page.getByLabel("What is it for?").fill(name);
    await button(page, "Create token").click();
    await expect(page.getByLabel("Your token")).toHaveValue(/^anima_\w{48}$/);
    await button(page, "Done").click();
    await expect(button(page, `Revoke ${name}`)).toBeVisible();
  }
  await createToken("Old bot");
  await createToken(MARKUP);
  await confirm(page, "Revoke Old bot", "Revoke token");
  await expect(button(page, "Revoke Old bot")).toBeHidden();
  await expect(page.getByRole("listitem").filter({ hasText: MARKUP })).toContainText("Never used");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await expectTouchable(page);

  await button(page, "Change password").click();
  await page.getByLabel("Current password").fill(ana.password);
  await page.getByLabel("New password").fill("a longer walk south");
  await button(page, "Save password").click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await expect(button(page, `Revoke ${MARKUP}`)).toBeHidden();
  await expect(heading(laptop, "Welcome back")).toBeVisible();
});
