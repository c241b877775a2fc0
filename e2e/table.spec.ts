import type { Page } from "playwright/test";
import { answerAll, api, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, expectNoSidewaysScroll, PHONE } from "./support/pages";
import { look, movedOn, playUntil, prepare, promptOf } from "./table-player";

/** Ana at the first prompt of a game against Ben, who has no page open. */
async function atSetUp(quickPlayer, { pushes = true, ...options } = {}) {
  const [{ page: ana }, { page: ben }] = await Promise.all([quickPlayer("Ana", options), quickPlayer("Ben")]);
  const { id, path } = await runningGame(ana as Page, [ben]);
  if (!pushes) await ana.routeWebSocket("/graphql", () => {});
  await ana.goto(path);
  await expect(promptOf(ana)).toBeVisible();
  return { ana: ana as Page, ben: ben as Page, id, seen: (await look(ana))! };
}

const isMove = (body: string | null) => body?.includes("mutation Act") === true;

test("a rival's move leaves a half-made choice as it was", async ({ quickPlayer }) => {
  const { ana, ben, id, seen } = await atSetUp(quickPlayer);
  const confirm = await prepare(ana, seen, "PICK_CARD");
  await expect(ana.getByText("Deciding…")).toBeVisible();
  await answerAll(ben, id);
  await expect(ana.getByText("Deciding…")).toBeHidden();
  await expect(ana.getByRole("button", { pressed: true })).toHaveCount(1);
  await confirm.click();
  await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");
});

test("a move made while the server is down arrives once it is back", async ({ quickPlayer, site }) => {
  const { ana, seen } = await atSetUp(quickPlayer);
  const confirm = await prepare(ana, seen, "PICK_CARD");
  await site.stop();
  try {
    await confirm.click();
    await expect(ana.getByText("Your move has not arrived yet.")).toBeVisible();
  } finally {
    await site.start();
  }
  await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");
  await expect(ana.getByText("Your move has not arrived yet.")).toBeHidden();
});

test("with no pushes, a move whose reply is lost is made once, and the table catches up", async ({ quickPlayer }) => {
  const { ana, id, seen } = await atSetUp(quickPlayer, { pushes: false });
  const codes: (string | undefined)[] = [];
  await ana.route("/graphql", async (route) => {
    if (!isMove(route.request().postData())) return route.continue();
    const response = await route.fetch();
    codes.push((await response.json()).errors?.[0].extensions.code);
    return codes.length === 1 ? route.abort() : route.fulfill({ response });
  });
  await (await prepare(ana, seen, "PICK_CARD")).click();
  await movedOn(ana, seen);
  expect(codes).toEqual([undefined, undefined]);
  await expect(promptOf(ana).getByRole("alert")).toHaveCount(0);
  const { game } = await api(ana, "query ($id: ID!) { game(id: $id) { prompt { id } } }", { id });
  await expect(promptOf(ana)).toHaveAttribute("data-prompt-id", game.prompt.id);
});

test("an answer to a prompt already answered elsewhere refreshes the table quietly", async ({ quickPlayer }) => {
  const { ana, id } = await atSetUp(quickPlayer, { pushes: false });
  await answerAll(ana, id);
  await ana.locator("[data-offers=PICK_CARD]").last().click();
  const reply = ana.waitForResponse((response) => isMove(response.request().postData()));
  await ana.locator("[data-answer=PICK_CARD]").click();
  expect((await (await reply).json()).errors[0].extensions.code).toBe("STALE_PROMPT");
  await expect(ana.getByRole("heading", { name: "Waiting for Ben" })).toBeVisible();
  await expect(ana.getByRole("main").getByRole("alert")).toHaveCount(0);
});

test("a table that missed many pushes fills the gap in its log when the player comes back", async ({ quickPlayer }) => {
  const { ana, ben, id } = await atSetUp(quickPlayer, { pushes: false });
  const query = "query ($id: ID!) { game(id: $id) { log(first: 100) { nodes { type text } } } }";
  let entries = [];
  while (entries.length < 60) {
    for (const page of [ben, ana]) await answerAll(page, id);
    entries = (await api(ana, query, { id })).game.log.nodes;
  }
  await ana.evaluate(() => dispatchEvent(new Event("focus")));
  const lines = ana.getByRole("list", { name: "Log" }).getByRole("listitem");
  await expect(lines).toContainText(entries.filter(({ type }) => type !== "phaseBegan").map(({ text }) => text));
});

test("a prompt is answered, and a card opened and closed, by keyboard", async ({ quickPlayer }) => {
  const { ana } = await atSetUp(quickPlayer);
  await expect(promptOf(ana).getByRole("heading", { level: 2 })).toBeFocused();
  for (const key of ["Shift+Tab", "Enter", "Enter"]) await ana.keyboard.press(key);
  await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");

  const rival = button(ana, "Look at Ben");
  await rival.press("Enter");
  await expect(ana.getByRole("dialog").getByText("Secret mission")).toHaveCount(2);
  await ana.keyboard.press("Escape");
  await expect(rival).toBeFocused();
});

test("on a phone, the tab that the prompt needs opens by itself", async ({ quickPlayer }) => {
  const { ana, ben, id } = await atSetUp(quickPlayer, PHONE);
  const openTab = ana.getByRole("navigation").locator("[aria-current=true]");
  await playUntil([{ page: ana }], ana.locator("[data-prompt=GIVE_UP_ADVANTAGE]"));
  await expect(openTab).toHaveText(/Hand/);
  await expect(async () => {
    await answerAll(ben, id);
    await playUntil([{ page: ana }], ana.locator("[data-prompt=MOVEMENT], .prompt:not([data-prompt])"));
    expect((await look(ana))?.kind).toBe("MOVEMENT");
  }).toPass({ intervals: [100], timeout: 60_000 });
  await expect(openTab).toHaveText(/Areas/);
  await expectNoSidewaysScroll(ana);
});

test("five players fit a small desktop without scrolling", async ({ quickPlayer }) => {
  const viewport = { width: 1280, height: 720 };
  const players = await Promise.all(["Ana", "Ben", "Cy", "Di", "Ed"].map((name) => quickPlayer(name, { viewport })));
  const [ana, ...guests] = players.map(({ page }) => page);
  const { id, path } = await runningGame(ana, guests);
  for (const { page } of players) await answerAll(page, id);
  await ana.goto(path);
  const things = ana.locator(".touchable");
  // Four rivals, five areas, and my totals, two missions, one character and three advantages.
  await expect(things).toHaveCount(16);
  for (const thing of [...(await things.all()), ana.locator(".prompt")])
    await expect(thing).toBeInViewport({ ratio: 0.99 });
});
