import { readFile } from "node:fs/promises";
import type { Page } from "playwright/test";
import { animaTable } from "../server/cli/testing/command";
import { answerAll, api, openGame, runningGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, confirm } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";
import { openTable } from "./support/visit";

const NAME = "<img src=x onerror=alert(1)>";

async function openFairness(page: Page, path: string) {
  await openTable(page, path);
  await button(page, "Table menu").click();
  return page.getByRole("region", { name: "Fair dice" });
}

async function downloadBy(page: Page, press: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, file: JSON.parse(await readFile(path, "utf8")) };
}

test("the browser notes the hash unasked, and the downloaded game passes against it", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const [{ page }, bo] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), apiPlayer(NAME)]);
  const { id, path } = await runningGame(page, [bo]);
  const { seedHash } = (await api(page, "query ($id: ID!) { game(id: $id) { seedHash } }", { id })).game;
  await openTable(page, path);
  await page.waitForFunction((key) => localStorage.getItem(key), `seedHash:${id}`);
  await page.goto("about:blank");
  while ((await answerAll(page, id, TO_WIN)) === "PLAYING") await answerAll(bo, id);

  const fairness = await openFairness(page, path);
  await expect(fairness.getByLabel("The seed’s fingerprint")).toHaveValue(seedHash);
  await expect(fairness).toContainText("The seed matches the fingerprint that this browser noted");
  const saved = await downloadBy(page, () => fairness.getByRole("link", { name: "Download this game" }).click());
  await fairness.getByText("Check every die yourself").click();
  await expect(fairness.getByLabel("The command")).toHaveValue(
    `npx anima-table verify ${saved.name} --hash ${seedHash}`,
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const verified = await animaTable(["verify", saved.path, "--hash", seedHash]);
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining(`Ana, ${NAME};`) });

  await page.evaluate((key) => localStorage.setItem(key, "0".repeat(64)), `seedHash:${id}`);
  await expect((await openFairness(page, path)).getByRole("alert")).toContainText("does not match");
});

test("a guest downloads their data, and deletes their account with no password", async ({ newVisitor, apiPlayer }) => {
  const [page, host] = await Promise.all([newVisitor(SMALL_PHONE), apiPlayer("Ana")]);
  const { id, invite } = await openGame(host, { seats: 2 });
  const join = "mutation ($input: JoinAsGuestInput!) { joinAsGuest(input: $input) { signInToken } }";
  const { joinAsGuest } = await api(page, join, { input: { code: invite.split("/").at(-1), name: NAME } });
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  await page.request.post("/api/auth/callback/link", {
    form: { csrfToken, token: joinAsGuest.signInToken, json: "true" },
  });

  await page.goto("/settings");
  const { name, file } = await downloadBy(page, () => button(page, "Download my data").click());
  expect(name).toMatch(/^anima-table-account-[\d-]{10}\.json$/);
  expect(file).toMatchObject({ profile: { name: NAME, email: null }, games: [{ id }] });
  await expect(page.getByText(`Your download is ready: ${name}`)).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await confirm(page, "Delete account", "Delete for good");
  await expect(page.getByRole("heading", { name: "Your account is deleted" })).toBeVisible();
  expect(await api(page, "{ me { id } }")).toEqual({ me: null });
});
