import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { cardSets, games, webhookMentions, webhooks } from "../../db/schema";
import { disableAccount } from "../host/disable";
import { sceneForFile } from "../notifications/testing/scene";
import { deleteAccount, JOIN, openGame, playUntil, START } from "../testing/games";
import { eventually, refusalOf } from "../testing/visitor";
import { OFFERS_AFTER_GAME } from "./limits";

const scene = sceneForFile();
const { site } = scene;

const TABLE = `id status version inviteCode seatCount cardSetId clock { speed }
  seats { name isBot botLevel cover } rematchPlayers { playerId name answer }`;
const STANDING = "gameId proposerName hasStarted myAnswer canAccept";
const on = (field, rest = "") => `mutation($id: ID!) { ${field}(gameId: $id${rest}) { ${TABLE} } }`;
const [OFFER, ACCEPT, CANCEL, ADD_BOT] = ["offerRematch", "acceptRematch", "cancelGame", "addBot"].map((f) => on(f));
const DECLINE = "mutation($id: ID!) { declineRematch(gameId: $id) }";
const LEAVE = "mutation($id: ID!) { leaveGame(gameId: $id) }";
const FOLLOW = `subscription($id: ID!) { rematchChanged(gameId: $id) { ${STANDING} } }`;

const table = (player, id) => player.get(`query($id: ID!) { game(id: $id) { ${TABLE} } }`, { id });
const standing = (player, id) => player.get(`query($id: ID!) { rematch(gameId: $id) { ${STANDING} } }`, { id });
const answersAt = ({ rematchPlayers }) => rematchPlayers.map(({ name, answer }) => `${name} ${answer}`);
const namesAt = ({ seats }) => seats.map(({ name }) => name);
const reason = async (player, operation, variables) => refusalOf(await player.send(operation, variables)).reason;

async function news(player) {
  const all = await player.get("{ notifications { kind text } }");
  return all.filter(({ kind }) => kind.startsWith("REMATCH")).map(({ text }) => text);
}

function release(game, name) {
  return on("releaseSeat", `, playerId: "${game.rematchPlayers.find((each) => each.name === name).playerId}"`);
}

/** A game that is over at once, as all resign. */
async function over(names = ["Ana", "Ben", "Cy"], input = {}) {
  const players = await site.people(...names);
  const id = await scene.start(players, input);
  for (const player of players) await player.get(on("resign"), { id });
  return { id, players };
}

test("an offer reaches a player who is away, and their one tap starts the game", async () => {
  const [ana, ben] = await site.people("Ana", "Ben");
  const id = await scene.start([ana, ben]);
  expect(await reason(ana, OFFER, { id })).toBe("nothingToRematch");
  expect((await playUntil([ana, ben], id)).status).toBe("FINISHED");
  const [mails, { version }] = [await scene.withMail(ben), await table(ben, id)];
  const feed = ben.connect().subscribe(FOLLOW, { id });
  await eventually(() => expect(feed.values).toEqual([null]));

  const offered = await ana.get(OFFER, { id });
  expect([offered.status, ...answersAt(offered)]).toEqual(["OPEN", "Ana ACCEPTED", "Ben PENDING"]);
  expect(await news(ben)).toEqual(["Ana offers you a rematch."]);
  const waiting = { gameId: null, proposerName: "Ana", hasStarted: false, myAnswer: "PENDING", canAccept: true };
  await eventually(() => expect(feed.values.at(-1)).toEqual(waiting));
  await scene.pass(2 * 60_000);
  await eventually(() => expect(mails().at(-1)?.text).toMatch(new RegExp(`offers you a rematch.*/games/${id}`, "s")));

  expect(await ben.get(ACCEPT, { id })).toMatchObject({ id: offered.id, status: "PLAYING", rematchPlayers: [] });
  await eventually(() => expect(feed.values.at(-1)).toMatchObject({ gameId: offered.id, hasStarted: true }));
  expect(await news(ben)).toEqual([]);
  expect(await ana.get("{ notifications { text } }")).toContainEqual({ text: expect.stringMatching(/has started/) });
  expect((await table(ben, id)).version).toBe(version);
});

