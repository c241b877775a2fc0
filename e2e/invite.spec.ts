import { hostDoes, joinByApi, openGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading, newAccount, signIn, signUp } from "./support/pages";
import { SMALL_PHONE } from "./support/screens";

test("an invitation says who invites to what, and survives signing up", async ({ newVisitor, apiPlayer }) => {
  const ana = await apiPlayer("Ana");
  const { path, invite } = await openGame(ana, { seats: 4, bots: 1 });
  const page = await newVisitor(SMALL_PHONE);
  await page.goto(invite);
  await expect(heading(page, "Ana invites you to play")).toBeVisible();
  await expect(page.getByText("This table seats 4")).toBeVisible();
  await expect(page.getByText("2 seats free")).toBeVisible();

  await page.getByRole("link", { name: "I have an account" }).click();
  await page.getByRole("link", { name: "Sign up", exact: true }).click();
  await signUp(page, newAccount("Ben"));
  await expect(heading(page, "3 of 4 seated")).toBeVisible();

  await page.goto(invite);
  await expect(page).toHaveURL(path);
});

test("an invitation survives signing in with a mistyped password", async ({ newVisitor, apiPlayer }) => {
  const [ana, ben] = await Promise.all([apiPlayer("Ana"), apiPlayer("Ben")]);
  const { path, invite } = await openGame(ana, { seats: 2 });
  const page = await newVisitor();
  await page.goto(invite);
  await page.getByRole("link", { name: "I have an account" }).click();
  await signIn(page, { ...ben, password: "a long walk nrth" });
  await expect(page.getByText("That email and password do not match.")).toBeVisible();
  await expect(page.getByLabel("Email")).toHaveValue(ben.email);
  await page.getByLabel("Password").fill(ben.password);
  await button(page, "Sign in and join").click();
  await expect(page).toHaveURL(path);
});

test("a latecomer is told that the game is full, started or cancelled", async ({
  newVisitor,
  apiPlayer,
  quickPlayer,
}) => {
  const [ana, ben, cy] = await Promise.all([apiPlayer("Ana"), apiPlayer("Ben"), quickPlayer("Cy")]);
  const game = await openGame(ana, { seats: 2 });
  await cy.page.goto(game.invite);
  await joinByApi(ben, game.invite);
  await button(cy.page, "Join the game").click();
  await expect(heading(cy.page, "This table is full")).toBeVisible();

  await hostDoes(ana, "startGame", game.id);
  await cy.page.reload();
  await expect(heading(cy.page, "This game has already started")).toBeVisible();

  const bensOtherDevice = await newVisitor();
  await bensOtherDevice.goto(game.invite);
  await bensOtherDevice.getByRole("link", { name: "One of the players? Sign in" }).click();
  await signIn(bensOtherDevice, ben);
  await expect(bensOtherDevice).toHaveURL(game.path);

  const cancelled = await openGame(ana, { seats: 2 });
  await hostDoes(ana, "cancelGame", cancelled.id);
  await cy.page.goto(cancelled.invite);
  await expect(heading(cy.page, "This game was cancelled")).toBeVisible();
});

test("a broken address gets a page that says so", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana");
  for (const [path, title] of [
    ["/join/nothing", "This invite link does not work"],
    ["/join/%00%E5%A5%BD", "This invite link does not work"],
    ["/games/nothing", "Game not found"],
    ["/history?after=nothing", "No finished games yet"],
    ["/nothing", "Page not found"],
  ]) {
    await page.goto(path);
    await expect(heading(page, title)).toBeVisible();
  }
});
