import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brokenSet, hostSet } from "../server/testing/host-set";
import { expect, test } from "./support/fixtures";
import { button, confirm, heading, inviteLink, startGame } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";
import { look, prepare, promptOf } from "./table-player";

test("one click starts a game against bots", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  await page.goto("/");
  await button(page, "Play against bots").click();
  await expect(promptOf(page)).toHaveAttribute("data-prompt", "KEEP_CHARACTER");
  await expect(heading(page, "Bot 2")).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("link", { name: /With Bot 1, Bot 2/ }).locator(".avatar")).toHaveText(["A", "1", "2"]);
  await expectNoSidewaysScroll(page);
});

test("the host chooses a dropped-in set beside a broken one, and adds a hard bot", async ({
  quickPlayer,
  newVisitor,
  site,
}) => {
  const files = Object.entries({ "mine.json": hostSet("Our Own Cards"), "broken.json": brokenSet() });
  for (const [file, set] of files) writeFileSync(join(site.setsFolder, file), JSON.stringify(set));
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  try {
    await page.goto("/");
    await button(page, "New game").click();
    await page.getByText("broken.json cannot be played").click();
    await expect(page.getByRole("listitem").filter({ hasText: /broken\.json.*badger.*combat/ })).toBeVisible();
    await page.getByLabel("Our Own Cards").check();
    await expect(page.getByRole("group", { name: "Players" }).getByLabel("3")).toBeDisabled();
    await button(page, "Create game").click();
    await expect(heading(page, "1 of 2 seated")).toBeVisible();
  } finally {
    for (const [file] of files) rmSync(join(site.setsFolder, file));
  }
  const guest = await newVisitor();
  await guest.goto(await inviteLink(page));
  for (const each of [page, guest]) await expect(each.getByText("“Our Own Cards”")).toBeVisible();

  for (const level of ["Easy", "Hard"]) {
    await button(page, "Add a bot").click();
    await page.getByRole("dialog").getByLabel(level).check();
    await button(page.getByRole("dialog"), "Add a bot").click();
    await expect(page.getByText(`${level} bot`)).toBeVisible();
    if (level === "Easy") await confirm(page, "Remove Bot 1", "Remove");
  }
  await startGame(page);
  await expect(promptOf(page)).toBeVisible();
  await (await prepare(page, (await look(page))!, "PICK_CARD")).click();
  await expect(promptOf(page)).not.toHaveAttribute("data-prompt", "KEEP_CHARACTER");
  // The bot was asked at the same time, and has answered.
  await expect(page.getByText("Deciding…")).toBeHidden();
  await expectNoSidewaysScroll(page);
});