test("against bots it starts at once, with each one's level, the clock, and a set that is no longer offered", async () => {
  const ana = await site.person("Ana");
  const { id } = await openGame([ana], { seats: 3, bots: 1, botLevel: "EASY", clock: "DAY" });
  await ana.get(ADD_BOT, { id });
  const [{ content }] = await site.db.select().from(cardSets);
  const cardSetId = "a".repeat(64);
  await site.db.insert(cardSets).values({ id: cardSetId, content });
  await site.db.update(games).set({ cardSetId, spectatorCode: "old" }).where(eq(games.id, id));
  await ana.get(START, { id });
  await ana.get(on("resign"), { id });

  const game = await ana.get(OFFER, { id });
  expect(game).toMatchObject({ status: "PLAYING", seatCount: 3, cardSetId, clock: { speed: "DAY" } });
  expect(game.seats).toMatchObject([{ isBot: false, cover: null }, { botLevel: "EASY" }, { botLevel: "NORMAL" }]);
  expect((await site.db.select().from(games).where(eq(games.id, game.id)))[0].spectatorCode).toBeNull();
  expect((await ana.get(OFFER, { id })).id).toBe(game.id);
});

test("all who click at once get one game, and clicking again changes nothing", async () => {
  const { id, players } = await over();
  const [ana, ben, cy] = players;
  const clicks = await Promise.all([ana, ben, ana, ben].map((player) => player.get(OFFER, { id })));
  expect(new Set(clicks.map((game) => game.id)).size).toBe(1);
  const game = await table(ana, clicks[0].id);
  expect(await ana.get(OFFER, { id })).toEqual(game);
  expect(await news(cy)).toHaveLength(1);
  expect(await cy.get(OFFER, { id })).toMatchObject({ id: game.id, status: "PLAYING" });
});

test("a held seat is not for a stranger, a bot or an invitation, and the link accepts for its own player", async () => {
  const { id, players } = await over(["Ana", "Ben"]);
  const [ana, ben] = players;
  const di = await site.person("Di");
  await scene.start([ana, di]);
  const game = await ana.get(OFFER, { id });
  const invite = on("inviteOpponent", `, userId: "${(await di.get("{ me { id } }")).id}"`).replace(TABLE, "name");
  const free = (player) => player.get(`{ invite(code: "${game.inviteCode}") { seatsFree } }`);
  expect([await free(di), await free(ben)]).toEqual([{ seatsFree: 0 }, { seatsFree: 1 }]);
  expect(await reason(di, JOIN, { code: game.inviteCode })).toBe("seatsHeld");
  for (const operation of [ADD_BOT, invite]) expect(await reason(ana, operation, { id: game.id })).toBe("seatsHeld");
  for (const operation of [OFFER, ACCEPT, DECLINE]) expect(await reason(di, operation, { id })).toBe("noSuchGame");
  expect((await ben.get(JOIN, { code: game.inviteCode })).status).toBe("PLAYING");
});

describe("declining", () => {
  test("tells the host, who is told again when the rest have answered, and can go on", async () => {
    const { id, players } = await over();
    const [ana, ben, cy] = players;
    const game = await ana.get(OFFER, { id });
    await ben.get(DECLINE, { id });
    const { version } = await table(ana, game.id);
    expect(version).toBeGreaterThan(game.version);
    await ben.get(DECLINE, { id });
    expect((await table(ana, game.id)).version).toBe(version);
    expect([await news(ana), await news(ben)]).toEqual([[expect.stringMatching(/^Ben declined/)], []]);

    expect((await cy.get(ACCEPT, { id })).status).toBe("OPEN");
    expect(await news(ana)).toEqual([expect.stringMatching(/^Cy accepted.*You can start/)]);
    expect(await reason(cy, DECLINE, { id })).toBe("rematchAccepted");
    expect(namesAt(await ana.get(START, { id: game.id }))).toEqual(["Ana", "Cy"]);
    expect(await standing(ben, id)).toMatchObject({ gameId: null, hasStarted: true, canAccept: false });
    expect(await reason(ben, OFFER, { id })).toBe("rematchWithoutYou");
  });

  test("can be taken back while there is room, and so can leaving", async () => {
    const { id, players } = await over();
    const [ana, ben, cy] = players;
    const game = await ana.get(OFFER, { id });
    await ben.get(DECLINE, { id });
    await cy.get(ACCEPT, { id });
    await ana.get(LEAVE, { id: game.id });
    expect(answersAt(await table(cy, game.id))).toEqual(["Ana DECLINED", "Ben DECLINED", "Cy ACCEPTED"]);
    expect(await news(cy)).toEqual([expect.stringMatching(/^Ana declined/)]);
    await ben.get(ACCEPT, { id });
    expect((await ana.get(ACCEPT, { id })).status).toBe("PLAYING");
  });
});

