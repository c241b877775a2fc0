import { hostDoes, openGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";

for (const name of ["</script><img src=x>{host}'{'$&&amp;", "W".repeat(40)]) {
  test(`the name ${name} stays text, and fits a phone`, async ({ apiPlayer, quickPlayer }) => {
    const [host, { page }] = await Promise.all([apiPlayer(name), quickPlayer(name, SMALL_PHONE)]);
    const game = await openGame(host, { seats: 3 });
    async function expectName(text, within = page.getByRole("main")) {
      await expect(within).toContainText(text);
      await expect(page.locator("img")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
    }

    await page.goto("/settings");
    await expectName(`Signed in as ${name}`);
    await page.goto(game.invite);
    await expectName(`${name} invites you to play`);
    await expect(page).toHaveTitle(`${name} invites you to play · Anima Table`);
    await button(page, "Join the game").click();
    await expectName(`${name}’s table`);
    await page.getByRole("link", { name: "Games" }).click();
    await expectName(`With ${name}`);
    await hostDoes(host, "startGame", game.id);
    await button(page, "Notifications: 1 unread").click();
    await expectName(name, page.getByRole("dialog"));
  });
}
