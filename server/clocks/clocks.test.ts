import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { games, snapshots } from "../../db/schema";
import { postgresUrl } from "../../db/testing/database";
import { defaultSet } from "../../rules/cards/sets";
import { lockGame } from "../games/game";
import { updateSeat } from "../games/seats";
import { planWaits } from "../games/waits";
import { writeLocked } from "../games/writes";
import { ACT, CREATE, keenAnswer, move, openGame, START } from "../testing/games";
import { Site } from "../testing/site";
import { refusalOf } from "../testing/visitor";
import { queueWebhook } from "../webhooks/queue";
import { DAY, HOUR, MINUTE, SECOND } from "./limits";
import { does, refused, SLEEP, see, sleeps, TIMES, tableForFile, timedGame } from "./testing/table";

const outboundAllow = [];
const table = tableForFile({ cardSet: defaultSet, config: { outboundAllow } });
const { site, clock, players, pass, told } = table;
const hours = (count) => count * 3600;
const seatOf = async (player, id, index) => (await see(player, id)).seats[index];
/** Set-up is a chain of two prompts, asked of everybody at once. */
const setUp = async (player, id) => void [await move(player, id), await move(player, id)];

/** A game of two in which Ana is asked for a private response, and Bo is not. */
async function atMoment(speed) {
  const [ana, bo] = players;
  const id = await timedGame([ana, bo], speed);
  await does(ana, "setBluffing", id, "isBluffing: true");
  while (!(await seatOf(ana, id, 0)).isResponding) await move((await see(ana, id)).prompt ? ana : bo, id);
  if ((await see(bo, id)).prompt) await move(bo, id);
  return id;
}

describe("choosing a clock", () => {
  const CLOCK = "speed bankSeconds incrementSeconds capSeconds responseSeconds";

  test("there are four, the default is none, and the invite shows the choice", async () => {
    const [ana, bo] = players;
    const offered = await ana.get(`{ clocks { ${CLOCK} four: expectedSeconds two: expectedSeconds(people: 2) } }`);
    expect(offered.map(({ speed }) => speed)).toEqual(["LIVE", "DAY", "THREE_DAYS", "NONE"]);
    expect(offered.map(({ responseSeconds }) => responseSeconds)).toEqual([20, hours(8), hours(8), hours(8)]);
    for (const { four, two } of offered) expect(four).toBeGreaterThan(two);
    expect(refusalOf(await ana.send("{ clocks { expectedSeconds(people: 9999) } }")).reason).toBe("playerCount");
    for (const [input, { four, two, ...figures }] of [
      [{}, offered[3]],
      [{ clock: "DAY" }, offered[1]],
    ]) {
      const { inviteCode } = await ana.get(CREATE, { input: { seats: 2, ...input } });
      expect(await bo.get(`{ invite(code: "${inviteCode}") { clock { ${CLOCK} } } }`)).toEqual({ clock: figures });
    }
  });

  test("a game runs by its own stored figures", async () => {
    const { id } = await openGame(players, { clock: "DAY" });
    const stored = { speed: "day", bankMs: HOUR, incrementMs: MINUTE, capMs: 2 * HOUR };
    await site.db.update(games).set({ clock: stored }).where(eq(games.id, id));
    await players[0].get(START, { id });
    expect((await see(players[0], id)).dueAt).toBe(table.in(HOUR));
  });

  test("a full table, the start and the first turn are announced to those who did not cause them", async () => {
    const { id } = await openGame(players);
    const toldToAll = () => Promise.all(players.map((player) => told(player, id)));
    expect(await toldToAll()).toEqual([["TABLE_FULL"], ["TABLE_FULL"], []]);
    await players[0].get(START, { id });
    expect(await toldToAll()).toEqual([["YOUR_TURN"], ["GAME_STARTED", "YOUR_TURN"], ["GAME_STARTED", "YOUR_TURN"]]);
  });
});

