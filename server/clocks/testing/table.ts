import { eq } from "drizzle-orm";
import { afterEach, beforeAll, beforeEach } from "vitest";
import { dueWork, games, inputs, notifications, users } from "../../../db/schema";
import { TestClock, workDone } from "../../testing/clock";
import { openGame, START } from "../../testing/games";
import { siteForFile } from "../../testing/site";
import { refusalOf, type Visitor } from "../../testing/visitor";
import { DAY } from "../limits";

/** All that a game shows of time and of who plays. */
export const TIMES = `
  status version round isYourTurn dueAt isPaused pausedAt isUnattended winner { index } waitingOn { index }
  proposal { id kind by agreed awaited isYours needsYourVote closesAt }
  seats { isBot outcome timeZone isAsleep bankSeconds dueAt isResponding cover coveredAt nudgeAt handOverAt }`;
const SHOWN = `${TIMES} prompt { id kind min defaultOptionIds options { id kind } }`;

export const see = (player: Visitor, id: string) =>
  player.get(`query($id: ID!) { game(id: $id) { ${SHOWN} } }`, { id });

const mutation = (name: string, rest: string) => `mutation($id: ID!) { ${name}(gameId: $id ${rest}) { ${SHOWN} } }`;
/** Runs a mutation on a game. `rest` is its other arguments. */
export const does = (player: Visitor, name: string, id: string, rest = "") => player.get(mutation(name, rest), { id });
export const refused = async (player: Visitor, name: string, id: string, rest = "") =>
  refusalOf(await player.send(mutation(name, rest), { id }));

export const SLEEP = "mutation($input: SleepHoursInput!) { setSleepHours(input: $input) { timeZone from to } }";
export const sleeps = (player: Visitor, timeZone: string, fromHour = 23, toHour = 8) =>
  player.get(SLEEP, { input: { timeZone, from: fromHour * 60, to: toHour * 60 } });

export async function timedGame(players: Visitor[], clock: string, bots = 0): Promise<string> {
  const { id } = await openGame(players, { clock, bots } as object);
  await players[0].get(START, { id });
  return id;
}

/** A site whose time stands still. Each test starts at noon UTC, with no game running and nobody's zone known. */
export function tableForFile(options = {}) {
  const clock = new TestClock();
  const site = siteForFile({ ...options, now: clock.now });
  const table = {
    site,
    clock,
    players: [] as Visitor[],
    pass: (ms: number) => clock.pass(site.server.services, ms),
    settled: () => workDone(site.server.services),
    /** As the API writes it. */
    in: (ms: number) => new Date(clock.now().getTime() + ms).toISOString(),
    async downFor(ms: number) {
      await site.server.close();
      clock.skip(ms);
      await site.start();
    },
    /** The kinds of all that a player has been told of a game, oldest first. An inbox shows a wait's news as one. */
    async told(player: Visitor, id: string) {
      const { id: userId } = await player.get("{ me { id } }");
      const rows = await site.db
        .select()
        .from(notifications)
        .where(eq(notifications.gameId, id))
        .orderBy(notifications.position);
      return rows.filter((row) => row.userId === userId).map(({ kind }) => kind);
    },
    answers: (id: string) => site.db.select().from(inputs).where(eq(inputs.gameId, id)).orderBy(inputs.position),
  };
  beforeAll(async () => void table.players.push(...(await site.people("Ana", "Bo", "Cy"))));
  beforeEach(() => table.pass(DAY - ((clock.now().getTime() - DAY / 2) % DAY)));
  afterEach(async () => {
    await site.db.update(games).set({ status: "CANCELLED" });
    await site.db.delete(dueWork);
    await site.db.update(users).set({ timeZone: null, sleepFrom: 1380, sleepTo: 480 });
  });
  return table;
}
