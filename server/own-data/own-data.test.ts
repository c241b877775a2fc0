import { eq, getTableColumns, getTableName, sql } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { chatMessages, games, users } from "../../db/schema";
import { ERASED } from "../accounts/delete-account";
import { HOUR } from "../clocks/limits";
import { documented } from "../exports/testing/docs";
import { verifyGame } from "../exports/verify/verify-game";
import { guestAt } from "../guests/testing/guest";
import { idOf } from "../history/testing/endings";
import { PRESENCE, sceneForFile } from "../notifications/testing/scene";
import { stateIn } from "../orders/testing/orders";
import { deleteAccount, glance, move, openGame, playUntil, START, startedGame } from "../testing/games";
import { eventually, refusalOf, Visitor } from "../testing/visitor";
import { PROFILE, SETTINGS } from "./account";
import { ownData } from "./download";
import { DOWNLOADS, ROWS_AT_ONCE } from "./limits";
import { LISTS } from "./lists";

const scene = sceneForFile();
const { site } = scene;
const SAY = "mutation($id: ID!, $text: String!) { sendChatMessage(gameId: $id, text: $text) { number } }";
const download = async (player: Visitor) => (await player.fetch("/download/account")).json();
const rowsOf = async (query) => (await site.db.execute(query)).rows;

/** Every table that has a foreign key to an account. */
async function tablesOfUsers(): Promise<string[]> {
  const found = await rowsOf(sql`
    select distinct conrelid::regclass::text as name from pg_constraint where confrelid = 'users'::regclass`);
  return found.map(({ name }) => name).sort();
}

/** Every table with this text anywhere in a row. */
async function tablesHolding(text: string): Promise<string[]> {
  const holding = [];
  for (const { tablename } of await rowsOf(sql`select tablename from pg_tables where schemaname = 'public'`)) {
    const query = sql`select from ${sql.identifier(tablename)} as held where strpos(held::text, ${text}) > 0 limit 1`;
    if ((await site.db.execute(query)).rowCount) holding.push(tablename);
  }
  return holding.sort();
}

let ana: Visitor;
let bo: Visitor;
let anaId: string;
const ids: Record<string, string> = {};
const secrets: string[] = [];
let script: Visitor;

/** Ana has a row in every table that an account can have one in. */
beforeAll(async () => {
  [ana, bo] = await site.people("Anastasia", "Bo");
  anaId = await idOf(ana);
  await scene.withMail(ana);
  const { subscription } = await scene.withPush(ana);
  const { secret } = await ana.get('mutation { createApiToken(name: "my bot") { secret } }');
  script = new Visitor(site, { authorization: `Bearer ${secret}` });
  const { token } = await ana.get("mutation { createContinueLink { token } }");
  await ana.get('mutation { setSleepHours(input: { timeZone: "Asia/Taipei", from: 1320, to: 420 }) { timeZone } }');

  ids.finished = await startedGame([ana, bo]);
  const url = `${scene.pushService.origin}/hook-secret`;
  await ana.get("mutation($id: ID!, $url: String) { setTableWebhook(gameId: $id, url: $url) { id } }", {
    id: ids.finished,
    url,
  });
  await site.db.execute(sql`insert into webhook_mentions values (${ids.finished}, ${anaId}, '1234')`);
  await playUntil([ana, bo], ids.finished);
  await ana.get(SAY, { id: ids.finished, text: "Good game" });
  await bo.get(SAY, { id: ids.finished, text: "Only Bo said this" });
  await ana.get("mutation($id: ID!) { markChatRead(gameId: $id, upTo: 2) { __typename } }", { id: ids.finished });

  site.seed = "7".repeat(64);
  for (const name of ["cancelled", "running"]) {
    scene.clock.skip(1);
    ids[name] = await startedGame([ana, bo]);
    await move(ana, ids[name]);
    await move(bo, ids[name]);
  }
  for (const player of [ana, bo])
    await player.get("mutation($id: ID!) { resign(gameId: $id) { id } }", { id: ids.cancelled });
  await ana.get(PRESENCE, { id: ids.running, isHere: false });
  scene.clock.skip(1);
  ids.rematch = (await ana.get("mutation($id: ID!) { offerRematch(gameId: $id) { id } }", { id: ids.finished })).id;
  const lobby = await openGame([bo], { seats: 2 });
  await bo.get("mutation($id: ID!, $anaId: ID!) { inviteOpponent(gameId: $id, userId: $anaId) { __typename } }", {
    ...lobby,
    anaId,
  });

  const hashes = await rowsOf(sql`
    select password_hash as secret from users union select secret_hash from api_tokens
    union select token_hash from account_links union select id::text from sign_ins union select invite_code from games`);
  secrets.push(
    secret,
    token,
    url,
    site.seed,
    bo.email,
    ...Object.values(subscription),
    ...hashes.map((row) => row.secret),
  );
});

