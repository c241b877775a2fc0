import { startReceiver } from "../server/outbound/testing/receiver";
import { answerAll, hostDoes, openGame, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, confirm, heading } from "./support/pages";
import { SMALL_PHONE } from "./support/screens";
import { startWithClock, stayAwake } from "./support/time";

const DISCORD_ID = "123456789012345678";

test("a reminder names who is awaited, and goes by link, by copying or by the share sheet", async ({
  quickPlayer,
  apiPlayer,
  site,
}) => {
  const [{ page }, ben] = await Promise.all([
    quickPlayer("Ana", {
      ...SMALL_PHONE,
      timezoneId: "Asia/Taipei",
      permissions: ["clipboard-read", "clipboard-write"],
    }),
    apiPlayer("Ben & 小美 #1"),
  ]);
  const { id, path } = await startWithClock("DAY", page, [ben]);
  await answerAll(page, id);
  // A desktop browser has no share sheet.
  await page.addInitScript("navigator.share = async (data) => { window.shared = data; }");
  await page.goto(path);
  await button(page, "Table menu").click();
  await button(page, "Share a reminder").click();

  const text = await page.getByRole("textbox", { name: "The reminder" }).inputValue();
  expect(text.split("\n")).toEqual([
    "Anima Table, round 1: we are waiting for Ben & 小美 #1.",
    expect.stringMatching(/^Time runs out on \w+,? \d\d:\d\d GMT\+8\.$/),
    site.url + path,
  ]);
  for (const [name, host] of Object.entries({ LINE: "line.me", WhatsApp: "wa.me" })) {
    const link = new URL((await page.getByRole("link", { name }).getAttribute("href"))!);
    expect([link.host, link.searchParams.get("text")]).toEqual([host, text]);
  }
  await button(page, "Copy the message").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await button(page, "Share…").click();
  expect(await page.evaluate("window.shared")).toEqual({ text });
});

test("a webhook set in the lobby gets a test, then the table's news with my mention, until it is removed", async ({
  quickPlayer,
  apiPlayer,
  site,
}) => {
  const receiver = await startReceiver();
  try {
    await site.restart({ OUTBOUND_ALLOW: receiver.origin });
    const [{ page }, ben] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), apiPlayer("Ben")]);
    await stayAwake(page);
    const { id, path } = await openGame(page, { seats: 2 }, [ben]);
    await page.goto(path);
    await button(page, "Post to Discord or Slack").click();
    await page.getByRole("textbox", { name: "Webhook URL" }).fill("our channel");
    await button(page, "Connect and send a test").click();
    await expect(page.getByText("That is not a web address.")).toBeVisible();
    await page.getByRole("textbox", { name: "Webhook URL" }).fill(`${receiver.origin}/hook`);
    await button(page, "Connect and send a test").click();
    await expect(page.getByText("The last message arrived.")).toBeVisible();
    expect(receiver.requests).toMatchObject([{ path: "/hook" }]);

    await page.getByLabel("Your Discord or Slack ID").fill(DISCORD_ID);
    await button(page, "Mention me on my turn").click();
    await expect(page.getByText(`You are mentioned as ${DISCORD_ID}`)).toBeVisible();
    await hostDoes(page, "startGame", id);
    await site.pass(3_600_000);
    expect(receiver.requests.map(({ body }) => body).join()).toContain(`<@${DISCORD_ID}>`);

    receiver.replies.set("/hook", (response) => response.writeHead(404).end());
    await button(page, "Table menu").click();
    await button(page, "Post to Discord or Slack").click();
    await button(page, "Send a test").click();
    await expect(page.getByText("The webhook was deleted, or its address is wrong.")).toBeVisible();
    await confirm(page, "Remove");
    await expect(button(page, "Connect and send a test")).toBeVisible();
  } finally {
    receiver.close();
  }
});

test("a past opponent is invited from the lobby, and joins from their inbox", async ({ quickPlayer }) => {
  const [{ page: ana }, { page: ben }] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), quickPlayer("Ben")]);
  await runningGame(ana, [ben]);
  await ana.goto((await openGame(ana, { seats: 3 })).path);
  await button(ana, "Invite Ben").click();
  await expect(ana.getByText("Invited", { exact: true })).toBeVisible();

  await ben.goto("/");
  await ben.getByRole("button", { name: /^Notifications/ }).click();
  await ben
    .getByRole("dialog")
    .getByRole("link", { name: /invite/i })
    .click();
  await button(ben, "Join the game").click();
  await expect(heading(ana, "2 of 3 seated")).toBeVisible();
  await expect(heading(ana, "Play again with")).toBeHidden();
});
