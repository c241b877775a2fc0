import { openGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, confirm, createGame, heading, inviteLink, joinGame } from "./support/pages";

test("the host removes a player, renews the link and starts early, and the guest sees it all live", async ({
  quickPlayer,
}) => {
  const [{ page: ana }, { page: ben }] = await Promise.all([quickPlayer("Ana"), quickPlayer("Ben")]);
  const { id, link } = await createGame(ana, { seats: 3 });
  await expect(button(ana, "Start game")).toBeDisabled();
  await joinGame(ben, link);
  await expect(heading(ana, "2 of 3 seated")).toBeVisible();
  await expect(heading(ben, "Ana’s table")).toBeVisible();
  await expect(ben.getByRole("button", { name: /Start|Remove|Renew|Cancel/ })).toHaveCount(0);

  await confirm(ana, "Remove Ben", "Remove");
  await expect(heading(ben, "You are no longer at this table")).toBeVisible();
  await confirm(ana, "Renew link");
  await expect.poll(() => inviteLink(ana)).not.toBe(link);
  await ben.goto(link);
  await expect(heading(ben, "This invite link does not work")).toBeVisible();
  await ben.goto(`/games/${id}`);
  await expect(heading(ben, "Game not found")).toBeVisible();

  await joinGame(ben, await inviteLink(ana));
  await confirm(ana, "Start game", "Start now");
  for (const page of [ana, ben]) await expect(page.getByText("Set-up").first()).toBeVisible();
});

test("when the host leaves the next player hosts, and can cancel for everyone", async ({ quickPlayer }) => {
  const pages = (await Promise.all(["Ana", "Ben", "Cy"].map((name) => quickPlayer(name)))).map(({ page }) => page);
  const [ana, ben, cy] = pages;
  const { path } = await openGame(ana, { seats: 3 }, [ben, cy]);
  await Promise.all(pages.map((page) => page.goto(path)));

  await confirm(ana, "Leave table");
  await expect(heading(ana, "No games under way")).toBeVisible();
  await expect(heading(cy, "Ben’s table")).toBeVisible();
  await confirm(ben, "Cancel game", "Not now");
  await confirm(ben, "Cancel game");
  for (const page of [ben, cy]) await expect(heading(page, "This game was cancelled")).toBeVisible();
});

test("the link is copied with the clipboard API, and without it as on plain http", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana", { permissions: ["clipboard-read", "clipboard-write"] });
  for (const hasApi of [true, false]) {
    await page.goto((await openGame(page, { seats: 2 })).path);
    const clipboard = await page.evaluateHandle(() => navigator.clipboard);
    if (!hasApi) await page.evaluate(() => delete Navigator.prototype.clipboard);
    await button(page, "Copy link").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await clipboard.evaluate((kept) => kept.readText())).toBe(await inviteLink(page));
  }
});

test("a localhost link has a warning, and after a restart with PUBLIC_URL the lobby mends itself", async ({
  quickPlayer,
  site,
}) => {
  const { page } = await quickPlayer("Ana");
  const { path, invite } = await openGame(page, { seats: 2 });
  await page.goto(path);
  await expect(page.getByRole("note")).toContainText("HOST=0.0.0.0");

  await site.stop();
  await expect(page.getByText("Connection lost.")).toBeVisible();
  await site.start({ PUBLIC_URL: "https://anima.example.org" });
  await expect.poll(() => inviteLink(page)).toBe(`https://anima.example.org${invite}`);
  await expect(page.getByRole("note")).toBeHidden();
  await expect(page.getByText("Connection lost.")).toBeHidden();
  await site.restart();
});