describe("downloading one's data", () => {
  const LEFT_OUT = {
    history_entries: "an index of the games, which are in the file",
    history_opponents: "likewise",
    invitations: "invite codes, which still open a table",
  };

  test("every table and column about an account is in the file, or left out on purpose", async () => {
    const listed = Object.values(LISTS).map(({ owner }) => getTableName(owner.table));
    expect([...listed, "seats", "message_settings", ...Object.keys(LEFT_OUT)].sort()).toEqual(await tablesOfUsers());
    const shown = Object.values({ ...PROFILE, ...SETTINGS });
    const unshown = Object.entries(getTableColumns(users)).filter(([, column]) => !shown.includes(column));
    expect(unshown.map(([name]) => name)).toEqual(["passwordHash", "disabledAt", "deletedAt"]);
  });

  test("it has the account, as documented, and no secret or other person's words", async () => {
    const file = await download(ana);
    expect(file).toMatchObject({
      format: "anima-table/account",
      version: 1,
      profile: { id: anaId, name: "Anastasia", email: ana.email },
      settings: { timeZone: "Asia/Taipei", sleepFrom: 22 * 60 },
      apiTokens: [{ name: "my bot" }],
      chatMessages: [{ gameId: ids.finished, text: "Good game" }],
    });
    expect(file.destinations.map(({ address }) => address).sort()).toEqual(
      [ana.email, new URL(scene.pushService.origin).host].sort(),
    );
    expect(Object.keys(LISTS).filter((name) => file[name].length === 0)).toEqual([]);
    for (const secret of [...secrets, "Only Bo said this"]) expect(JSON.stringify(file)).not.toContain(secret);

    expect(documented("An account's file")).toEqual(Object.keys(file));
    const parts = [file.profile, file.settings, ...Object.keys(LISTS).map((name) => file[name][0]), file.games[0]];
    expect(documented("An account's file", 1)).toEqual(parts.flatMap(Object.keys));
  });

  test("an API token cannot have it", async () => {
    const response = await script.fetch("/download/account");
    expect([response.status, refusalOf(await response.json()).reason]).toEqual([403, "browserOnly"]);
  });

  test("a finished game is its export, and any other only what the seat knows", async () => {
    const { games: own } = await download(ana);
    expect(own.map(({ id }) => id)).toEqual(Object.values(ids));
    const [finished, cancelled, running, open] = own;
    expect(finished.export).toEqual(await (await ana.fetch(`/download/games/${ids.finished}`)).json());
    expect(verifyGame(finished.export).every(({ isOk }) => isOk)).toBe(true);
    expect(open).toMatchObject({ status: "OPEN", known: null, export: null });
    for (const { id, known, export: exported } of [cancelled, running]) {
      const { parties } = await stateIn(site, id);
      expect(exported).toBeNull();
      expect(Object.keys(known)).toEqual(["table", "log", "moves"]);
      expect(known.table).toMatchObject({ secrets: [{ hand: parties[0].hand }, null], hidden: null });
      expect(known.moves.map(({ seat }) => seat)).toEqual(known.moves.map(() => 0));
      expect(known.log.slice(0, 2)).toEqual([
        {
          round: 0,
          event: { type: "dealt", seat: 0, missions: parties[0].secretMissions, advantages: expect.any(Array) },
        },
        { round: 0, event: { type: "dealt", seat: 1, missions: null, advantages: null } },
      ]);
    }
  });

  test("a rival's sealed answer changes nothing in it", async () => {
    const [cy, di] = await site.people("Cy", "Di");
    const id = await startedGame([cy, di]);
    const before = await download(cy);
    while ((await glance(di, id)).prompt) await move(di, id);
    expect(await download(cy)).toEqual(before);
  });

  test("long lists come whole and in order, and are read only as they are taken", async () => {
    const cy = await site.person("Cy");
    const [authorId, count, createdAt] = [await idOf(cy), 2 * ROWS_AT_ONCE + 1, scene.clock.now()];
    const numbers = Array.from({ length: count }, (_, at) => at + 1);
    const { id: gameId } = await openGame([cy], { seats: 2 });
    await site.db
      .insert(chatMessages)
      .values(numbers.map((number) => ({ gameId, number, authorId, text: "…", createdAt })));
    const later = [];
    for (const _ of [1, 2]) {
      scene.clock.skip(1);
      later.push((await openGame([cy], { seats: 2 })).id);
    }
    expect((await download(cy)).chatMessages.map(({ number }) => number)).toEqual(numbers);

    let text = "";
    for await (const piece of ownData(site.server.services, authorId, "en")) {
      text += piece;
      if (piece.includes(later[0]))
        await site.db.update(games).set({ status: "CANCELLED" }).where(eq(games.id, later[1]));
    }
    expect(JSON.parse(text).games.map(({ status }) => status)).toEqual(["OPEN", "OPEN", "CANCELLED"]);
  });

  test("it needs a sign-in, and is rate-limited", async () => {
    expect((await new Visitor(site).fetch("/download/account")).status).toBe(401);
    const cy = (await site.person("Cy")).with({ "x-locale": "zh-Hant" });
    expect((await cy.fetch("/download/account", { method: "HEAD" })).status).toBe(200);
    for (let n = 0; n < DOWNLOADS.most; n++) expect((await download(cy)).games).toEqual([]);
    const refused = await cy.fetch("/download/account");
    expect([refused.status, (await refused.json()).errors[0].message]).toEqual([
      429,
      expect.stringContaining("一小時"),
    ]);
    await scene.pass(HOUR);
    expect((await download(cy)).games).toEqual([]);
  });

  test("a fault halfway breaks the download, rather than ending a shorter file", async () => {
    const cy = await site.person("Cy");
    const { id } = await openGame([cy], { seats: 2 });
    await site.db.update(games).set({ status: "FINISHED" }).where(eq(games.id, id));
    await expect(cy.fetch("/download/account").then((response) => response.text())).rejects.toThrow(TypeError);
    await eventually(() => expect(site.errors).toEqual([expect.stringContaining("A download failed")]));
    site.errors.length = 0;
  });
});

