import { expect, test } from "./support/fixtures";
import { button, signIn } from "./support/pages";
import { expectNoSidewaysScroll, PHONE, SMALL_PHONE } from "./support/screens";
import { PROMPTS } from "./support/situations";

test("a visitor sees real cards on the home page, and finds a rule from there", async ({ newVisitor }) => {
  const page = await newVisitor(SMALL_PHONE);
  await page.goto("/");
  await expect(page.getByRole("figure").locator("[data-kind=CHARACTER]")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "How to play" }).click();
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Fights" }).click();
  await expect(page.getByRole("heading", { name: "Fights" })).toBeInViewport();
  await expect(page.getByRole("row", { name: "0 58% 42% 3%" })).toBeVisible();
  await expect(page.getByRole("figure", { name: "Reading an area" }).locator("[data-kind=AREA]")).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test("a hint comes once for an account, moves no button, and can be switched off and reset", async ({
  newVisitor,
  quickPlayer,
  seatAt,
}) => {
  const ana = await quickPlayer("Ana", PHONE);
  const { page } = ana;
  const { path } = await seatAt(page, PROMPTS.MOVEMENT);
  const hint = page.getByRole("note", { name: "Hint" });
  const saved = (name: string) => page.waitForResponse((reply) => !!reply.request().postData()?.includes(name));
  await page.goto(path);
  await expect(hint).toHaveAttribute("data-hint", "MOVEMENT");
  await expect(hint.getByRole("link", { name: "Rule" })).toHaveAttribute("href", "/rules#rewards");
  const answers = await page.locator(".answers").boundingBox();
  await Promise.all([saved("SeeHint"), button(page, "Got it").click()]);
  await expect(hint).toBeHidden();
  await expect(page.locator("[data-prompt] h2[tabindex]")).toBeFocused();
  expect(await page.locator(".answers").boundingBox()).toEqual(answers);

  const laptop = await newVisitor();
  await laptop.goto(path);
  await signIn(laptop, ana);
  await expect(laptop.getByRole("note", { name: "Hint" })).toHaveAttribute("data-hint", "TRAP");

  await page.reload();
  await Promise.all([saved("SetHintsOn"), button(page, "No hints").click()]);
  await page.goto("/settings");
  const settings = page.getByRole("region", { name: "Hints" });
  await expect(settings.getByRole("checkbox")).not.toBeChecked();
  await expect(settings).toContainText("You have seen 1 hint.");
  await button(page, "Start the hints again").click();
  await expect(settings.getByRole("checkbox")).toBeChecked();
  await page.goto(path);
  await expect(hint).toHaveAttribute("data-hint", "MOVEMENT");
});

test("on a low screen a hint leaves room for the buttons, and is seen once its prompt is answered", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  await page.goto((await seatAt(page, PROMPTS.FIGHT)).path);
  await expect(page.locator("[data-hint=FIGHT]")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "No more cards")).toBeInViewport({ ratio: 1 });
  const seen = page.waitForRequest((request) => !!request.postData()?.includes("SeeHint"));
  await button(page, "No more cards").click();
  expect((await seen).postDataJSON().variables).toEqual({ kind: "FIGHT" });
});
