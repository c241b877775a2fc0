import { expect, test } from "./support/fixtures";
import { PHONE } from "./support/screens";
import { PROMPTS } from "./support/situations";

test("the odds follow what is touched, into the fight, and the goal links its cards", async ({
  quickPlayer,
  seatAt,
}) => {
  const { page } = await quickPlayer("Ana", PHONE);
  await page.goto((await seatAt(page, PROMPTS.MOVEMENT)).path);
  const odds = page.locator("[data-prompt-odds]");
  const touch = (name: RegExp) => page.getByRole("button", { name }).and(page.locator("[data-offers]")).click();
  const roost = page.locator('[data-area="wreckers-roost"]');

  await expect(roost.locator("[data-odds]")).toHaveText("Win 58%");
  await expect(roost.getByRole("img", { name: "A character dies 3%" })).toBeVisible();
  await expect(odds).toBeEmpty();

  await page.context().setOffline(true);
  await touch(/Bamboo Deep/);
  await expect(odds).toHaveText("Chance of an encounter there: 67%");
  await touch(/Thunder Anvil/);
  await expect(odds).toContainText("Get past it 86–90%");
  await touch(/Wreckers’ Roost/);
  await expect(odds).toHaveText("Your 9 against 9 Win 58% Lose 42% A character dies 3% 92% with Gale Palm");
  await page.context().setOffline(false);

  await page.locator('[data-answer="MOVE"]').click();
  await expect(page.locator('[data-prompt="FIGHT"]')).toBeVisible();
  await expect(odds).toContainText("Win 58%");
  await touch(/Belaying Pin/);
  await expect(odds).toContainText("Your 11 against 9 Win 58% → 83% Lose 17% No risk of death");

  await test.step("a badge leaves its card's name clear", async () => {
    const card = page.locator("[data-state=picked]");
    const [name, badge] = [
      await card.locator(".card-name").boundingBox(),
      await card.locator("[data-odds]").boundingBox(),
    ];
    expect(badge!.y).toBeGreaterThanOrEqual(name!.y + name!.height - 1);
  });

  const goal = page.locator("[data-goal]");
  await expect(goal).toHaveText(/^Your goal: step 1 of The Rim Race at .*, now 17%$/);
  await goal.getByRole("button", { name: "The Rim Race" }).click();
  await expect(page.getByRole("dialog")).toContainText("環島大賽");
});