describe("deleting an account", () => {
  const KEPT = {
    history_entries: "the other players' history and scores",
    history_opponents: "likewise",
    rematches: "who proposed a game that others may be playing",
    seats: "the other players' games",
    users: "an empty row, for those to point to",
  };

  test("every column of the account is erased, or kept on purpose", () => {
    const kept = Object.keys(getTableColumns(users)).filter((name) => !(name in ERASED));
    expect(kept).toEqual(["id", "createdAt", "disabledAt", "deletedAt"]);
  });

  test("it leaves nothing of the player but an id, and the others keep everything", async () => {
    expect(await tablesHolding(anaId)).toEqual(expect.arrayContaining(await tablesOfUsers()));
    const KEEPS = `query($id: ID!) { game(id: $id) {
      status winner { index } summary { __typename } replay { __typename } log(first: 1000) { nodes { type } } } }`;
    const look = () => Promise.all([bo.get(KEEPS, { id: ids.finished }), bo.get("{ history { nodes { id } } }")]);
    const before = await look();
    expect(JSON.stringify(before)).toContain(ids.finished);
    const socket = script.connect();
    const feed = socket.subscribe("subscription { notificationsChanged { id } }");
    await eventually(() => expect(feed.values).not.toEqual([]));

    expect(refusalOf(await deleteAccount(script)).code).toBe("FORBIDDEN");
    expect(refusalOf(await deleteAccount(ana, "")).reason).toBe("wrongPassword");
    expect((await deleteAccount(ana)).data).toEqual({ deleteAccount: true });

    // Bo's inbox may name Ana as the cause of some news, by id.
    const isBos = sql`delete from notifications where user_id <> ${anaId}`;
    await site.db.execute(isBos);
    expect(await tablesHolding(anaId)).toEqual(Object.keys(KEPT));
    for (const text of ["Anastasia", ana.email, "Good game", "my bot", "hook-secret", "Asia/Taipei"]) {
      expect(await tablesHolding(text)).toEqual([]);
    }
    await eventually(() => expect(socket.closeCode).toBe(4403));
    for (const visitor of [ana, script]) expect((await visitor.fetch("/download/account")).status).toBe(401);

    expect(await look()).toEqual(before);
    const exported = await (await bo.fetch(`/download/games/${ids.finished}`)).json();
    expect(exported.seats[0]).toMatchObject({ kind: "deleted", name: "Deleted player 1", playerId: null });
    expect(verifyGame(exported).every(({ isOk }) => isOk)).toBe(true);
    expect((await glance(bo, ids.running)).seats[0]).toMatchObject({ isBot: true, name: "Deleted player 1" });
  });

  test("a guest needs no password", async () => {
    const game = await openGame([bo], { seats: 2 });
    const guest = await guestAt(site, game.code);
    await bo.get(START, game);
    expect((await download(guest)).profile).toMatchObject({ name: "Ben", email: null });
    expect((await deleteAccount(guest, "")).data).toEqual({ deleteAccount: true });
    expect(await guest.get("{ me { id } }")).toBeNull();
    expect((await glance(bo, game.id)).seats[1]).toMatchObject({ isBot: true, name: "Deleted player 2" });
  });
});
