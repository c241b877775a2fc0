// When one of these fails, mend the code: the files are what hosts have on their disks.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { newDatabase } from "../../db/testing/database";
import { apply, CardSet, prompts, viewFor } from "../../rules";
import { chooseOptions, seededRandom } from "../../rules/bots";
import { setFile } from "../../rules/cards/schema/set";
import { defaultSet } from "../../rules/cards/sets";
import { restoreBackup } from "../backups/restore";
import { DAY } from "../clocks/limits";
import { parseExport } from "../exports/verify/read-export";
import { verifyGame } from "../exports/verify/verify-game";
import { stateOf } from "../games/game";
import { TestClock } from "../testing/clock";
import { playUntil, START } from "../testing/games";
import { Site } from "../testing/site";
import { Visitor } from "../testing/visitor";
import { askedIn } from "./testing/make-snapshots";
import { migrationHashes, RELEASED, releases } from "./testing/releases";

test("there is a release to check", () => expect(releases()).not.toEqual([]));

describe.each(releases())("what %s stored", (release) => {
  const read = (name: string) => JSON.parse(readFileSync(join(RELEASED, release, name), "utf8"));

  test("its migrations are unchanged, and come first", () => {
    const released = read("migrations.json");
    expect(migrationHashes().slice(0, released.length)).toEqual(released);
  });

  const { cardSet, snapshots } = read("snapshots.json");
  test.each(snapshots)("$name: the snapshot asks the same, and plays to the end", ({ asked, state: stored }) => {
    const set = new CardSet(setFile.parse(cardSet));
    const random = seededRandom(1);
    let state = stateOf({ format: stored.format, state: stored });
    expect(askedIn(set, state)).toEqual(asked);
    for (let answers = 0; state.phase !== "over" && answers < 20_000; answers++) {
      const [{ id: promptId, seat }] = prompts(set, state);
      const optionIds = chooseOptions(set, viewFor(set, state, seat), random, "easy");
      state = apply(set, state, { seat, promptId, optionIds }).state;
    }
    expect(state.phase).toBe("over");
  });

  describe("its backup, restored a month later", () => {
    const { at, people, token, lobby, running, finished } = read("site.json");
    const clock = new TestClock(at);
    // Its games were played with other cards, which must come from the backup.
    const site = new Site({ now: clock.now, cardSet: defaultSet });
    const players = people.map(() => new Visitor(site));

    beforeAll(async () => {
      const database = await newDatabase();
      await restoreBackup(database, join(RELEASED, release, "backup.jsonl.gz"));
      clock.skip(30 * DAY);
      await site.start(database);
      for (const [seat, { email, password }] of people.entries()) {
        expect((await players[seat].signIn(email, password)).status).toBe(200);
      }
      return async () => {
        await site.server.close();
        await database.drop();
        expect(site.errors).toEqual([]);
      };
    });

    test("takes its cookies and API tokens, and offers the host's set", async () => {
      const [{ email, cookies }] = people;
      const browser = Object.assign(new Visitor(site), { cookies: new Map(cookies) });
      expect(await browser.get("{ me { email } }")).toEqual({ email });
      const script = new Visitor(site, { authorization: `Bearer ${token}` });
      expect(await script.get("{ me { name } }")).toEqual({ name: "Ana" });
      expect((await site.server.services.cardSets.shelf()).offered.map(({ file }) => file)).toEqual([
        null,
        "農場.json",
      ]);
    });

    test("gives the same games, orders, chat, history and replays to the same queries", async () => {
      for (const [seat, { answers }] of people.entries()) {
        for (const { query, variables, data } of answers) {
          expect(await players[seat].send(query, variables)).toEqual({ data });
        }
      }
    });

    test("plays its running games to the end, and exports every game so that it passes the check", async () => {
      for (const id of running) expect((await playUntil(players, id)).status).toBe("FINISHED");
      for (const id of [...running, ...finished]) {
        const text = await players[0].get("query($id: ID!) { gameExport(gameId: $id) }", { id });
        expect(verifyGame(parseExport(JSON.parse(text))).filter(({ isOk }) => !isOk)).toEqual([]);
      }
      const { nodes } = await players[1].get("{ history { nodes { id } } }");
      expect(nodes.map(({ id }) => id).sort()).toEqual([...running, ...finished].sort());
      expect((await players[0].get(START, { id: lobby })).status).toBe("PLAYING");
    });
  });
});
