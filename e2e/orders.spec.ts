import type { Page } from "playwright/test";
import { answerAll, api, type Caller, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";
import { offerOf, playUntil, promptOf } from "./table-player";

const recapOf = (page: Page) => page.getByRole("region", { name: "Since you were last here" });
const stepOf = (page: Page, name: string) => page.getByRole("dialog").getByRole("region", { name });

async function read(player: Caller, id: string, fields: string) {
  return (await api(player, `query ($id: ID!) { game(id: $id) { ${fields} } }`, { id })).game;
}

async function habitsOn(player: Caller) {
  const { habits } = await api(player, "{ habits { choices { kind isOn percent } } }");
  return habits.choices.filter(({ isOn }) => isOn).map(({ kind, percent }) => [kind, percent]);
}

/** Ana, on a small phone with no page loaded, is asked something in round 1 of a game against Ben. */
async function inRoundOne(quickPlayer, apiPlayer) {
  const [{ page: ana }, ben] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), apiPlayer("Ben")]);
  const { id, path } = await runningGame(ana, [ben]);
  for (const player of [ana, ben]) await answerAll(player, id);
  return { ana: ana as Page, ben: ben as Caller, id, path };
}

/** Hides or shows the tab as far as the page can tell, since a headless browser never does. */
function setHidden(page: Page, value: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

test("a plan takes three taps, is played while away, and is told of on return", async ({ quickPlayer, apiPlayer }) => {
  const { ana, ben, id, path } = await inRoundOne(quickPlayer, apiPlayer);
  await ana.goto(path);
  await playUntil([{ page: ana }], ana.getByRole("heading", { name: "Waiting for Ben" }));
  const { choices } = (await api(ana, "{ habits { choices { kind percent } } }")).habits;
  const { percent } = choices.find(({ kind }) => kind === "COMBAT_CARDS");
  await expect(offerOf(ana)).toContainText(`Play combat cards below ${percent}%`);
  await expect(button(offerOf(ana), "Confirm plan")).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(ana);
  expect([(await read(ana, id, "plan { text }")).plan, await habitsOn(ana)]).toEqual([null, []]);

  await button(offerOf(ana), "Every order").tap();
  const { steps } = (await read(ana, id, "planOffer { steps { text } }")).planOffer;
  await expect(offerOf(ana).getByRole("listitem")).toContainText(steps.map(({ text }) => text));

  await button(offerOf(ana), "Change").tap();
  const other = ana.getByRole("group", { name: "go first to" }).getByRole("button", { pressed: false }).last();
  const [area] = (await other.innerText()).split("\n");
  await other.tap();
  await expect(ana.getByRole("dialog").locator("[data-sentence]")).toContainText(`o to ${area}`);
  await button(ana.getByRole("dialog"), "Confirm plan").tap();
  await expect(ana.getByRole("region", { name: "Your plan" })).toContainText(`o to ${area}`);
  expect(await habitsOn(ana)).toContainEqual(["COMBAT_CARDS", percent]);

  await test.step("a tab that slept shows what the plan did, above the question", async () => {
    await setHidden(ana, true);
    await answerAll(ben, id);
    await expect(promptOf(ana)).toBeVisible();
    expect((await read(ana, id, "recap { upTo }")).recap).not.toBeNull();
    await setHidden(ana, false);
    await expect(recapOf(ana)).toContainText("By your plan");
    for (const viewport of [SMALL_PHONE.viewport, { width: 1280, height: 720 }]) {
      await ana.setViewportSize(viewport);
      const question = promptOf(ana).locator(".prompt-row");
      for (const part of [recapOf(ana), question]) await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await recapOf(ana).boundingBox())!.y).toBeLessThan((await question.boundingBox())!.y);
    }
    const marked = ana.getByRole("img", { name: "Your orders" });
    const lines = ana.getByRole("list", { name: "Log" }).getByRole("listitem").filter({ has: marked });
    await expect(lines.filter({ hasText: `go to ${area}` })).toHaveCount(1);
  });

  await test.step("once seen it is not told again, and it stays until it is dismissed", async () => {
    await expect.poll(async () => (await read(ana, id, "recap { upTo }")).recap).toBeNull();
    await button(recapOf(ana), "Dismiss the recap").tap();
    await expect(recapOf(ana)).toBeHidden();
  });
});

