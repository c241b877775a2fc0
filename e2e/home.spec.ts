import { answerAll, hostDoes, openGame, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";

test("a turn shows live on the home page and the bell, and clears when answered", async ({
  apiPlayer,
  quickPlayer,
}) => {
  const [ana, { page: ben }] = await Promise.all([apiPlayer("Ana"), quickPlayer("Ben")]);
  await openGame(ben, { seats: 3 });
  const game = await openGame(ana, { seats: 2 }, [ben]);
  await ben.goto("/");
  const groups = ben.getByRole("heading", { level: 2 });
  await expect(groups).toHaveText(["Not started yet"]);

  await hostDoes(ana, "startGame", game.id);
  await expect(groups).toHaveText(["Your turn", "Not started yet"]);
  await button(ben, "Notifications: 1 unread").click();
  await ben
    .getByRole("dialog")
    .getByRole("link", { name: /your turn/i })
    .click();
  await expect(ben).toHaveURL(game.path);

  await ben.goBack();
  await answerAll(ben, game.id);
  await expect(button(ben, "Notifications")).toBeVisible();
  await expect(groups).toHaveText(["Waiting for others", "Not started yet"]);
  await expect(ben.getByText("Waiting for Ana")).toBeVisible();
});

test("the game that waits comes first, even if it is the oldest of many", async ({ apiPlayer, quickPlayer }) => {
  const [{ page: ana }, ben] = await Promise.all([quickPlayer("Ana"), apiPlayer("Ben")]);
  const oldest = await runningGame(ana, [ben]);
  for (let newer = 0; newer < 50; newer++) await answerAll(ana, (await runningGame(ana, [ben])).id);
  await ana.goto("/");
  const games = ana.getByRole("main").getByRole("link");
  await expect(games).toHaveCount(51);
  await expect(games.first()).toHaveAttribute("href", oldest.path);
});
