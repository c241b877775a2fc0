import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { NOTIFICATION_KINDS, notifications } from "../../db/schema";
import { DAY, HOUR } from "../clocks/limits";
import { lockGame } from "../games/game";
import { INVITATIONS_TO_OPPONENT } from "../invitations/limits";
import { deleteAccount, JOIN, openGame, playUntil, START, startedGame } from "../testing/games";
import { eventually, refusalOf } from "../testing/visitor";
import { announce } from "./announce";
import { INBOX_MAX, NEWS_KEPT_MS } from "./limits";
import { PRESENCE, sceneForFile } from "./testing/scene";
import { NEWS_WORDING } from "./wording";

const { site, clock, pass, start, finishWait } = sceneForFile();
const FIELDS = "id kind title text path isWait game { id }";
const inbox = (player) => player.get(`{ notifications { ${FIELDS} } }`);
const kinds = async (player) => (await inbox(player)).map(({ kind }) => kind);
const read = (player, ids) => player.get("mutation($ids: [ID!]!) { readNotifications(ids: $ids) }", { ids });
const run = (player, field, id, rest = "", fields = "{ id }") =>
  player.get(`mutation($id: ID!) { ${field}(gameId: $id ${rest}) ${fields} }`, { id });

/** A tab's live list. `shows` waits until that is the given kinds. */
async function tab(player) {
  const feed = player.connect().subscribe("subscription { notificationsChanged { kind } }");
  await eventually(() => expect(feed.values).not.toEqual([]));
  return { shows: (...wanted) => eventually(() => expect(feed.values.at(-1).map(({ kind }) => kind)).toEqual(wanted)) };
}

test("every kind has words in both languages", () => {
  const facts = { others: "A", actor: "B", winner: "C", host: "D" };
  for (const [locale, topics] of Object.entries(NEWS_WORDING)) {
    expect(Object.keys(topics)).toEqual(expect.arrayContaining([...NOTIFICATION_KINDS]));
    for (const [title, sentence] of Object.values(topics)) {
      expect([title, sentence(facts)].map((text) => /\p{Script=Han}/u.test(text))).toEqual(
        Array(2).fill(locale !== "en"),
      );
    }
  }
});

test("a full table is news to all but the last to join, and goes when a seat is freed or the game starts", async () => {
  const [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
  const anas = await tab(ana);
  const { id, code } = await openGame([ana, bo, cy]);
  expect(await inbox(ana)).toMatchObject([
    {
      kind: "TABLE_FULL",
      text: "Your table with Bo and Cy is full. You can start the game.",
      path: `/games/${id}`,
      isWait: false,
    },
  ]);
  expect(await inbox(bo.with({ "accept-language": "zh-TW" }))).toMatchObject([
    { title: "人到齊了", text: "與Ana和Cy的牌桌人到齊了，等Ana開始遊戲。" },
  ]);
  expect(await inbox(cy)).toEqual([]);
  await anas.shows("TABLE_FULL");
  await run(cy, "leaveGame", id, "", "");
  await anas.shows();
  await cy.get(JOIN, { code });
  expect(await kinds(bo)).toEqual(["TABLE_FULL"]);

  await ana.get(START, { id });
  await anas.shows("YOUR_TURN");
  expect(await inbox(bo)).toMatchObject([
    { kind: "YOUR_TURN", text: "The game with Ana and Cy has started, and it’s your turn.", isWait: true },
  ]);
  await finishWait(bo, id);
  expect(await inbox(bo)).toEqual([]);
});

test("a nudge and a warning take their wait's place, cannot be read away, and end with it", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await start([ana, bo], { clock: "DAY" });
  await finishWait(ana, id);
  await run(ana, "nudge", id, "seat: 1");
  expect(await inbox(bo)).toMatchObject([
    { kind: "NUDGED", isWait: true, text: expect.stringMatching(/^Ana nudged you/) },
  ]);
  await pass(29 * HOUR);
  const [warning, ...rest] = await inbox(bo);
  expect([warning.kind, rest]).toEqual(["TIME_LOW", []]);
  await read(bo, [warning.id]);
  expect(await inbox(bo)).toEqual([warning]);

  await pass(8 * HOUR);
  expect(await kinds(bo)).toEqual(["BOT_TOOK_OVER"]);
  await run(bo, "takeSeatBack", id);
  expect(await kinds(bo)).not.toContain("BOT_TOOK_OVER");
});

