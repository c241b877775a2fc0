import { answerAll, api, hostDoes, openGame, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { stayAwake } from "./support/time";

test("a turn shows live on the home page and the bell, and clears when answered", async ({
  apiPlayer,
  quickPlayer,
}) => {
  const [ana, { page: ben }] = await Promise.all([apiPlayer("Ana"), quickPlayer("Ben")]);
  await openGame(ben, { seats: 3 });
  const game = await openGame(ana, { seats: 2 }, [ben]);
  await ben.goto("/");
  const groups = ben.locator("section:has(a[href^='/games/'])").getByRole("heading", { level: 2 });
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
  const games = ana.getByRole("main").locator("a[href^='/games/']");
  await expect(games).toHaveCount(51);
  await expect(games.first()).toHaveAttribute("href", oldest.path);
});

test("the home page shows deadlines, missing plans, covers, pauses and invitations", async ({
  apiPlayer,
  quickPlayer,
}) => {
  const timezoneId = "Asia/Taipei";
  const [ana, { page: ben }] = await Promise.all([apiPlayer("Ana"), quickPlayer("Ben", { timezoneId })]);
  await stayAwake(ben, timezoneId);
  const start = async (clock: string) => {
    const game = await openGame(ana, { seats: 2, clock }, [ben]);
    await hostDoes(ana, "startGame", game.id);
    return game;
  };
  const [day, threeDays, unplanned, covered, paused] = [
    await start("DAY"),
    await start("THREE_DAYS"),
    await start("DAY"),
    await start("DAY"),
    await start("DAY"),
  ];
  await answerAll(ben, unplanned.id);
  await api(ben, `mutation { coverMe(gameId: "${covered.id}") { id } }`);
  const { propose } = await api(ana, `mutation { propose(gameId: "${paused.id}", kind: PAUSE) { proposal { id } } }`);
  await ben.goto("/");
  const card = ({ path }) => ben.getByRole("main").locator(`a[href="${path}"]`);
  const waiting = ben.getByRole("region", { name: "Your turn" }).getByRole("link");
  await expect(waiting.first()).toHaveAttribute("href", day.path);
  await expect(waiting.last()).toHaveAttribute("href", threeDays.path);
  await expect(card(unplanned)).toContainText("No plan");
  await expect(card(covered)).toContainText("A bot is covering for you");
  const dueAt = await card(day).locator("time").getAttribute("datetime");
  await expect(card(day)).toContainText(
    new Date(dueAt).toLocaleTimeString("en-GB", { timeZone: timezoneId, timeStyle: "short" }),
  );

  await api(ben, `mutation { vote(gameId: "${paused.id}", proposalId: "${propose.proposal.id}", agree: true) { id } }`);
  await expect(ben.getByRole("region", { name: "Paused" }).getByRole("link")).toHaveAttribute("href", paused.path);

  const { id, invite } = await openGame(ana, { seats: 2 });
  const [{ userId }] = (await api(ana, `{ pastOpponents(gameId: "${id}") { userId } }`)).pastOpponents;
  await api(ana, `mutation { inviteOpponent(gameId: "${id}", userId: "${userId}") { name } }`);
  await ben.getByRole("region", { name: "Invitations" }).getByRole("link", { name: "Ana invites you" }).click();
  await expect(ben).toHaveURL(invite);
});
