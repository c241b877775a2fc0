import { once } from "node:events";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { defaultSet } from "../../rules/cards/sets";
import { GAME, look, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually, refusalOf, Visitor } from "../testing/visitor";

const site = siteForFile({
  cardSet: defaultSet,
  config: { publicUrl: "https://anima.example.org" },
  web: async () => ({
    handleRequest: async (request, response) => void response.end(`page ${request.url}`),
    handleUpgrade: (_request, socket) => socket.end("HTTP/1.1 418 Pages\r\n\r\n"),
    close: async () => {},
  }),
});
const visitor = new Visitor(site);

/** "open", or why not. */
async function upgrade(path, headers = {}) {
  const socket = new WebSocket(site.url.replace("http", "ws") + path, "graphql-transport-ws", { headers });
  const outcome = await once(socket, "open").then(() => "open", String);
  socket.terminate();
  return outcome;
}

describe("one port", () => {
  test("serves health and icons, and hands the rest to the web app", async () => {
    expect(await (await visitor.fetch("/healthz")).json()).toEqual({ status: "ok" });
    const icon = await visitor.fetch("/icons/owl.svg");
    expect(icon.headers.get("content-type")).toContain("image/svg+xml");
    expect(icon.headers.get("cache-control")).toContain("immutable");
    expect(await icon.text()).toMatch(/^<svg .*<path .*<\/svg>$/);
    for (const name of ["no-such-icon", "constructor", "..%2Fowl"]) {
      expect((await visitor.fetch(`/icons/${name}.svg`)).status).toBe(404);
    }
    expect(await (await visitor.fetch("/games/1")).text()).toBe("page /games/1");
    expect(await upgrade("/_next/hmr")).toContain("418");
    expect(process.env.ANIMA_GRAPHQL_URL).toBe(`${site.url}/graphql`);
  });

  test.each([
    [{}, true],
    [{ origin: "https://anima.example.org" }, true],
    [{ origin: "http://localhost:3000", host: "localhost:3000" }, true],
    [{ origin: "http://192.168.1.20:3000", host: "192.168.1.20:3000" }, true],
    [{ origin: "http://localhost:4000", host: "localhost:3000" }, false],
    [{ origin: "https://other.example" }, false],
    [{ origin: "null" }, false],
  ])("a socket with %o is let in: %s", async (headers, isLetIn) => {
    expect(await upgrade("/graphql", headers)).toContain(isLetIn ? "open" : "403");
  });

  test("a request from another site's page is refused", async () => {
    expect(refusalOf(await visitor.with({ origin: "https://other.example" }).send("{ me { id } }")).code).toBe(
      "FORBIDDEN",
    );
  });
});

describe("a faulty request", () => {
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join(" ");

  test.each([
    ["bad syntax", "{ me {", {}],
    ["a NUL byte", "{ \0 }", {}],
    ["an unknown field", "{ me { passwordHash } }", {}],
    ["a missing variable", GAME, {}],
    ["a variable of the wrong type", GAME, { id: { a: "x".repeat(20_000) } }],
    ["a null in a variable that has a default", 'query($id: ID = "a") { game(id: $id) { id } }', { id: null }],
    ["a null inside an input", "mutation($n: Int = 2) { createGame(input: { seats: $n }) { id } }", { n: null }],
    ["a skipped subscription", "subscription { notified @skip(if: true) { id } }", {}],
    ["a skipped fragment of a subscription", "subscription { ... @include(if: false) { notified { id } } }", {}],
    ["a number too large", "query($n: Int) { myGames(first: $n) { nodes { id } } }", { n: 2 ** 40 }],
    ["a fragment that spreads itself", "{ ...A } fragment A on Query { ...A }", {}],
    ["two operations and no name", "query A { me { id } } query B { me { id } }", {}],
    ["too many aliases", `{ ${many(31, (at) => `a${at}: me { id }`)} }`, {}],
    ["too many tokens", `{ me { ${many(3000, () => "id")} } }`, {}],
    ["deep nesting", `{ game(id: ${"[".repeat(20_000)}) { id } }`, {}],
    ["too high a cost", "{ myGames(first: 100) { nodes { log(first: 1000) { nodes { text } } } } }", {}],
  ])("with %s gets a coded error on HTTP and on the socket, which stays open", async (_fault, query, variables) => {
    expect(refusalOf(await visitor.send(query, variables)).code).toBe("BAD_USER_INPUT");
    const socket = visitor.connect();
    expect(refusalOf(await socket.run(query, variables)).code).toBe("BAD_USER_INPUT");
    expect(socket.closeCode).toBeUndefined();
  });

  test.each([
    ["{", 400],
    ["", 400],
    ["[]", 400],
    ['{"query":"subscription { notified { id } }"}', 400],
    ['{"query":7}', 400],
    [JSON.stringify({ query: " ".repeat(200_000) }), 413],
  ])("with a bad body gets a coded error (%#)", async (body, status) => {
    const response = await visitor.post(body);
    expect([response.status, refusalOf(await response.json()).code]).toEqual([status, "BAD_USER_INPUT"]);
  });

  test.each([
    ["GET", "callback/credentials", 404],
    ["POST", "_log", 404],
    ["GET", "error/%E4%B8%AD", 404],
    ["GET", "error?error=%0D%0A%E4%B8%AD", 400],
  ])("to %s /api/auth/%s gets a coded error", async (method, path, status) => {
    const response = await visitor.fetch(`/api/auth/${path}`, { method });
    expect([response.status, refusalOf(await response.json()).code]).toEqual([status, "BAD_USER_INPUT"]);
  });

  test("with too large a message loses its socket", async () => {
    const socket = visitor.connect();
    socket.subscribe(" ".repeat(200_000));
    await eventually(() => expect(socket.closeCode).toBe(1009));
  });
});