test("news for one seat reaches no other, and does not pile up", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await start([ana, bo]);
  const before = await inbox(ana);
  for (let times = 0; times < 2; times++) {
    await site.server.services.transaction(async (tx) =>
      announce(tx, await lockGame(tx, id), [{ kind: "MOMENT_MISSED", seat: 1 }], clock.now()),
    );
  }
  expect(await kinds(bo)).toEqual(["MOMENT_MISSED", "YOUR_TURN"]);
  expect(await inbox(ana)).toEqual(before);
});

test("a proposal goes once voted on, and a pause hides waits until it ends", async () => {
  const [ana, bo, cy] = await site.people("Ana", "Bo", "Cy");
  const id = await start([ana, bo, cy]);
  const bos = await tab(bo);
  await run(ana, "propose", id, "kind: PAUSE");
  await bos.shows("PAUSE_PROPOSED", "YOUR_TURN");
  expect(await kinds(ana)).toEqual(["YOUR_TURN"]);
  await run(bo, "propose", id, "kind: PAUSE");
  await bos.shows("YOUR_TURN");
  await run(cy, "propose", id, "kind: PAUSE");
  await bos.shows();
  await run(ana, "resumeGame", id);
  await bos.shows("YOUR_TURN");
  expect((await inbox(bo))[0].text).toBe("The game with Ana and Cy has resumed, and it’s your turn.");
});

test("the end names the winner, and is read in every tab at once, by its owner alone", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await start([ana, bo]);
  const { seats } = await playUntil([ana, bo], id);
  const [winner, loser] = seats[0].outcome === "WON" ? [ana, bo] : [bo, ana];
  const { name } = seats.find(({ outcome }) => outcome === "WON");
  expect(await inbox(winner)).toMatchObject([{ kind: "GAME_OVER", title: "You won" }]);
  const [over] = await inbox(loser);
  expect(over.text).toBe(`Your game with ${name} is over: ${name} won.`);

  const other = await tab(loser);
  await read(winner, [over.id]);
  expect(await inbox(loser)).toEqual([over]);
  await read(loser, [over.id]);
  await other.shows();
  await winner.get(PRESENCE, { id, isHere: true });
  expect(await inbox(winner)).toEqual([]);
});

test("a host who calls a game off is not told so, and unread news does not stay for ever", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const { id } = await openGame([ana, bo]);
  await run(ana, "cancelGame", id);
  expect(await inbox(ana)).toEqual([]);
  expect(await inbox(bo)).toMatchObject([{ kind: "GAME_OVER", text: "Ana called the game off." }]);
  await pass(NEWS_KEPT_MS + 1);
  expect(await inbox(bo)).toEqual([]);
});

test("the list is bounded, and never at a wait's cost", async () => {
  const [ana, bo] = await site.people("Ana", "Bo");
  const gameId = await start([ana, bo]);
  const { id: userId } = await ana.get("{ me { id } }");
  const row = { userId, gameId, kind: "MOMENT_MISSED" as const, createdAt: clock.now() };
  await site.db.insert(notifications).values(Array(INBOX_MAX + 20).fill(row));
  const listed = await kinds(ana);
  expect([listed.length, listed.at(-1)]).toEqual([INBOX_MAX, "YOUR_TURN"]);
  expect(await site.db.$count(notifications, eq(notifications.userId, userId))).toBe(INBOX_MAX);
});

test("presence is for one's own tables", async () => {
  const [ana, eve] = await site.people("Ana", "Eve");
  const { id: real } = await openGame([ana], { seats: 2 });
  for (const id of [real, randomUUID(), "\0"]) {
    expect(refusalOf(await eve.send(PRESENCE, { id, isHere: true })).code).toBe("NOT_FOUND");
  }
});

