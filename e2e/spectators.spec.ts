import { answerAll, api, hostDoes, openGame, TO_WIN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, confirm, heading } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, expectTouchable, LAPTOP, SMALL_PHONE } from "./support/screens";

const NAME = "<img src=x onerror=alert(1)>$&";

test("someone with no account watches from the lobby to the end, until the host turns the link off", async ({
  apiPlayer,
  newVisitor,
  quickPlayer,
}) => {
  const [{ page: host }, rival, page] = await Promise.all([
    quickPlayer("Ana", LAPTOP),
    apiPlayer(NAME),
    newVisitor(SMALL_PHONE),
  ]);
  const { id, path } = await openGame(host, { seats: 2 }, [rival]);
  async function expectSound() {
    await expect(page.getByRole("main")).toContainText(NAME);
    await expect(page.locator("img")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    await expectTouchable(page);
    await expectAccessible(page);
  }

  await host.goto(path);
  await button(host, "Let others watch").click();
  const link = await host.getByRole("textbox", { name: "Spectator link" }).inputValue();
  const referrers = [];
  page.on("request", (request) => referrers.push(request.headers().referer ?? ""));
  const response = await page.goto(link);
  expect(response.headers()["x-robots-tag"]).toContain("noindex");
  await expect(page).toHaveTitle(`Watch Ana and ${NAME} · Anima Table`);
  await expect(heading(page, "This game has not started yet")).toBeVisible();
  await expectSound();

  await host.goto(link);
  await expect(host.getByRole("link", { name: "Go to your seat" })).toHaveAttribute("href", path);
  await hostDoes(host, "startGame", id);
  await expect(page.getByRole("tab")).toHaveText([/Areas/, /Parties/, /Log/]);
  await Promise.all([answerAll(host, id), answerAll(rival, id)]);
  await page.getByRole("tab", { name: "Parties" }).click();
  await expect(page.getByRole("group", { name: "Ana’s cards" })).toContainText("2 face down");
  await expectSound();

  while ((await answerAll(host, id, TO_WIN)) === "PLAYING") await answerAll(rival, id);
  await expect(heading(page, "Ana wins")).toBeVisible();
  const replay = `${new URL(link).pathname}/replay`;
  await expect(page.getByRole("link", { name: "Watch the replay" })).toHaveAttribute("href", replay);

  // Ana is shown her rival's missions at her seat, and not by the link.
  const { game } = await api(host, "query ($id: ID!) { game(id: $id) { table { parties { secretMissions } } } }", {
    id,
  });
  const mission = `[data-art="${game.table.parties[1].secretMissions[0]}"]`;
  await button(host, "See the table").click();
  await expect(host.getByRole("group", { name: `${NAME}’s cards` })).toContainText("2 face down");
  await expect(host.locator(mission)).toHaveCount(0);
  await expectAccessible(host);
  await host.getByRole("link", { name: "Go to your seat" }).click();
  await host.waitForURL(path);
  await button(host, "See the table").click();
  await expect(host.getByRole("group", { name: `${NAME}’s cards` }).locator(mission)).toBeVisible();

  await button(host, "Table menu").click();
  await confirm(host, "Stop spectators", "Turn it off");
  await expect(heading(page, "This link does not lead to a game")).toBeVisible();
  await expect(button(host, "Let others watch")).toBeVisible();
  expect(referrers.length).toBeGreaterThan(5);
  expect(referrers.filter((referrer) => referrer.includes("/watch/"))).toEqual([]);
});
