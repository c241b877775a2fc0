import { expect, test } from "vitest";
import { newDatabase } from "../../db/testing/database";
import { HOUR, MINUTE } from "../clocks/limits";
import { ACT, GAME, glance, keenAnswer, openGame, START, WATCH } from "../testing/games";
import { eventually, refusalOf } from "../testing/visitor";
import { FAILURES_TO_PARK } from "../work/queue";
import { finishAndAudit } from "./testing/audit";
import type { Bug } from "./testing/bugs";
import { KIND } from "./testing/databases";
import { forTest, LONG, Node } from "./testing/node";
import { signUp, Table } from "./testing/table";
import { workDone } from "./testing/work";

const HOME = `{
  myGames(status: PLAYING) {
    nodes {
      id status round seatCount isYourTurn dueAt isPaused needsPlan seats { index name isYou isBot isHost cover }
      proposal { needsYourVote } waitingOn { name } rematchPlayers { name answer }
    }
  }
  notifications { kind text game { id } }
}`;
const INTERNAL = { code: "INTERNAL_SERVER_ERROR" };

test(`a bug in one game leaves it as it was, is logged, rests, and stops no other, on ${KIND}`, LONG, async () => {
  const node = await new Node(await forTest(newDatabase())).start();
  const [ana, bo] = [await signUp(node, "Ana"), await signUp(node, "Bo")];
  const broken: string[] = [];
  for (const clock of ["NONE", "NONE", "DAY", "NONE", "NONE"]) {
    const { id } = await openGame([ana, bo], { clock });
    broken.push((await ana.get(START, { id })).id);
  }
  const [onMove, onBot, onTimeout, onView, onClock] = broken;
  const stored = () => Promise.all(broken.map((id) => node.stored(id)));
  const logged = (id: string) => node.errors.filter(({ gameId }) => gameId === id).map(({ err }) => err.message);
  const lastGood = await stored();
  const places: Bug["in"][] = ["answer", "answer", "rules", "view", "clock"];
  node.settings.TEST_BUGS = JSON.stringify(
    lastGood.map(({ state }, at) => ({ in: places[at], gameId: broken[at], state })),
  );
  // After downtime a start goes through every running game, to put its clocks right.
  node.settings.TEST_DOWN_MS = `${10 * MINUTE}`;
  await node.stop("SIGKILL");
  await node.start();
  await eventually(() => expect(logged(onClock)).toContain("A planted bug in the clock"));

  const before = await ana.get(GAME, { id: onMove });
  const input = keenAnswer(onMove, (await glance(ana, onMove)).prompt);
  for (const _try of [1, 2]) expect(refusalOf(await ana.send(ACT, { input }))).toMatchObject(INTERNAL);
  expect(await ana.get(GAME, { id: onMove })).toEqual(before);
  await eventually(() => expect(logged(onMove)).toEqual(Array(2).fill("A planted bug in the answer")));

  expect((await ana.send(GAME, { id: onView })).errors[0].extensions).toMatchObject(INTERNAL);
  const feed = ana.connect().subscribe(WATCH, { id: onView });
  await eventually(() => expect(feed.errors[0]?.extensions).toMatchObject(INTERNAL));
  await eventually(() => expect(logged(onView)).toContain("A planted bug in the view"));

  await bo.get("mutation($id: ID!) { coverMe(gameId: $id) { id } }", { id: onBot });
  let aheadMs = 31 * HOUR;
  for (let failures = 0; failures < FAILURES_TO_PARK; failures++) {
    aheadMs += MINUTE;
    await node.runAhead(aheadMs);
    await workDone(node, aheadMs);
  }
  const parked = await node.sql("select distinct game_id as id from due_work where parked_at is not null");
  expect(parked.map(({ id }) => id).sort()).toEqual([onBot, onTimeout].sort());

  const { data, errors } = await ana.send(HOME);
  expect([errors, data?.myGames.nodes.map(({ id }) => id)]).toEqual([undefined, [onView, onTimeout, onBot, onMove]]);
  const leftOut = () => node.errors.filter(({ gameId, msg }) => gameId === onClock && /left out/.test(msg));
  // Once for the list, and once for the inbox.
  await eventually(() => expect(leftOut()).toHaveLength(2));
  await node.runAhead(aheadMs + HOUR);
  await finishAndAudit(node, await Table.start([ana, bo], { bots: 1 }));
  const tries = (id: string) => node.errors.filter(({ gameId, msg }) => gameId === id && msg === "Due work failed");
  expect(tries(onBot)).toHaveLength(FAILURES_TO_PARK);
  // Both its seats have run out of time.
  expect(tries(onTimeout).length).toBeLessThanOrEqual(2 * FAILURES_TO_PARK);
  expect(new Set(logged(onBot))).toEqual(new Set(["A planted bug in the answer"]));
  expect(new Set(logged(onTimeout))).toEqual(new Set(["A planted bug in the rules"]));
  expect(node.errors.filter(({ gameId }) => !broken.includes(gameId))).toEqual([]);
  expect(await stored()).toEqual(lastGood);

  // The release that mends the bugs. The bot moves with nobody asking it to.
  node.settings.TEST_BUGS = "[]";
  await node.stop("SIGKILL");
  const faults = node.errors.length;
  await (await node.start()).runAhead(aheadMs + HOUR);
  await finishAndAudit(node, new Table(onMove, [ana, bo]), new Table(onBot, [ana]), new Table(onView, [ana, bo]));
  expect((await glance(ana, onTimeout)).seats).toMatchObject([{ isBot: true }, { isBot: true }]);
  expect(node.errors).toHaveLength(faults);
});
