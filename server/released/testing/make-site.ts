import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decode, encode } from "next-auth/jwt";
import { expect } from "vitest";
import { newEmbeddedDatabase } from "../../../db/testing/database";
import { CREATE_TOKEN } from "../../accounts/testing/operations";
import { makeBackup } from "../../backups/make";
import { DAY } from "../../clocks/limits";
import { sleeps, timedGame } from "../../clocks/testing/table";
import { guestAt } from "../../guests/testing/guest";
import { asSuggested, BLUFF, FILE, offerTo, SET_HABITS, STANCE } from "../../orders/testing/orders";
import { SET_LINK } from "../../spectators/testing/watch";
import { TestClock } from "../../testing/clock";
import { glance, move, openGame, playUntil, START, startedGame } from "../../testing/games";
import { hostSet } from "../../testing/host-set";
import { Site } from "../../testing/site";
import { PASSWORD, type Visitor } from "../../testing/visitor";
import { packGame } from "../../upkeep/pack";

// These ask for no wording, which a later release may improve.
const TABLE = `table {
  round phase order turn finalMission deckSizes { character area advantage encounter } areas { card }
  parties { seat area characters { card exhausted } hand handSize secretMissions missions { card stepsDone } } }`;
const LINES = "index type round isOrder seat card area die";
const GAME = `query($id: ID!) {
  game(id: $id) {
    status round inviteCode cardSetId seedHash seed isYourTurn isBluffing winner { index }
    seats { index name isYou isBot isHost outcome bankSeconds } prompt { id kind min max options { id kind } }
    plan { steps { kind round status orders { do card area } } } log(last: 30) { nodes { ${LINES} } } ${TABLE}
  }
  chat(gameId: $id) { unreadCount messages { nodes { text } } } }`;
const REPLAY = `query($id: ID!) { game(id: $id) { replay(everything: true) {
  length rounds { round moment } moments(from: 20, first: 2) { number ${TABLE} } log(upTo: 25, last: 10) { ${LINES} } } } }`;
const ACCOUNT = `{
  me { id name email } myGames { nodes { id status } } history { nodes { id } } historyOpponents { name }
  habits { stance choices { kind isOn percent } } }`;
const WATCHED = `query($code: String!) { watchedGame(code: $code) { status ${TABLE} } }`;
const SAY = "mutation($id: ID!, $text: String!) { sendChatMessage(gameId: $id, text: $text) { text } }";

/** Plays on until `player` has filed the plan that the site suggests. */
async function filePlan(player, rival, id) {
  for (;;) {
    const offer = await offerTo(player, id);
    if (offer) return player.get(FILE, asSuggested(id, offer));
    await move((await glance(player, id)).prompt ? player : rival, id);
  }
}

/** The player's own cookie would run out in a year, and the test with it. */
async function lastingCookie({ server: { services } }: Site, { cookies }: Visitor) {
  const name = "next-auth.session-token";
  const token = await decode({ token: cookies.get(name), secret: services.secret });
  return [name, await encode({ token, secret: services.secret, maxAge: (100 * 365 * DAY) / 1000 })];
}

async function populate(site: Site, clock: TestClock) {
  const [ana, ming] = await site.people("Ana", "小明");
  await sleeps(ming, "Asia/Taipei");
  await ming.get(SET_HABITS, { habits: [{ kind: "DECLINE_TRADES" }] });

  const packed = await startedGame([ana, ming], 1);
  await playUntil([ana, ming], packed);
  await site.server.services.transaction((tx) => packGame(tx, packed));

  // History is in order of ending.
  clock.skip(1000);
  const finished = await startedGame([ana, ming]);
  await filePlan(ming, ana, finished);
  await playUntil([ana, ming], finished);

  const planned = await timedGame([ana, ming], "DAY");
  await filePlan(ming, ana, planned);
  await ana.get(SAY, { id: planned, text: 'Your move, "小明" \\o/ 🎲' });

  writeFileSync(join(site.database.dataDir, "sets", "農場.json"), JSON.stringify(hostSet("The host's own")));
  const { offered } = await site.server.services.cardSets.shelf();
  const { id: interrupted } = await openGame([ana, ming], { cardSetId: offered.at(-1).id });
  await ana.get(START, { id: interrupted });
  await ming.get(BLUFF, { id: interrupted, on: true });
  await ana.get(STANCE, { id: interrupted, card: "clover", stance: "ALWAYS" });
  const stopped = await playUntil([ana, ming], interrupted, ({ prompt }) => prompt?.kind === "MOMENT");
  expect(stopped.status).toBe("PLAYING");

  const lobby = await openGame([ana, ming], { seats: 3 });
  await guestAt(site, lobby.code);
  return { players: [ana, ming], lobby: lobby.id, running: [planned, interrupted], finished: [packed, finished] };
}

/** Backs a small site up to `file`, and returns how to get into it and what it told its players. */
export async function makeSite(file: string) {
  const clock = new TestClock(new Date().toISOString());
  const site = await new Site({ now: clock.now }).start(await newEmbeddedDatabase());
  try {
    const { players, ...games } = await populate(site, clock);
    const { secret: token } = await players[0].get(CREATE_TOKEN, { name: "A script" });
    await players[0].get(SET_LINK, { id: games.running[0], on: true });
    const { spectatorCode } = await site.db.query.games.findFirst({
      where: ({ id }, { eq }) => eq(id, games.running[0]),
    });
    const questions = [
      [ACCOUNT, {}],
      [WATCHED, { code: spectatorCode }],
      ...Object.values(games).flatMap((ids) => [ids].flat().map((id) => [GAME, { id }])),
      ...games.finished.map((id) => [REPLAY, { id }]),
    ];
    const people = [];
    for (const player of players) {
      const answers = [];
      for (const [query, variables] of questions) {
        const { data, errors } = await player.send(query, variables);
        expect(errors).toBeUndefined();
        answers.push({ query, variables, data });
      }
      people.push({ email: player.email, password: PASSWORD, cookies: [await lastingCookie(site, player)], answers });
    }
    await makeBackup(site.database, { place: file, logger: console });
    return { at: clock.now(), ...games, token, people };
  } finally {
    await site.server.close();
    await site.database.drop();
  }
}