describe("a bank", () => {
  test("runs during its owner's wait alone, through a chain, and gains the increment up to the cap", async () => {
    const [ana, bo, cy] = players;
    const id = await timedGame(players, "DAY");
    const dueAt = table.in(30 * HOUR);
    await setUp(bo, id);
    await pass(10 * HOUR);
    await move(ana, id);
    expect(await seatOf(cy, id, 0)).toMatchObject({ bankSeconds: hours(30), dueAt });
    await pass(10 * HOUR);
    await move(ana, id);
    await pass(HOUR);
    expect((await see(cy, id)).seats).toMatchObject([
      { bankSeconds: hours(34), dueAt: null },
      { bankSeconds: hours(36), dueAt: null },
      { bankSeconds: hours(30), dueAt },
    ]);
  });

  test.each([
    ["at either end of each waking day", [3, 12], [38.9, 9.1, 38.9, 9.1]],
    ["within six hours of one time, and has no sleep hours", [0, 0], [29.9, 18.1, 29.9, 24, 24]],
  ])("of a day lasts a player who looks in %s", async (_name, [bedtime, morning], gaps) => {
    const [ana] = players;
    await sleeps(ana, "UTC", bedtime, morning);
    const id = await timedGame([ana], "DAY", 1);
    for (const gap of gaps) {
      await pass(Math.round(gap * HOUR));
      expect(await seatOf(ana, id, 0)).toMatchObject({ cover: null });
      // She leaves only once she has begun a new wait, which is the worst that can happen to her.
      const { dueAt } = await see(ana, id);
      for (
        let game = await see(ana, id);
        game.dueAt === dueAt || game.seats[0].isResponding;
        game = await see(ana, id)
      ) {
        await move(ana, id);
        await table.settled();
      }
    }
  });

  test("brings one warning in waking hours, and then the bot, with nobody watching", async () => {
    const [ana, bo] = players;
    // From 20:00 in Taipei, the 24th of her 30 hours ends at bedtime.
    await sleeps(ana, "Asia/Taipei", 4, 12);
    const id = await timedGame([ana, bo], "DAY");
    await setUp(bo, id);
    await pass(40 * HOUR - 1);
    expect(await told(ana, id)).toEqual(["YOUR_TURN"]);
    await pass(1);
    expect(await told(ana, id)).toEqual(["YOUR_TURN", "TIME_LOW"]);
    await sleeps(ana, "Asia/Taipei", 23, 8);
    await pass(6 * HOUR - 1);
    expect(await told(ana, id)).toEqual(["YOUR_TURN", "TIME_LOW"]);
    expect(await seatOf(bo, id, 0)).toMatchObject({ cover: null, dueAt: table.in(1) });
    await pass(1);
    expect(await told(ana, id)).toEqual(["BOT_TOOK_OVER"]);
    expect(await see(bo, id)).toMatchObject({ round: 1, seats: [{ cover: "TIMEOUT", isBot: true }, { cover: null }] });
  });
});

