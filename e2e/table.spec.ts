import type { Page } from "playwright/test";
import { answerAll, api, type Caller, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";
import { faultySocket } from "./support/socket";
import { look, movedOn, playUntil, prepare, promptOf } from "./table-player";

/** Ana at the first prompt of a game against Ben, who has no page open. */
async function atSetUp({ quickPlayer, apiPlayer }, { pushes = true, faults = null, ...options } = {}) {
  const [{ page: ana }, ben] = await Promise.all([quickPlayer("Ana", options), apiPlayer("Ben")]);
  const { id, path } = await runningGame(ana as Page, [ben]);
  if (!pushes) await ana.routeWebSocket("/graphql", () => {});
  const socket = faults && (await faultySocket(ana, faults));
  await ana.goto(path);
  await expect(promptOf(ana)).toBeVisible();
  return { ana: ana as Page, ben: ben as Caller, id, socket, seen: (await look(ana))! };
}

const isMove = (body: string | null) => body?.includes("mutation Act") === true;

test("a rival's move leaves a half-made choice as it was", async ({ quickPlayer, apiPlayer }) => {
  const { ana, ben, id, seen } = await atSetUp({ quickPlayer, apiPlayer });
  const confirm = await prepare(ana, seen, "PICK_CARD");
  await expect(ana.getByText("Deciding…")).toBeVisible();
  await answerAll(ben, id);
  await expect(ana.getByText("Deciding…")).toBeHidden();
  await expect(ana.getByRole("button", { pressed: true })).toHaveCount(1);
  await confirm.click();
  await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");
});

test("a move that is being sent again outlasts a change of page and a reload", async ({ quickPlayer, apiPlayer }) => {
  const { ana, id, seen } = await atSetUp({ quickPlayer, apiPlayer }, { faults: { losesMoves: true } });
  await ana.route("/graphql", (route) => (isMove(route.request().postData()) ? route.abort() : route.continue()));
  await (await prepare(ana, seen, "PICK_CARD")).click();
  await expect(ana.getByText("Your move has not arrived yet.")).toBeVisible();
  await ana.getByRole("link", { name: "Home" }).click();
  await ana.waitForURL("/");
  await ana.waitForRequest((request) => isMove(request.postData()));
  ana.once("dialog", (warning) => warning.accept());
  await ana.reload();
  await ana.unroute("/graphql");
  const asked = async () => (await api(ana, "query ($id: ID!) { game(id: $id) { prompt { kind } } }", { id })).game;
  await expect.poll(asked).toEqual({ prompt: { kind: "GIVE_UP_ADVANTAGE" } });
});

test("a table whose connection drops says so, and catches up when it is back", async ({ quickPlayer, apiPlayer }) => {
  const { ana, ben, id } = await atSetUp({ quickPlayer, apiPlayer });
  await expect(ana.getByText("Deciding…")).toBeVisible();
  await ana.context().setOffline(true);
  await expect(ana.getByText("Offline.")).toBeVisible();
  // Their code has not been fetched yet.
  for (const name of ["Table menu", "Notifications"]) {
    await ana.getByRole("button", { name }).click();
    await expect(ana.getByRole("dialog")).toContainText("The server could not be reached.");
    await button(ana, "Close").click();
  }
  await answerAll(ben, id);
  await expect(ana.getByText("Deciding…")).toBeVisible();
  await ana.context().setOffline(false);
  await expect(ana.getByText("Offline.")).toBeHidden();
  await expect(ana.getByText("Deciding…")).toBeHidden();
  await button(ana, "Table menu").click();
  await expect(button(ana, "Cover me")).toBeVisible();
});

test("taps in the trade composer wait their turn while the last is being sent", async ({ quickPlayer, apiPlayer }) => {
  const { ana, ben, id } = await atSetUp({ quickPlayer, apiPlayer }, { faults: { losesMoves: true } });
  const fields =
    "{ prompt { id kind defaultOptionIds options { id kind } offer { givenAdvantages askedAdvantages } } }";
  const asked = async (player: Caller) =>
    (await api(player, `query ($id: ID!) { game(id: $id) ${fields} }`, { id })).game.prompt;
  for (let prompt = await asked(ana); prompt?.kind !== "COMPOSE_TRADE"; prompt = await asked(ana)) {
    if (!prompt) await answerAll(ben, id, ["MOVE"]);
    else {
      const option = prompt.options.find(({ kind }) => kind === "TRADE" || kind === "MOVE");
      const input = { gameId: id, promptId: prompt.id, optionIds: option ? [option.id] : prompt.defaultOptionIds };
      await api(ana, "mutation ($input: ActInput!) { act(input: $input) { id } }", { input });
    }
  }
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await ana.route("/graphql", async (route) => {
    if (isMove(route.request().postData())) await held;
    await route.continue();
  });
  for (let taps = 0; taps < 2; taps++) await ana.locator("[data-offers=GIVE]").last().click();
  await ana.locator("[data-offers=REQUEST]").last().click();
  await expect(promptOf(ana).getByRole("button", { pressed: true })).toHaveCount(2);
  release();
  await ana.locator("[data-answer=SEND]").click();
  await expect
    .poll(async () => (await asked(ben))?.offer)
    .toEqual({ givenAdvantages: [expect.any(String), expect.any(String)], askedAdvantages: 1 });
});

test("a move needs only the socket, and is made once by HTTP too if the socket goes deaf", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const { ana, id, socket, seen } = await atSetUp({ quickPlayer, apiPlayer }, { faults: {} });
  await expect.poll(() => socket.isOpen).toBe(true);
  await ana.route("/graphql", (route) => (isMove(route.request().postData()) ? route.abort() : route.continue()));
  await (await prepare(ana, seen, "PICK_CARD")).click();
  await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");
  await ana.unroute("/graphql");

  socket.losesReplies = true;
  await (await prepare(ana, (await look(ana))!, "DISCARD")).click();
  await expect(ana.getByRole("heading", { name: "Waiting for Ben" })).toBeVisible();
  await expect(ana.getByRole("main").getByRole("alert")).toHaveCount(0);
  expect(socket.moves).toBe(2);
  expect((await api(ana, "query ($id: ID!) { game(id: $id) { prompt { id } } }", { id })).game.prompt).toBeNull();
});

