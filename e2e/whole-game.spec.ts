import type { Page } from "playwright/test";
import { expect, test } from "./support/fixtures";
import { button, createGame, joinGame, startGame } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";
import { decide, endingOf, look, movedOn, playUntil, prepare, promptOf, takeTurn } from "./table-player";

const bell = (page: Page) => page.getByRole("button", { name: /^Notifications/ });

test("three friends play a whole game across a restart, and find it in their history", async ({ newPlayer, site }) => {
  const [{ page: ana }, { page: ben }, { page: mei }] = await Promise.all([
    newPlayer("Ana", { serviceWorkers: "allow" }),
    newPlayer("Ben"),
    newPlayer("小美", { ...SMALL_PHONE, locale: "zh-TW" }),
  ]);
  const pages = [ana, ben, mei];
  const { id, link } = await createGame(ana, { seats: 3 });
  await joinGame(ben, link);
  await mei.goto(link);
  await button(mei, "加入遊戲").click();
  await startGame(ana);

  await test.step("a notification comes with the turn, and clears with the answer", async () => {
    await expect(bell(ben)).toHaveAccessibleName("Notifications: 1 unread");
    await expect(promptOf(ben)).toBeVisible();
    expect([await takeTurn(ben), await takeTurn(ben)]).toEqual(["KEEP_CHARACTER", "GIVE_UP_ADVANTAGE"]);
    await expect(bell(ben)).toHaveAccessibleName("Notifications");
    await expect(ben.getByRole("heading", { name: /^Waiting for (Ana and 小美|小美 and Ana)$/ })).toBeVisible();
    await expect(bell(ana)).toHaveAccessibleName("Notifications: 1 unread");
  });

  const loads: string[] = [];
  for (const page of pages) page.on("load", () => loads.push(page.url()));
  const players = [
    { page: ana, whims: ["ATTACK", "PLAY"] },
    { page: ben, whims: ["PLAY"] },
    { page: mei, whims: ["TRADE", "REQUEST", "GIVE", "PLAY"] },
  ];
  const answered = await playUntil(players, ana.getByRole("heading", { name: "Round 2", exact: true }));

  await test.step("every table says that the server is gone, catches up by itself, and loses no move", async () => {
    const notices = [ana.getByText("Offline."), ben.getByText("Offline."), mei.getByText("目前離線")];
    const asked = await Promise.any(
      pages.map((page) =>
        promptOf(page)
          .waitFor()
          .then(() => page),
      ),
    );
    const seen = (await look(asked))!;
    const answer = await prepare(asked, seen, decide(seen));
    const unsent = asked.getByText(/Your move has not arrived yet|尚未送達/);
    await site.stop();
    try {
      await answer.click();
      for (const notice of [...notices, unsent]) await expect(notice).toBeVisible();
    } finally {
      await site.start();
    }
    for (const notice of [...notices, unsent]) await expect(notice).toBeHidden();
    await movedOn(asked, seen);
  });

  answered.push(...(await playUntil(players, endingOf(ana))));
  expect(answered).toEqual(expect.arrayContaining(["MOVEMENT", "COMPOSE_TRADE", "ANSWER_TRADE", "FIGHT", "REWARD"]));
  for (const page of pages) await expect(endingOf(page)).toHaveAttribute("data-ending", "won");
  const verdicts = await Promise.all(pages.map((page) => endingOf(page).getByRole("heading").innerText()));
  const winner = ["Ana", "Ben", "小美"][verdicts.findIndex((verdict) => /You win|你獲勝/.test(verdict))];
  expect(verdicts).toEqual([
    winner === "Ana" ? "You win!" : `${winner} wins`,
    winner === "Ben" ? "You win!" : `${winner} wins`,
    winner === "小美" ? "你獲勝了！" : `${winner}獲勝`,
  ]);
  await expect(bell(ana)).toHaveAccessibleName("Notifications");
  await expectNoSidewaysScroll(mei);
  expect(loads).toEqual([]);

  await test.step("the history leads to the final table, with its secrets and its whole log", async () => {
    await ben.getByRole("link", { name: "Match history" }).click();
    await ben.getByRole("link", { name: /won in round/ }).click();
    await ben.getByRole("link", { name: /Final table and chat/ }).click();
    await expect(ben).toHaveURL(`/games/${id}`);
    await expect(endingOf(ben).getByRole("heading")).toHaveText(verdicts[1]);

    const lines = ben.getByRole("list", { name: "Log" }).getByRole("listitem");
    const earlier = button(ben, "Show earlier");
    await expect(async () => {
      if (await earlier.isVisible()) await earlier.click({ timeout: 1_000 });
      await expect(lines.first()).toContainText("Ana drew the missions", { timeout: 1_000 });
    }).toPass({ timeout: 20_000 });
    await expect(lines.last()).toContainText(/w[io]ns?/);

    await button(ben, "Look at Ana").click();
    await expect(ben.getByRole("dialog").getByRole("heading", { name: "Missions" })).toBeVisible();
    await expect(ben.getByRole("dialog").getByText("Secret mission")).toHaveCount(0);
  });
});