test("an edit outlasts an update, a lapsed step says why, and a plan is dropped", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const { ana, ben, id, path } = await inRoundOne(quickPlayer, apiPlayer);
  for (const player of [ana, ben, ana]) await answerAll(player, id);
  await ana.goto(path);
  await offerOf(ana).getByRole("checkbox").uncheck();
  await button(offerOf(ana), "Confirm plan").tap();
  await button(ana.getByRole("region", { name: "Your plan" }), "Change").tap();
  expect(await habitsOn(ana)).toEqual([]);

  // Ana will go only where Ben is going, and only if nobody is there.
  const sheet = ana.getByRole("dialog");
  const movement = stepOf(ana, "Movement");
  const removals = movement.getByRole("button", { name: /^Remove/ });
  await expect(removals.first()).toBeVisible();
  while ((await removals.count()) > 0) await removals.first().tap();
  await button(movement, "Add an order").tap();
  const choice = movement.getByRole("button", { name: /^Go to/ }).first();
  const order = await choice.innerText();
  await choice.tap();
  await movement.getByRole("button", { name: "Not with a trap" }).tap();
  await movement.getByLabel("any rival").check();
  await stepOf(ana, "Interaction").getByLabel("Ask me").check();
  const reward = stepOf(ana, "Reward");
  await reward
    .getByRole("button", { name: /^Attempt/ })
    .first()
    .tap();
  await reward.getByRole("combobox").selectOption("35");
  const raise = reward.getByRole("button", { name: /^Move up/, disabled: false }).first();
  const raised = (await raise.getAttribute("aria-label"))!.replace("Move up: ", "");
  await raise.tap();

  const refetched = ana.waitForResponse((response) => response.request().postData()?.includes("PlanOffer") === true);
  await api(ana, "mutation ($id: ID!) { setBluffing(gameId: $id, isBluffing: true) { id } }", { id });
  await refetched;
  await expect(movement.getByLabel("any rival")).toBeChecked();
  await button(sheet, "Confirm plan").tap();
  await expect(sheet).toBeHidden();
  const { plan } = await read(ana, id, "plan { steps { kind orders { text percent unless } } }");
  const filed = Object.fromEntries(plan.steps.map(({ kind, orders }) => [kind, orders]));
  expect(filed.MOVEMENT).toEqual([{ text: order, percent: null, unless: ["TRAP", "STRONGER_RIVAL", "RIVAL"] }]);
  expect(filed.INTERACTION).toBeUndefined();
  expect(filed.REWARD[0].text).toBe(raised);
  expect(filed.REWARD.map(({ percent }) => percent)).toContain(35);

  await answerAll(ben, id, ["MOVE"]);
  await expect(promptOf(ana)).toContainText("Your plan did not cover this: None of your destinations is open");
  await ana.locator("[data-tab=plan]").tap();
  await expect(ana.locator("[data-status=LAPSED]")).toContainText("None of your destinations is open");
  await button(ana, "Drop plan").tap();
  await expect(ana.getByText("No plan.")).toBeVisible();
  expect((await read(ana, id, "plan { text }")).plan).toBeNull();
});

test("habits, stances and bluffing are saved as they are changed", async ({ quickPlayer, apiPlayer }) => {
  const { ana, id, path } = await inRoundOne(quickPlayer, apiPlayer);
  await ana.goto("/settings");
  const habits = ana.getByRole("region", { name: "Habits" });
  await habits.getByLabel("Play combat cards").check();
  await habits.getByRole("combobox").selectOption("75");
  await habits.getByLabel("Decline every trade").check();
  await habits.getByLabel("Always").check();
  await expect
    .poll(() => habitsOn(ana))
    .toEqual([
      ["COMBAT_CARDS", 75],
      ["DECLINE_TRADES", null],
    ]);

  await ana.goto(path);
  await ana.locator("[data-tab=plan]").tap();
  await button(ana, "Habits and stances").tap();
  const sheet = ana.getByRole("dialog");
  await expect(sheet.getByLabel("below 75%")).toBeChecked();
  await sheet.getByRole("tab", { name: "Stances" }).tap();
  await sheet.getByLabel("Bluff").check();
  const card = sheet.getByRole("group", { name: "Ask me about" }).first();
  const name = (await card.locator("legend").innerText()).replace("Ask me about ", "");
  await expect(card.getByLabel("Always")).toBeChecked();
  await card.getByLabel("Never").check();
  const saved = async () => {
    const { isBluffing, stances } = await read(ana, id, "isBluffing stances { stance isOwn }");
    return [isBluffing, stances[0]];
  };
  await expect.poll(saved).toEqual([true, { stance: "NEVER", isOwn: true }]);

  await button(sheet, "Close").tap();
  await ana.locator("[data-tab=hand]").tap();
  await answerAll(ana, id);
  await button(ana, `Look at ${name}`).first().tap();
  await expect(sheet.getByLabel("Never")).toBeChecked();
  await button(sheet, "Use my usual stance").tap();
  await expect.poll(saved).toEqual([true, { stance: "ALWAYS", isOwn: false }]);
});

test("a paused game and a covered seat show no question and no offer", async ({ quickPlayer, apiPlayer }) => {
  const { ana, ben, id, path } = await inRoundOne(quickPlayer, apiPlayer);
  const does = (player: Caller, call: string) => api(player, `mutation ($id: ID!) { ${call} { id } }`, { id });
  const bar = ana.getByRole("region", { name: "Your decision" });
  await ana.goto(path);
  await expect(promptOf(ana)).toBeVisible();
  await does(ben, "propose(gameId: $id, kind: PAUSE)");
  await button(ana, "Agree").tap();
  await expect(bar.getByRole("heading", { name: "The game is paused" })).toBeVisible();
  await expect(ana.locator("[data-answer], [data-offers], [data-offer]")).toHaveCount(0);

  await does(ana, "resumeGame(gameId: $id)");
  await answerAll(ana, id);
  await expect(offerOf(ana)).toBeVisible();
  await does(ana, "coverMe(gameId: $id)");
  await expect(bar.getByRole("heading", { name: "A bot is playing for you" })).toBeVisible();
  await expect(offerOf(ana)).toBeHidden();
});