test("with no pushes, a move whose reply is lost is made once, and the table catches up", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const { ana, id, seen } = await atSetUp({ quickPlayer, apiPlayer }, { pushes: false });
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

test("an answer to a prompt already answered elsewhere refreshes the table quietly", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const { ana, id } = await atSetUp({ quickPlayer, apiPlayer }, { pushes: false });
  await answerAll(ana, id);
  await ana.locator("[data-offers=PICK_CARD]").last().click();
  const reply = ana.waitForResponse((response) => isMove(response.request().postData()));
  await ana.locator("[data-answer=PICK_CARD]").click();
  expect((await (await reply).json()).errors[0].extensions.code).toBe("STALE_PROMPT");
  await expect(ana.getByRole("heading", { name: "Waiting for Ben" })).toBeVisible();
  await expect(ana.getByRole("main").getByRole("alert")).toHaveCount(0);
});

test("a table that missed many pushes fills the gap in its log when the player comes back", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const { ana, ben, id } = await atSetUp({ quickPlayer, apiPlayer }, { pushes: false });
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

test("a prompt is answered, and a card opened and closed, by keyboard", async ({ quickPlayer, apiPlayer }) => {
  const { ana } = await atSetUp({ quickPlayer, apiPlayer });
  await expect(promptOf(ana).getByRole("heading", { level: 2 })).toBeFocused();
  for (const key of ["Shift+Tab", "Enter", "Enter"]) await ana.keyboard.press(key);
  await expect(promptOf(ana)).toHaveAttribute("data-prompt", "GIVE_UP_ADVANTAGE");

  const rival = button(ana, "Look at Ben");
  await rival.press("Enter");
  await expect(ana.getByRole("dialog").getByText("Secret mission")).toHaveCount(2);
  await ana.keyboard.press("Escape");
  await expect(rival).toBeFocused();
});

test("on a phone, the tab that the prompt needs opens by itself", async ({ quickPlayer, apiPlayer }) => {
  const { ana, ben, id } = await atSetUp({ quickPlayer, apiPlayer }, SMALL_PHONE);
  const openTab = ana.getByRole("navigation").locator("[aria-selected=true]");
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

test("five players fit a small desktop without scrolling", async ({ quickPlayer, apiPlayer }) => {
  const viewport = { width: 1280, height: 720 };
  const { page: ana } = await quickPlayer("Ana", { viewport });
  const guests = await Promise.all(["Ben", "Cy", "Di", "Ed"].map(apiPlayer));
  const { id, path } = await runningGame(ana, guests);
  for (const player of [ana, ...guests]) await answerAll(player, id);
  await ana.goto(path);
  await ana.locator("[data-offer]").waitFor();
  const things = ana.locator(".touchable");
  // Four rivals, five areas, and my totals, two missions, one character and three advantages.
  await expect(things).toHaveCount(16);
  for (const thing of [...(await things.all()), ana.locator(".prompt")])
    await expect(thing).toBeInViewport({ ratio: 0.99 });
});