describe("sleep hours", () => {
  test.each([
    [{ timeZone: "Mars/Olympus" }, "badTimeZone"],
    [{ timeZone: "+08:00" }, "badTimeZone"],
    [{ timeZone: "UTC\0" }, "badTimeZone"],
    [{ from: 1440 }, "badTimeOfDay"],
    [{ to: -1 }, "badTimeOfDay"],
    [{ from: 1320, to: 481 }, "sleepTooLong"],
  ])("%j is refused", async (change, reason) => {
    const input = { timeZone: "Asia/Taipei", from: 1380, to: 480, ...change };
    expect(refusalOf(await players[0].send(SLEEP, { input }))).toMatchObject({ code: "BAD_USER_INPUT", reason });
    expect(await players[0].get("{ sleepHours { timeZone } }")).toEqual({ timeZone: null });
  });

  test("a suggested zone is taken once, and shows to the table and not to holders of the link", async () => {
    const [ana, bo, cy] = players;
    const { id, code } = await openGame([ana, bo], { seats: 3 });
    const suggest = (zone) => ana.get(`mutation { suggestTimeZone(timeZone: "${zone}") { timeZone from to } }`);
    await suggest("Asia/Taipei");
    expect(await suggest("Europe/Berlin")).toEqual({ timeZone: "Asia/Taipei", from: 1380, to: 480 });
    expect(await seatOf(bo, id, 0)).toMatchObject({ timeZone: "Asia/Taipei", isAsleep: false });
    await pass(3 * HOUR);
    expect(await seatOf(bo, id, 0)).toMatchObject({ isAsleep: true });
    const { seats } = await cy.get(`{ invite(code: "${code}") { seats { timeZone isAsleep } } }`);
    expect(seats[0]).toEqual({ timeZone: null, isAsleep: false });
  });

  test("stop a slow clock and not a live one, and new ones keep the time that was left", async () => {
    const [ana, bo] = players;
    await sleeps(ana, "UTC", 12, 22);
    const [slow, live] = [await timedGame([ana, bo], "DAY"), await timedGame([ana, bo], "LIVE")];
    expect((await see(ana, live)).dueAt).toBe(table.in(5 * MINUTE));
    expect((await see(ana, slow)).dueAt).toBe(table.in(60 * HOUR));
    await pass(12 * HOUR);
    const before = await see(bo, slow);
    await sleeps(ana, "UTC", 0, 0);
    const after = await see(bo, slow);
    expect(after.seats[0]).toMatchObject({ bankSeconds: hours(28), dueAt: table.in(28 * HOUR) });
    expect(after.version).toBeGreaterThan(before.version);
  });

  test("cannot be moved along, nor cover be ended at once, to stall for ever", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "DAY");
    // With Bo covered, no bot moves while she is too.
    await does(bo, "coverMe", id);
    await table.settled();
    let stalled = 0;
    for (; !(await seatOf(bo, id, 0)).cover && stalled < 200; stalled += 10) {
      const hour = clock.now().getUTCHours();
      await sleeps(ana, "UTC", hour, (hour + 10) % 24);
      await does(ana, "coverMe", id);
      await does(ana, "takeSeatBack", id);
      await pass(10 * HOUR);
    }
    expect(stalled).toBe(80);
  });
});

