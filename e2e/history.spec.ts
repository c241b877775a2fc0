import { answerAll, api, runningGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { heading } from "./support/pages";

test("history pages through every finished game once, newest first, and leads to the final table", async ({
  apiPlayer,
  quickPlayer,
}) => {
  const [{ page: ana }, ben] = await Promise.all([quickPlayer("Ana"), apiPlayer("Ben")]);
  const games = [];
  while (games.length < 11) {
    const game = await runningGame(ana, [ben]);
    const [winner, loser] = games.length === 0 ? [ben, ana] : [ana, ben];
    do await answerAll(loser, game.id);
    while ((await answerAll(winner, game.id, TO_WIN)) === "PLAYING");
    games.unshift(game);
  }
  await runningGame(ana, [ben]);

  await ana.goto("/history");
  const rows = ana.getByRole("main").getByRole("listitem").getByRole("link");
  const paths = () => rows.evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  await expect.poll(paths).toEqual(games.slice(0, 10).map(({ path }) => path));
  await expect(rows.first()).toContainText("You won in round");
  await ana.getByRole("link", { name: "Older games" }).click();
  await expect.poll(paths).toEqual([games[10].path]);
  await expect(ana.getByRole("link", { name: "Older games" })).toBeHidden();

  const { game } = await api(ana, "query ($id: ID!) { game(id: $id) { endedAt round } }", { id: games[10].id });
  await expect(rows).toContainText("With Ben");
  await expect(rows).toContainText(`Ben won in round ${game.round}`);
  await expect(rows).toContainText(new Date(game.endedAt).toLocaleDateString("en", { dateStyle: "medium" }));
  await rows.click();
  await expect(ana).toHaveURL(games[10].path);
  await expect(ana.getByText(/Ben (wins|won)/).first()).toBeVisible();

  await ana.goto(games[10].invite);
  await expect(ana).toHaveURL(games[10].path);
  await ana.context().clearCookies();
  await ana.goto(games[10].invite);
  await expect(heading(ana, "This game is over")).toBeVisible();
});
