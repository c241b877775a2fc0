import { answerAll, api, type Caller, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, confirm, heading, inviteLink } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";
import { startWithClock, stayAwake } from "./support/time";
import { promptOf } from "./table-player";

const HOUR = 3_600_000;

const inboxOf = async (player: Caller) =>
  (await api(player, "{ notifications { kind } }")).notifications.map(({ kind }) => kind);

test("a game with friends has a day a turn unless told otherwise, and its invitation says so", async ({
  quickPlayer,
  newVisitor,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  await page.goto("/");
  await button(page, "New game").click();
  const clocks = page.getByRole("group", { name: "Clock" });
  await expect(clocks.getByLabel(/A day a turn about \d+ days/)).toBeChecked();
  await page.getByRole("group", { name: "bots" }).getByLabel("3").check();
  await expect(clocks.getByLabel("No clock")).toBeChecked();
  await clocks.getByLabel("Live").check();
  await page.getByRole("group", { name: "bots" }).getByLabel("1").check();
  await button(page, "Create game").click();

  const guest = await newVisitor();
  await guest.goto(await inviteLink(page));
  for (const each of [page, guest]) await expect(each.getByText(/Live, in one sitting · about \d+ min/)).toBeVisible();
});

test("a deadline shows in my zone on a phone with a wrong clock; after it a bot plays until I am back", async ({
  quickPlayer,
  apiPlayer,
  site,
}) => {
  const [{ page }, ben] = await Promise.all([
    quickPlayer("Ana", { ...SMALL_PHONE, timezoneId: "Asia/Taipei" }),
    apiPlayer("Ben"),
  ]);
  await Promise.all([stayAwake(page, "Asia/Taipei"), stayAwake(ben, "Asia/Tokyo")]);
  const { id, path } = await startWithClock("DAY", page, [ben]);
  await answerAll(ben, id);
  await page.clock.setSystemTime(Date.now() - 400 * HOUR);
  await page.goto(path);

  const { dueAt } = (await api(page, "query ($id: ID!) { game(id: $id) { dueAt } }", { id })).game;
  const inTaipei = new Date(Date.parse(dueAt) + 8 * HOUR).toISOString().slice(11, 16);
  await expect(page.getByRole("timer")).toContainText(`${inTaipei} (29 hours)`);
  await expect(async () => {
    const inTokyo = new Date(site.now().getTime() + 9 * HOUR).toISOString().slice(11, 16);
    expect(await page.getByRole("region", { name: "Rivals" }).textContent()).toContain(`Local time ${inTokyo}`);
  }).toPass({ timeout: 20_000 });

  await site.pass(31 * HOUR);
  await expect(page.getByText("Your time ran out.")).toBeVisible();
  await expect(promptOf(page)).toBeHidden();
  await expectNoSidewaysScroll(page);
  await button(page, "Take my seat back").click();
  await expect(page.getByText("Your time ran out.")).toBeHidden();
  await answerAll(ben, id);
  await expect(promptOf(page)).toBeVisible();
});

test("two players agree to pause a live game, resume it, and then cancel it", async ({ quickPlayer }) => {
  const [{ page: ana }, { page: ben }] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), quickPlayer("Ben")]);
  const { path } = await startWithClock("LIVE", ana, [ben]);
  await Promise.all([ana.goto(path), ben.goto(path)]);
  await expect(ben.getByRole("timer")).toHaveText(/^\d:\d\d left/);
  await expect(ben.getByRole("timer")).not.toHaveText((await ben.getByRole("timer").textContent())!);

  await button(ana, "Table menu").click();
  await confirm(ana, "Propose a pause");
  await expect(ben.getByText("Ana proposes a pause")).toBeVisible();
  await button(ben, "Agree").click();
  for (const page of [ana, ben]) await expect(button(page, "Resume")).toBeVisible();
  await expect(ben.getByRole("timer")).toBeHidden();
  await button(ana, "Resume").click();
  await expect(ben.getByRole("timer")).toBeVisible();

  await button(ben, "Table menu").click();
  await confirm(ben, "Propose to cancel");
  await button(ana, "Agree").click();
  await ben.reload();
  for (const page of [ana, ben]) {
    await expect(page.getByRole("heading", { name: /cancelled/ })).toBeVisible();
    await button(page, "See the table").click();
    await expect(page.getByRole("region", { name: "Rivals" })).toBeVisible();
  }
});

test("with no clock a silent friend is nudged, and after three days handed to the bot", async ({
  quickPlayer,
  apiPlayer,
  site,
}) => {
  const [{ page }, ben] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), apiPlayer("Ben")]);
  const { id, path } = await runningGame(page, [ben]);
  await answerAll(page, id);
  await page.goto(path);
  await button(page, "Table menu").click();
  await button(page, "Nudge Ben").click();
  await expect(button(page, "Nudge Ben")).toBeDisabled();
  expect(await inboxOf(ben)).toContain("NUDGED");
  await expect(button(page, "Hand the seat to the bot")).toBeHidden();

  await site.pass(73 * HOUR);
  await page.reload();
  await button(page, "Table menu").click();
  await confirm(page, "Hand the seat to the bot");
  await expect(page.getByText("Silent for days: a bot is covering")).toBeVisible();
  await confirm(page, "Resign");
  await expect(page.getByText("You resigned")).toBeVisible();
  await expect(page.locator("[data-tab=plan]")).toHaveCount(0);
});

test("the first device sets the time zone, a later one only offers its own, and sleep hours are kept", async ({
  quickPlayer,
}) => {
  const { page } = await quickPlayer("Ana", { timezoneId: "Europe/Berlin" });
  const stored = async () => (await api(page, "{ sleepHours { timeZone from to } }")).sleepHours;
  await page.goto("/");
  await expect.poll(stored).toMatchObject({ timeZone: "Europe/Berlin" });

  await stayAwake(page, "Asia/Taipei");
  await page.goto("/settings");
  await expect(heading(page, "Time zone and sleep")).toBeVisible();
  await page.getByLabel("Asleep from").selectOption("22:30");
  await page.getByLabel("Until").selectOption("08:30 (10 h)");
  await button(page, "Save sleep hours").click();
  await expect(page.getByText("Your deadlines follow these hours.")).toBeVisible();
  expect(await stored()).toEqual({ timeZone: "Asia/Taipei", from: 22.5 * 60, to: 8.5 * 60 });
  await button(page, "Use that zone").click();
  await expect(page.getByRole("combobox", { name: "Time zone" })).toHaveValue("Europe/Berlin");
  expect(await stored()).toMatchObject({ timeZone: "Europe/Berlin" });
});
