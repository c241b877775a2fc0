import { signUpByApi } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading, newAccount, signIn, signUp } from "./support/pages";

test("a visitor signs up, is signed out in every tab, and signs in to the page they wanted", async ({ newVisitor }) => {
  const page = await newVisitor();
  const ana = newAccount("Ana");
  await page.goto("/");
  await page.getByRole("link", { name: "Sign up and play" }).click();
  await signUp(page, ana);
  await expect(heading(page, "No games under way")).toBeVisible();

  const otherTab = await page.context().newPage();
  await otherTab.goto("/settings");
  await expect(otherTab.getByText("Signed in as Ana")).toBeVisible();
  await button(otherTab, "Sign out").click();
  await expect(otherTab.getByRole("link", { name: "Sign up and play" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Sign up and play" })).toBeVisible();

  await page.goto("/history");
  await signIn(page, { ...ana, email: ` ${ana.email.toUpperCase()} ` });
  await expect(heading(page, "No finished games yet")).toBeVisible();
});

test("a tab that missed a change of account drops the old one when the player comes back", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana");
  await page.goto("/settings");
  await expect(page.getByText("Signed in as Ana")).toBeVisible();
  await expect(button(page, "Sign out")).toBeEnabled();

  await signUpByApi(page, newAccount("Ben"));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.getByText("Signed in as Ben")).toBeVisible();
});

test("a refused form says why beside the field, and keeps what was typed", async ({ newVisitor, apiPlayer }) => {
  const taken = await apiPlayer("Ana");
  const page = await newVisitor();
  const ben = newAccount("Ben");
  await page.goto("/sign-up");
  for (const [label, mistake] of [
    ["Name", { name: " " }],
    ["Password", { password: "short" }],
    ["Email", { email: taken.email }],
  ]) {
    await signUp(page, { ...ben, ...mistake });
    await expect(page.getByLabel(label)).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByLabel(label)).toBeFocused();
  }
  await expect(page.getByLabel("Name")).toHaveValue("Ben");
  await expect(page.getByLabel("Password")).toHaveValue(ben.password);
});

test("signing in without a connection keeps the form, and works once it is back", async ({ newVisitor, apiPlayer }) => {
  const ana = await apiPlayer("Ana");
  const page = await newVisitor();
  await page.goto("/sign-in");
  await expect(button(page, "Sign in")).toBeEnabled();
  await page.context().setOffline(true);
  await signIn(page, ana);
  await expect(page.getByText("The server could not be reached.")).toBeVisible();
  await page.context().setOffline(false);
  await button(page, "Sign in").click();
  await expect(heading(page, "Your games")).toBeVisible();
});

test("what is typed before the scripts load is kept, and stays out of the address", async ({
  newVisitor,
  apiPlayer,
}) => {
  const ana = await apiPlayer("Ana");
  const page = await newVisitor();
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/_next/**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/sign-in", { waitUntil: "commit" });
  await page.getByLabel("Email").fill(ana.email);
  await page.getByLabel("Password").fill(ana.password);
  await page.getByLabel("Password").press("Enter");
  await expect(page).toHaveURL("/sign-in");
  release!();
  await button(page, "Sign in").click();
  await expect(heading(page, "Your games")).toBeVisible();
});

test("deleting an account takes its password, and is for good", async ({ quickPlayer }) => {
  const { page, ...ana } = await quickPlayer("Ana");
  await page.goto("/settings");
  await button(page, "Delete account").click();
  await page.getByLabel("Password").fill("not the password");
  await button(page, "Delete for good").click();
  await expect(page.getByLabel("Password")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Password").fill(ana.password);
  await button(page, "Delete for good").click();
  await expect(heading(page, "Your account is deleted")).toBeVisible();

  await page.getByRole("link", { name: "Sign in" }).click();
  await page.waitForURL("/sign-in");
  await signIn(page, ana);
  await expect(page.getByText("That email and password do not match.")).toBeVisible();
});
