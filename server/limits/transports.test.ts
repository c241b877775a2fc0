// Each limit that an operation can meet, over HTTP and over the socket.
import { randomUUID } from "node:crypto";
import { getIntrospectionQuery } from "graphql";
import { describe, expect, test } from "vitest";
import { MESSAGE_MAX, MESSAGES_FROM_PLAYER } from "../chat/limits";
import { SIGN_UPS_FROM_ADDRESS } from "../guests/limits";
import { JOIN_AS_GUEST } from "../guests/testing/guest";
import { sceneForFile, VERIFY } from "../notifications/testing/scene";
import { CREATE, JOIN, openGame } from "../testing/games";
import { SIGN_UP } from "../testing/site";
import { eventually, PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { DOCUMENT, GAMES_PAGE, MAILS_FROM_ADDRESS, MUTATIONS, OPEN_GAMES, REQUEST_BYTES } from ".";
import { Wire } from "./testing/wire";

const scene = sceneForFile();
const { site } = scene;

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join(" ");
const chain = (length, type, twice) =>
  many(length, (at) => `fragment F${at} on ${type} { ${at + 1 < length ? twice(`...F${at + 1}`) : "__typename"} }`);
const logs = (games, lines, head = "") =>
  `query${head} { myGames${games} { nodes { log${lines} { nodes { text } } } } }`;
const BY_VARIABLES = logs("(first: $games)", "(last: $lines)", "($games: Int, $lines: Int = 1000)");
const RESET = "mutation($email: String!) { requestPasswordReset(email: $email) }";
const SAY = "mutation($id: ID!, $text: String!) { sendChatMessage(gameId: $id, text: $text) { number } }";
const on = (field, rest = "") => `mutation($id: ID!) { ${field}(gameId: $id${rest}) { id } }`;
const setKinds = (count) =>
  `mutation { setChannel(channel: PUSH, kinds: [${many(count, () => "NUDGED")}]) { isAnyOn } }`;
const newEmail = () => `${randomUUID()}@example.org`;

const TRANSPORTS = {
  HTTP: async (visitor) => (query, variables) => visitor.send(query, variables),
  "the socket": async (visitor) => {
    const wire = await Wire.open(visitor);
    return (query, variables) => wire.ask(query, variables);
  },
};

/** Runs one field as many times in few requests. */
async function repeat(ask, times, field) {
  for (let left = times; left > 0; left -= DOCUMENT.aliases) {
    const fields = many(Math.min(left, DOCUMENT.aliases), (at) => `a${at}: ${field()}`);
    expect((await ask(`mutation { ${fields} }`)).errors).toBeUndefined();
  }
}

describe.each(Object.entries(TRANSPORTS))("over %s", (_name, connect) => {
  test.each([
    ["tokens", "tooManyTokens", (n) => setKinds(n - 16), DOCUMENT.tokens],
    ["aliases", "tooManyAliases", (n) => `{ ${many(n, (at) => `a${at}: me { id }`)} }`, DOCUMENT.aliases],
    [
      "directives",
      "tooManyDirectives",
      (n) => `{ me { ${many(n, () => "id @skip(if: false)")} } }`,
      DOCUMENT.directives,
    ],
    // 100 games, each with its log and two fields a line.
    ["cost", "tooCostly", (n) => logs("(first: 100)", `(first: ${n})`), Math.floor((DOCUMENT.cost / 100 - 3) / 2)],
  ])("a document may have all its %s, and no more", async (_what, reason, make, most) => {
    const ask = await connect(await site.person("Ana"));
    expect((await ask(make(most))).errors).toBeUndefined();
    expect(refusalOf(await ask(make(most + 1)))).toEqual({ code: "BAD_USER_INPUT", reason });
  });

  const nested = (depth) => `${many(depth - 1, () => "me {")} id ${"}".repeat(depth - 1)}`;
  test.each([
    ["depth", "tooDeep", `{ ${nested(DOCUMENT.depth + 1)} }`],
    ["depth in a fragment", "tooDeep", `{ ...A me { ...A } } fragment A on Query { ${nested(DOCUMENT.depth)} }`],
    [
      "aliases in fragments",
      "tooManyAliases",
      `{ ...F0 } ${chain(7, "Query", (next) => `a: me { id } ${next} ${next}`)}`,
    ],
    ["fragments that multiply", "tooCostly", `{ __schema { ...F0 } } ${chain(60, "__Schema", (next) => next + next)}`],
    [
      "unused fragments that multiply",
      "tooCostly",
      `{ me { id } } fragment A on Query { __schema { ...F0 } } ${chain(60, "__Schema", (next) => next + next)}`,
    ],
    ["pages in variables", "tooCostly", BY_VARIABLES, { games: 100, lines: 1000 }],
    ["a page in a variable's default", "tooCostly", BY_VARIABLES, { games: 100 }],
    ["pages of the usual size", "tooCostly", `{ myGames { nodes { log { nodes { ${many(100, () => "text")} } } } } }`],
    ["a list with no pages", "tooCostly", "{ notifications { game { log(last: 1000) { nodes { text } } } } }"],
    [
      "the schema many times",
      "tooCostly",
      getIntrospectionQuery().replace(
        "__schema {",
        `${many(9, (at) => `a${at}: __schema { types { ...FullType } }`)} $&`,
      ),
    ],
  ])("a document with %s is refused as %s", async (_what, reason, query, variables = {}) => {
    const ask = await connect(new Visitor(site));
    expect(refusalOf(await ask(query, variables))).toEqual({ code: "BAD_USER_INPUT", reason });
  });

  test("small pages in variables are let through, and so is the standard introspection query", async () => {
    const ask = await connect(await site.person("Ana"));
    expect(await ask(BY_VARIABLES, { games: 100, lines: 5 })).toEqual({ data: { myGames: { nodes: [] } } });
    const everything = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true };
    expect((await ask(getIntrospectionQuery(everything))).data.__schema.queryType.name).toBe("Query");
  });

  /** For an allowance that is used up. Gives the message that `use` is refused with. */
  async function expectRate({ perMs }, reason, use) {
    const refused = await use();
    expect(refusalOf(refused)).toEqual({ code: "RATE_LIMITED", reason, retryAfter: perMs / 1000 });
    await scene.pass(perMs - 1000);
    expect(refusalOf(await use()).retryAfter).toBe(1);
    await scene.pass(1000);
    expect((await use()).errors).toBeUndefined();
    return refused.errors[0].message;
  }

  test("sign-ups from an address are limited, guests' too, but not a guest's retry", async () => {
    const { code } = await openGame([await site.person("Ana")], { seats: 5 });
    const ask = await connect(new Visitor(site, { "x-locale": "zh-Hant" }));
    const join = (retryKey?) => ask(JOIN_AS_GUEST, { input: { code, name: "Ben", retryKey } });
    await join("k".repeat(32));
    const signUp = () => `signUp(input: { name: "A", email: "${newEmail()}", password: "${PASSWORD}" }) { id }`;
    await repeat(ask, SIGN_UPS_FROM_ADDRESS.most - 1, signUp);
    expect(refusalOf(await join()).reason).toBe("tooManySignUps");
    expect((await join("k".repeat(32))).errors).toBeUndefined();
    await site.person("From elsewhere");
    const message = await expectRate(SIGN_UPS_FROM_ADDRESS, "tooManySignUps", () =>
      ask(SIGN_UP, { input: { name: "Cy", email: newEmail(), password: PASSWORD } }),
    );
    expect(message).toContain("請在 60 分鐘後再試");
  });

  test("mail from an address is limited, whoever it is for", async () => {
    const ask = await connect(await site.person("Ana"));
    await repeat(ask, MAILS_FROM_ADDRESS.most, () => `requestPasswordReset(email: "${newEmail()}")`);
    expect(refusalOf(await ask(VERIFY)).reason).toBe("tooManyMails");
    const message = await expectRate(MAILS_FROM_ADDRESS, "tooManyMails", () => ask(RESET, { email: newEmail() }));
    expect(message).toContain("Try again in 60 minutes.");
  });

  test("chat is limited in length and rate", async () => {
    const ana = await site.person("Ana");
    const [ask, { id }] = [await connect(ana), await openGame([ana], { seats: 2 })];
    expect(refusalOf(await ask(SAY, { id, text: "話".repeat(MESSAGE_MAX + 1) })).code).toBe("BAD_USER_INPUT");
    await repeat(ask, MESSAGES_FROM_PLAYER.most, () => `sendChatMessage(gameId: "${id}", text: "Hi") { number }`);
    await expectRate(MESSAGES_FROM_PLAYER, "tooManyMessages", () => ask(SAY, { id, text: "More" }));
  });

  test("moves are limited for each account, together with its other mutations", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    const [ask, act] = [await connect(ana), 'act(input: { gameId: "a", promptId: "b", optionIds: [] }) { id }'];
    const { gate } = site.server.services;
    const { id } = await ana.get("{ me { id } }");
    for (let sent = 3; sent < MUTATIONS.most; sent++) gate.countMutation(id);
    await repeat(ask, 2, () => "setLanguage(language: EN)");
    expect(refusalOf(await ask(`mutation { ${act} }`)).reason).toBe("noSuchGame");
    const { retryAfter, ...refusal } = refusalOf(await ask(`mutation { ${act} }`));
    expect(refusal).toEqual({ code: "RATE_LIMITED", reason: "tooManyMutations" });
    expect(retryAfter).toSatisfy((seconds) => seconds >= 1 && seconds <= MUTATIONS.perMs / 1000);
    expect((await ask("{ me { id } }")).errors).toBeUndefined();
    await ben.get("mutation { setLanguage(language: EN) }");
  });

  test("open games are limited by every way in, and pages are cut down", async () => {
    const [ana, ben] = await site.people("Ana", "Ben");
    const ask = await connect(ana);
    const over = [await scene.start([ana, ben]), await scene.start([ana, ben])];
    for (const id of over) for (const player of [ana, ben]) await player.get(on("resign"), { id });
    await ben.get(on("offerRematch"), { id: over[1] });
    const invite = await openGame([ben], { seats: 2 });
    await ben.get(
      `mutation { inviteOpponent(gameId: "${invite.id}", userId: "${(await ana.get("{ me { id } }")).id}") { name } }`,
    );
    const running = await scene.start([ana, ben]);
    await repeat(ask, OPEN_GAMES - 2, () => "createGame(input: { seats: 2 }) { id }");
    const last = await Promise.all([1, 2, 3].map(() => ask(CREATE, { input: { seats: 2 } })));
    expect(last.filter(({ errors }) => !errors)).toHaveLength(1);

    for (const [query, variables] of [
      [CREATE, { input: { seats: 2 } }],
      [CREATE, { input: { seats: 2, bots: 1, start: true } }],
      [JOIN, { code: invite.code }],
      [on("offerRematch"), { id: over[0] }],
      [on("offerRematch"), { id: over[1] }],
      [on("acceptRematch"), { id: over[1] }],
    ]) {
      expect(refusalOf(await ask(query, variables))).toEqual({ code: "CONFLICT", reason: "tooManyGames" });
    }
    const { myGames } = (await ask("{ myGames(first: 999) { nodes { id } pageInfo { hasNextPage } } }")).data;
    expect([myGames.nodes.length, myGames.pageInfo.hasNextPage]).toEqual([GAMES_PAGE.most, true]);

    await ana.get(on("resign"), { id: running });
    for (const _again of [1, 2]) expect((await ask(JOIN, { code: invite.code })).errors).toBeUndefined();
  });
});