describe("a private wait", () => {
  test.each([
    ["LIVE", 20 * SECOND],
    ["DAY", 8 * HOUR],
    ["NONE", 8 * HOUR],
  ])("of a %s game shows to its owner alone, uses no bank, and is answered once it is over", async (speed, time) => {
    const [ana, bo] = players;
    const id = await atMoment(speed);
    const { dueAt, seats, prompt } = await see(ana, id);
    expect([dueAt, seats[0].dueAt]).toEqual([table.in(time), table.in(time)]);
    const rivals = await see(bo, id);
    expect(rivals.seats[0]).toMatchObject({ dueAt: null, isResponding: false, nudgeAt: null, handOverAt: null });
    await pass(time - 1);
    expect((await see(ana, id)).prompt).toEqual(prompt);
    expect(await see(bo, id)).toEqual(rivals);
    await pass(1);
    expect((await table.answers(id)).filter(({ source }) => source === "timeout")).toMatchObject([{ seat: 0 }]);
    expect(await seatOf(ana, id, 0)).toMatchObject({ cover: null, bankSeconds: seats[0].bankSeconds });
  });

  test("counts waking hours, stands in a pause, and its owner hears what they missed", async () => {
    const [ana, bo] = players;
    await sleeps(ana, "Asia/Taipei");
    const id = await atMoment("NONE");
    expect((await see(ana, id)).dueAt).toBe(table.in(17 * HOUR));
    for (const player of [ana, bo]) await does(player, "propose", id, "kind: PAUSE");
    await pass(2 * DAY);
    await does(bo, "resumeGame", id);
    expect((await see(ana, id)).dueAt).toBe(table.in(17 * HOUR));
    // A bluffer with nothing to play misses nothing, so she is given something.
    const snapshot = await site.db.query.snapshots.findFirst({ where: eq(snapshots.gameId, id) });
    const interruptions = defaultSet.advantages.filter(
      ({ timing, type }) => timing === "interruption" && type === "plot",
    );
    snapshot.state.parties[0].hand = interruptions.map((card) => card.id);
    await site.db.update(snapshots).set(snapshot).where(eq(snapshots.gameId, id));
    await pass(17 * HOUR);
    expect(await told(ana, id)).toContain("MOMENT_MISSED");
    expect(await told(bo, id)).not.toContain("MOMENT_MISSED");
  });

  test.each(["DAY", "NONE"])("that follows a turn tells a rival nothing, with the clock %s", async (speed) => {
    const [ana, , cy] = players;
    const ids = [await timedGame(players, speed), await timedGame(players, speed)];
    const posts = await hookUp(cy, ids);
    const byRival = async (id) => [
      await cy.get(`query($id: ID!) { game(id: $id) { ${TIMES} } }`, { id }),
      await refused(cy, "handOverSeat", id, "seat: 0"),
      await told(cy, id),
      posts[id],
    ];
    const alike = async (read) => expect(await read(ids[0])).toEqual(await read(ids[1]));
    /** Whom each game asks next. Real play would take rounds to bring two games to differ in just this. */
    async function ask(isPrivate, ...asked) {
      for (const [at, id] of ids.entries()) {
        const open = asked[at].map((seat) => ({ seat, question: { kind: isPrivate ? "moment" : "reward" } }));
        await site.server.services.transaction(async (tx) => {
          const [game, now] = [await lockGame(tx, id), clock.now()];
          const { seats, writes, news } = planWaits(game, { open, isPrivate, hasMovedOn: false }, { now, until: now });
          for (const seat of seats) await updateSeat(tx, seat, { bankMs: seat.bankMs });
          await writeLocked(tx, id, writes);
          await queueWebhook(tx, game, news, now);
        });
      }
      await pass(HOUR);
      await alike(byRival);
    }

    await ask(false, [0], [0]);
    await ask(true, [0, 1], [1]);
    expect((await seatOf(ana, ids[0], 0)).isResponding).toBe(true);
    await alike((id) => refused(cy, "nudge", id, "seat: 0"));
    await sleeps(ana, "UTC", 2, 9);
    await table.downFor(HOUR);
    await alike(byRival);
    const posted = posts[ids[0]].length;
    await ask(false, [0], [0]);
    expect(posts[ids[0]].slice(posted)).toEqual([expect.stringContaining("Ana")]);
    expect(await told(ana, ids[0])).toEqual(["YOUR_TURN"]);
    expect((await seatOf(cy, ids[0], 0)).bankSeconds).toBe(speed === "DAY" ? hours(36) : null);
  });
});