describe("invitations", () => {
  const OPPONENTS = "query($id: ID!) { pastOpponents(gameId: $id) { userId name isInvited isSeated } }";
  const INVITE = "mutation($id: ID!, $userId: ID!) { inviteOpponent(gameId: $id, userId: $userId) { isInvited } }";
  const idOf = async (player) => (await player.get("{ me { id } }")).id;
  const invited = async (player) => (await inbox(player)).filter(({ kind }) => kind === "INVITED");

  async function oldFriends() {
    const [ana, bo] = await site.people("Ana", "Bo");
    await finishWait(bo, await startedGame([ana, bo], 1));
    const userId = await idOf(bo);
    async function inviteToNew(seats = 3) {
      const game = await openGame([ana], { seats });
      return { ...game, result: await ana.send(INVITE, { id: game.id, userId }) };
    }
    return { ana, bo, userId, inviteToNew };
  }

  test("lead a past opponent to the join page, once, and go when taken", async () => {
    const { ana, bo, userId, inviteToNew } = await oldFriends();
    const { id, code } = await inviteToNew();
    const [invitation] = await invited(bo);
    expect(invitation).toMatchObject({ text: "Ana invites you to a game.", path: `/join/${code}`, game: null });
    expect(await ana.get(OPPONENTS, { id })).toEqual([{ userId, name: "Bo", isInvited: true, isSeated: false }]);
    await ana.get(INVITE, { id, userId });
    expect(await invited(bo)).toEqual([invitation]);

    const bos = await tab(bo);
    await bo.get(JOIN, { code });
    await bos.shows();
    expect(await ana.get(OPPONENTS, { id })).toMatchObject([{ isSeated: true }]);
  });

  test("that was read away cannot be sent again", async () => {
    const { ana, bo, userId, inviteToNew } = await oldFriends();
    const { id } = await inviteToNew();
    await read(bo, [(await invited(bo))[0].id]);
    await ana.get(INVITE, { id, userId });
    expect(await invited(bo)).toEqual([]);
  });

  test.each(["renewInvite", "cancelGame", "addBot", "leaveGame"])("go from an open tab after %s", async (field) => {
    const { ana, bo, inviteToNew } = await oldFriends();
    const { id, code } = await inviteToNew(field === "leaveGame" ? 3 : 2);
    if (field === "leaveGame") await (await site.person("Cy")).get(JOIN, { code });
    const bos = await tab(bo);
    await bos.shows("INVITED");
    await run(ana, field, id, "", field === "leaveGame" ? "" : "{ id }");
    await bos.shows();
  });

  test("reach no stranger, and tell nothing of one", async () => {
    const { ana, bo, userId } = await oldFriends();
    const [passerBy, stranger] = await site.people("Cy", "Eve");
    await openGame([ana, passerBy]);
    await deleteAccount(bo);
    const { id } = await openGame([ana], { seats: 3 });
    expect(await ana.get(OPPONENTS, { id })).toEqual([]);
    const ids = [userId, await idOf(passerBy), await idOf(stranger), await idOf(ana), randomUUID(), "\0"];
    const answers = await Promise.all(ids.map((each) => ana.send(INVITE, { id, userId: each })));
    expect(refusalOf(answers[0]).code).toBe("NOT_FOUND");
    expect(answers).toEqual(ids.map(() => answers[0]));
    expect(refusalOf(await stranger.send(OPPONENTS, { id })).code).toBe("NOT_FOUND");
  });

  test("to one person are limited for each day", async () => {
    const { bo, inviteToNew } = await oldFriends();
    for (let sent = 0; sent < INVITATIONS_TO_OPPONENT.most; sent++) await inviteToNew();
    expect(refusalOf((await inviteToNew()).result).code).toBe("RATE_LIMITED");
    expect(await invited(bo)).toHaveLength(INVITATIONS_TO_OPPONENT.most);
    await pass(DAY);
    expect((await inviteToNew()).result.errors).toBeUndefined();
  });
});
