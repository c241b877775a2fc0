// What a player does on the site's pages, by clicking. Past signing up, these expect English.
import { randomUUID } from "node:crypto";
import { expect, type Locator, type Page } from "playwright/test";

export interface Account {
  name: string;
  email: string;
  password: string;
}

export function newAccount(name: string): Account {
  return { name, email: `${randomUUID()}@example.org`, password: "a long walk north" };
}

async function submit(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) await page.locator(`input[name=${name}]`).fill(value);
  await page.locator("button[type=submit]").click();
}

/** Fills in and sends the sign-up form that the page shows. */
export function signUp(page: Page, { name, email, password }: Account): Promise<void> {
  return submit(page, { name, email, password });
}

export function signIn(page: Page, { email, password }: Account): Promise<void> {
  return submit(page, { email, password });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function heading(page: Page, name: string): Locator {
  return page.getByRole("heading", { name, exact: true });
}

/** Presses a button, and then the button that confirms it. */
export async function confirm(page: Page, name: string, confirmation = name): Promise<void> {
  await button(page, name).click();
  await button(page.getByRole("dialog").last(), confirmation).click();
}

/** The link that the lobby shows. */
export async function inviteLink(page: Page): Promise<string> {
  const box = page.getByRole("textbox", { name: "Invite link" });
  await expect(box).toHaveValue(/\/join\/./);
  return box.inputValue();
}

/** Leaves the page in the new game's lobby. The link is empty if bots fill the table. */
export async function createGame(
  page: Page,
  { seats, bots = 0 }: { seats: number; bots?: number },
): Promise<{ id: string; link: string }> {
  await page.goto("/");
  await button(page, "New game").click();
  await page.getByRole("group", { name: "Players" }).getByLabel(String(seats)).check();
  await page.getByRole("group", { name: "bots" }).getByLabel(String(bots)).check();
  await button(page, "Create game").click();
  await page.waitForURL("/games/*");
  return { id: page.url().split("/").at(-1)!, link: bots + 1 < seats ? await inviteLink(page) : "" };
}

/** Takes a signed-in player from an invite link to the lobby. */
export async function joinGame(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await button(page, "Join the game").click();
  await page.waitForURL("/games/*");
}

/** Starts the game from the host's lobby, once every seat is taken. */
export async function startGame(page: Page): Promise<void> {
  await expect(page.getByText("Everyone is here.")).toBeVisible();
  await button(page, "Start game").click();
  await expect(heading(page, "Your table")).toBeHidden();
}