test("a page size that is too large is cut down, also when it is written in the document", async () => {
  const ana = await site.person("Ana");
  const id = await startedGame([ana], 1);
  const games = "{ myGames(first: 1000000) { nodes { id log(first: 1) { nodes { index } } } } }";
  expect((await ana.get(games)).nodes).toEqual([{ id, log: { nodes: [{ index: 0 }] } }]);
  const log = "query($id: ID!) { game(id: $id) { log(first: 2147483647) { pageInfo { hasNextPage } } } }";
  expect((await ana.connect().run(log, { id })).values).toEqual([{ log: { pageInfo: { hasNextPage: false } } }]);
});

describe("language", () => {
  const refused = async (headers) => (await visitor.with(headers).send("{ notifications { id } }")).errors[0].message;

  test("comes from the socket's parameters, then the cookie, then the browser", async () => {
    expect(await refused({})).toBe("Please sign in first.");
    expect(await refused({ "accept-language": "fr, en;q=0.5, zh-HK;q=0.8" })).toBe("請先登入。");
    expect(await refused({ "accept-language": "zh-TW", cookie: "locale=en" })).toBe("Please sign in first.");
    const socket = visitor.with({ cookie: "locale=en" }).connect({ locale: "zh-Hant" });
    expect((await socket.run("subscription { notified { id } }")).errors[0].message).toBe("請先登入。");
  });

  test("is used for bots' names, prompts, options and the log", async () => {
    const ana = await site.person("Ana");
    const id = await startedGame([ana], 1);
    for (const language of ["en", "zh-TW"]) {
      const { seats, prompt, log } = await look(ana.with({ "accept-language": language }), id);
      const texts = [seats[1].name, prompt.text, prompt.options[0].label, log.nodes[0].text];
      expect(texts.map((text) => /\p{Script=Han}/u.test(text))).toEqual(Array(4).fill(language === "zh-TW"));
    }
  });
});

test("the card set is typed, needs no sign-in, and is found by its hash alone", async () => {
  const CARDS = `query($id: ID) { cardSet(id: $id) { id name cards {
    __typename id kind name flavour icon lines { text parts { text } }
    ... on CharacterCard { might: combat speed skills }
    ... on AdvantageCard { type timing form copies }
    ... on EncounterCard { level combat creatureKind copies }
    ... on AreaCard { level hue areaKinds trade dieTable { from to encounters special } rewards { advantages recruit mission special } }
    ... on MissionCard { steps { areas } crisis } } } }`;
  const set = await visitor.get(CARDS);
  expect(set.cards.map(({ id, kind }) => [id, kind])).toEqual(
    defaultSet.cards.map(({ id, kind }) => [id, kind.toUpperCase()]),
  );
  expect(set.cards.flatMap(({ steps = [] }) => steps).filter(({ areas }) => areas.length === 0)).toEqual([]);
  expect(await visitor.get(CARDS, { id: set.id })).toEqual(set);
  for (const id of ["0".repeat(64), "\0"]) expect(refusalOf(await visitor.send(CARDS, { id })).code).toBe("NOT_FOUND");
});