test("the host can free the seat of somebody who never answers, and remove somebody for good", async () => {
  const { id, players } = await over();
  const [ana, ben, cy] = players;
  const game = await ana.get(OFFER, { id });
  await ben.get(ACCEPT, { id });
  expect(await reason(ben, release(game, "Cy"), { id: game.id })).toBe("notHost");
  expect(await reason(ana, release(game, "Ben"), { id: game.id })).toBe("notHeld");
  await ana.get(release(game, "Cy"), { id: game.id });
  await ana.get(on("removePlayer", ", seat: 1"), { id: game.id });
  expect(await news(cy)).toEqual([]);
  for (const player of [ben, cy]) expect(await reason(player, ACCEPT, { id })).toBe("rematchWithoutYou");
  await ana.get(ADD_BOT, { id: game.id });
  await (await site.person("Di")).get(JOIN, { code: game.inviteCode });
  expect(namesAt(await ana.get(START, { id: game.id }))).toEqual(["Ana", "Bot 1", "Di"]);
});

test("a cancelled rematch cannot be accepted, and can be offered again a few times a day", async () => {
  const { id, players } = await over(["Ana", "Ben"]);
  const [ana, ben] = players;
  const feed = ben.connect().subscribe(FOLLOW, { id });
  for (let offers = 0; offers < OFFERS_AFTER_GAME.most; offers++) {
    const game = await ana.get(OFFER, { id });
    await eventually(() => expect(feed.values.at(-1)?.canAccept).toBe(true));
    expect(await news(ben)).toHaveLength(1);
    await ana.get(CANCEL, { id: game.id });
    await eventually(() => expect(feed.values.at(-1)).toBeNull());
  }
  expect(await news(ben)).toEqual([]);
  expect(await reason(ben, ACCEPT, { id })).toBe("noRematch");
  expect(await reason(ana, OFFER, { id })).toBe("tooManyRematches");
  await ben.get(OFFER, { id });
  expect(await standing(ana, id)).toMatchObject({ proposerName: "Ben", canAccept: true });
});

describe.each([
  ["deleted", async (player) => expect((await deleteAccount(player)).errors).toBeUndefined()],
  ["disabled", (player) => disableAccount(site.server.services, player.email)],
])("an account that is %s", (_, remove) => {
  test("before the offer leaves its seat to a bot", async () => {
    const { id, players } = await over();
    const [ana, ben, cy] = players;
    await remove(cy);
    await ana.get(OFFER, { id });
    const game = await ben.get(ACCEPT, { id });
    expect([game.status, ...namesAt(game)]).toEqual(["PLAYING", "Ana", "Bot 1", "Ben"]);
  });

  test("before answering is not waited for", async () => {
    const { id, players } = await over(["Ana", "Ben"]);
    const [ana, ben] = players;
    const game = await ana.get(OFFER, { id });
    await remove(ben);
    expect((await table(ana, game.id)).version).toBeGreaterThan(game.version);
    expect(await news(ana)).toEqual([expect.stringMatching(/declined/)]);
    expect((await ana.get(ADD_BOT, { id: game.id })).seats).toHaveLength(2);
  });

  test("after offering takes the offer with it", async () => {
    const { id, players } = await over(["Ana", "Ben"]);
    const [ana, ben] = players;
    await ana.get(OFFER, { id });
    const feed = ben.connect().subscribe(FOLLOW, { id });
    await eventually(() => expect(feed.values).toHaveLength(1));
    await remove(ana);
    await eventually(() => expect(feed.values.at(-1)).toBeNull());
    expect(await news(ben)).toEqual([]);
  });
});

test("the webhook comes along with the player who set it, and a mention with its own", async () => {
  const { id, players } = await over();
  const [ana, ben, cy] = players;
  const [anaId, benId] = await Promise.all(players.map(async (player) => (await player.get("{ me { id } }")).id));
  const url = `${scene.pushService.origin}/hook`;
  await site.db.insert(webhooks).values({ gameId: id, url, locale: "zh-Hant", setBy: benId, quietUntil: new Date(0) });
  await site.db.insert(webhookMentions).values({ gameId: id, userId: anaId, memberId: "U123" });
  const game = await ana.get(OFFER, { id });
  const webhook = (player) => player.get("query($id: ID!) { tableWebhook(gameId: $id) { myMention } }", game);
  expect(await webhook(ana)).toBeNull();
  await cy.get(DECLINE, { id });
  await ben.get(ACCEPT, { id });
  expect([await webhook(ana), await webhook(ben)]).toEqual([{ myMention: "U123" }, { myMention: null }]);
  const stored = await site.db.select().from(webhooks).where(eq(webhooks.gameId, game.id));
  expect(stored).toMatchObject([{ url, locale: "zh-Hant", setBy: benId }]);
});