test("a body and a message have the same largest size, and neither can be a batch", async () => {
  const visitor = new Visitor(site);
  const body = JSON.stringify({ query: "{ me { id } }" });
  expect((await visitor.post(body.padEnd(REQUEST_BYTES))).status).toBe(200);
  const refused = await visitor.post(body.padEnd(REQUEST_BYTES + 1));
  expect([refused.status, refusalOf(await refused.json()).reason]).toEqual([413, "requestTooLarge"]);
  const batch = await visitor.post(`[${body},${body}]`);
  expect([batch.status, refusalOf(await batch.json()).code]).toEqual([400, "BAD_USER_INPUT"]);

  const message = `{"type":"subscribe","id":"1","payload":${body}}`;
  const [wire, batched] = [await Wire.open(visitor), await Wire.open(visitor)];
  wire.socket.send(message.padEnd(REQUEST_BYTES));
  expect(await wire.first("1")).toEqual({ data: { me: null } });
  wire.socket.send(message.padEnd(REQUEST_BYTES + 1));
  batched.socket.send(`[${message}]`);
  await eventually(() => expect([wire.closeCode, batched.closeCode]).toEqual([1009, 4400]));
});

test.each([0, 1000])("a query sent by GET has the same cost, after %i other parameters", async (others) => {
  const search = new URLSearchParams({ query: BY_VARIABLES, variables: JSON.stringify({ games: 100 }) });
  const visitor = new Visitor(site, { "apollo-require-preflight": "1" });
  const response = await visitor.fetch(`/graphql?${"a&".repeat(others)}${search}`);
  expect(refusalOf(await response.json()).reason).toBe("tooCostly");
});
