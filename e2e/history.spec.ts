import { answerAll, api, type Caller, runningGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";

const MARKUP = "<img src=x onerror=alert(1)>";

async function played(winner: Caller, loser: Caller) {
  const game = await runningGame(winner, [loser]);
  do await answerAll(loser, game.id);
  while ((await answerAll(winner, game.id, TO_WIN)) === "PLAYING");
  return game;
}

/** The quickest way to a result: whoever resigns has lost, though the game is then cancelled. */
async function resigned(player: Caller, rival: Caller) {
  const game = await runningGame(player, [rival]);
  await api(player, "mutation ($id: ID!) { resign(gameId: $id) { id } }", { id: game.id });
  await api(rival, "mutation ($id: ID!) { propose(gameId: $id, kind: CANCEL) { id } }", { id: game.id });
  return game;
}

test("history pages and filters by its address, and leads to a summary", async ({ apiPlayer, quickPlayer }) => {
  // At any hour, one of these zones has another date than UTC.
  const timezoneId = new Date().getUTCHours() < 11 ? "Etc/GMT+12" : "Pacific/Kiritimati";
  const { page: ana } = await quickPlayer("Ana", { ...SMALL_PHONE, timezoneId });
  const [ben, cy] = await Promise.all([apiPlayer("Ben"), apiPlayer(MARKUP)]);
  const first = await played(ben, ana);
  const all = [`${first.path}/summary`];
  while (all.length < 10) all.unshift((await resigned(ana, ben)).path);
  all.unshift(`${(await played(ana, cy)).path}/summary`);
  await runningGame(ana, [ben]);

  const rows = ana.getByRole("main").getByRole("listitem").getByRole("link");
  const expectRows = (paths) =>
    expect.poll(() => rows.evaluateAll((links) => links.map((link) => link.getAttribute("href")))).toEqual(paths);
  await ana.goto("/history?result=nothing&from=2027-02-30&after=nothing");
  await expectRows(all.slice(0, 10));
  await expect(rows.first()).toContainText(`With ${MARKUP}`);
  await expect(rows.first()).toContainText("You won in round");
  await expect(rows.last()).toContainText("You resigned");
  await ana.getByRole("link", { name: "Older games" }).click();
  await expectRows(all.slice(10));
  await expect(ana.getByRole("link", { name: "Older games" })).toBeHidden();
  await ana.getByRole("link", { name: "Newer games" }).click();
  await expectRows(all.slice(0, 10));

  const result = ana.getByLabel("Result");
  await result.focus();
  await result.selectOption("Lost");
  await expectRows(all.slice(1));
  await expect(result).toBeFocused();
  await ana.getByLabel("Opponent").selectOption({ label: MARKUP });
  await expect(heading(ana, "No games match")).toBeVisible();
  await ana.goBack();
  await expect(ana).toHaveURL("/history?result=lost");
  await expect(ana.getByLabel("Opponent")).toHaveValue("");
  await expectRows(all.slice(1));
  await ana.goForward();
  await result.selectOption("Won");
  await expectRows([all[0]]);
  await expectAccessible(ana);
  await expectNoSidewaysScroll(ana);

  const endedAt = new Date(await rows.locator("time").getAttribute("datetime"));
  const day = endedAt.toLocaleDateString("sv", { timeZone: timezoneId });
  await expect(rows).toContainText(endedAt.toLocaleDateString("en", { dateStyle: "medium", timeZone: timezoneId }));
  await ana.goto(`/history?result=won&from=${day}&to=${day}&tz=UTC`);
  await expectRows([all[0]]);
  await ana.getByLabel("To", { exact: true }).fill("2020-01-01");
  await expect(ana.getByText("The first date is later than the last")).toBeVisible();
  await button(ana, "Clear filters").click();
  await expect(ana).toHaveURL("/history");
  await expect(ana.getByLabel("From")).toHaveValue("");

  await rows.first().click();
  await expect(ana).toHaveURL(all[0]);
  await ana.goto(first.invite);
  await expect(ana).toHaveURL(first.path);
  await ana.context().clearCookies();
  await ana.goto(first.invite);
  await expect(heading(ana, "This game is over")).toBeVisible();
});

test("a profile shows its owner and opponents their scores, and nobody else", async ({ apiPlayer, quickPlayer }) => {
  const [{ page: ana }, ben, cy] = await Promise.all([
    quickPlayer("Ana", SMALL_PHONE),
    apiPlayer(MARKUP),
    apiPlayer("Cy"),
  ]);
  await played(ana, ben);
  const { path } = await played(ana, ben);
  await played(cy, ben);

  await ana.goto(`${path}/summary`);
  const runningScore = ana.getByRole("region", { name: "Running score" });
  await expect(runningScore.getByRole("listitem")).toHaveText([/^AnaYou2 wins$/, `${MARKUP}0 wins`]);
  await runningScore.getByRole("link", { name: MARKUP }).click();
  await expect(ana.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(ana.getByRole("region", { name: "Record" })).toContainText("Played3Won0Lost3");
  await expect(ana.getByRole("region", { name: "Head-to-head" })).toContainText("You2 – 0");
  await expect(ana.getByRole("main")).not.toContainText("Cy");
  await expectAccessible(ana);
  await expectNoSidewaysScroll(ana);

  await ana.getByRole("link", { name: `2 finished games with ${MARKUP}` }).click();
  await expect(ana.getByLabel("Opponent").locator(":checked")).toHaveText(MARKUP);
  await ana.getByRole("link", { name: "Your profile" }).click();
  await expect(ana.getByRole("region", { name: "Groups" })).toContainText("2 games");
  await ana.goto(`/players/${(await api(cy, "{ me { id } }")).me.id}`);
  await expect(heading(ana, "Player not found")).toBeVisible();
});