/** Gives each game a webhook on loopback, and collects what is posted, by game and without its id. */
async function hookUp(player, ids) {
  const posts = Object.fromEntries(ids.map((id) => [id, []]));
  const receiver = createServer(async (request, response) => {
    const id = request.url.slice(1);
    posts[id].push((await text(request)).replaceAll(id, ""));
    response.end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void receiver.close());
  await once(receiver, "listening");
  const origin = `http://127.0.0.1:${receiver.address().port}`;
  outboundAllow.push(origin);
  for (const id of ids)
    await player.get(`mutation { setTableWebhook(gameId: "${id}", url: "${origin}/${id}") { __typename } }`);
  return posts;
}

describe("downtime", () => {
  test("is charged to no bank, response, silence or vote, and sleep during it is not made up for", async () => {
    const [ana, bo] = players;
    await sleeps(bo, "UTC", 14, 22);
    const [timed, silent, moment] = [
      await timedGame([ana, bo], "DAY"),
      await timedGame([ana, bo], "NONE"),
      await atMoment("NONE"),
    ];
    await does(ana, "propose", silent, "kind: PAUSE");
    await pass(HOUR);
    const unaffected = await see(bo, moment);
    const { version } = await see(ana, timed);
    await table.downFor(4 * DAY + 9 * HOUR);
    await table.settled();
    const game = await see(ana, timed);
    expect(game.seats).toMatchObject([
      { cover: null, bankSeconds: hours(29), dueAt: table.in(29 * HOUR) },
      { cover: null, bankSeconds: hours(29), dueAt: table.in(37 * HOUR) },
    ]);
    expect(game.version).toBeGreaterThan(version);
    expect(await see(ana, silent)).toMatchObject({
      proposal: { closesAt: table.in(11 * HOUR) },
      seats: [{}, { handOverAt: table.in(71 * HOUR) }],
    });
    expect((await see(ana, moment)).dueAt).toBe(table.in(7 * HOUR));
    expect((await see(bo, moment)).version).toBe(unaffected.version);
    await pass(29 * HOUR);
    expect(await seatOf(bo, timed, 0)).toMatchObject({ cover: "TIMEOUT" });
  });

  test("of a few seconds does not cost a live game its moment", async () => {
    const id = await atMoment("LIVE");
    await pass(10 * SECOND);
    await table.downFor(15 * SECOND);
    expect((await see(players[0], id)).dueAt).toBe(table.in(10 * SECOND));
  });

  test("is not charged for a move that lands before the heartbeat has noticed it", async () => {
    const [ana, bo] = players;
    const id = await timedGame([ana, bo], "DAY");
    await move(ana, id);
    await pass(20 * HOUR);
    clock.skip(3 * DAY);
    await move(ana, id);
    await table.settled();
    expect((await see(bo, id)).seats).toMatchObject([{ bankSeconds: hours(34) }, { cover: null }]);
  });
});

/** Ana's last answer of the set-up is sent as her time runs out. Either it stands, or she is told that it does not. */
async function raceDeadlines(nodes) {
  const [ana, bo] = players;
  const answers = [];
  for (const _ of [1, 2, 3, 4]) {
    const id = await timedGame([ana, bo], "LIVE");
    await setUp(bo, id);
    await move(ana, id);
    answers.push(keenAnswer(id, (await see(ana, id)).prompt));
  }
  await pass(5 * MINUTE - 1);
  clock.skip(1);
  const sent = answers.map((input, at) => ana.with({}, nodes[at % nodes.length]).send(ACT, { input }));
  for (const node of nodes) node.server.services.hub.hear("work");
  const results = await Promise.all(sent);
  await table.settled();
  for (const [at, { gameId, promptId }] of answers.entries()) {
    const isLate = Boolean(results[at].errors);
    if (isLate) expect(refusalOf(results[at]).code).toBe("STALE_PROMPT");
    const stored = (await table.answers(gameId)).filter(
      (row) => row.seat === 0 && promptId.endsWith(`.${row.promptId}`),
    );
    expect(stored).toMatchObject([{ source: isLate ? "bot" : "person" }]);
    expect((await seatOf(bo, gameId, 0)).cover).toBe(isLate ? "TIMEOUT" : null);
  }
}

test("a move that races a deadline either stands or is refused", () => raceDeadlines([site]));

test.runIf(postgresUrl)("two nodes warn once, fire once, and share the nudge's limit", async () => {
  const [ana, bo] = players;
  const other = await new Site({ now: clock.now, cardSet: defaultSet }).start(site.database);
  try {
    await raceDeadlines([site, other]);
    const id = await atMoment("DAY");
    const slow = await timedGame([ana, bo], "DAY");
    const nudge = `mutation { nudge(gameId: "${slow}", seat: 0) { id } }`;
    const nudges = await Promise.all([site, other].map((node) => bo.with({}, node).send(nudge)));
    expect(nudges.flatMap(({ errors = [] }) => errors)).toMatchObject([{ extensions: { code: "RATE_LIMITED" } }]);
    for (const time of [8 * HOUR, 16 * HOUR]) {
      await Promise.all([pass(time), other.server.services.hub.hear("work")]);
      if (time === 8 * HOUR) {
        expect((await table.answers(id)).filter(({ source }) => source === "timeout")).toHaveLength(1);
      }
    }
    expect(await told(ana, slow)).toEqual(["YOUR_TURN", "NUDGED", "TIME_LOW"]);
  } finally {
    await other.server.close();
  }
  expect(other.errors).toEqual([]);
});
