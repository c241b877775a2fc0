import { readFileSync } from "node:fs";
import { getIntrospectionQuery, isEnumType, isIntrospectionType, parse, validate } from "graphql";
import { expect, test } from "vitest";
import { WATCH } from "../testing/games";
import { readDocument } from "./armor";
import { printedSchema, schema } from "./schema";

test("server/schema.graphql is up to date (npm run schema prints it)", () => {
  expect(readFileSync("server/schema.graphql", "utf8")).toBe(printedSchema());
});

test("every type, field and enum value is documented", () => {
  const members = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => [type, ...(isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {}))]);
  expect(members.length).toBeGreaterThan(300);
  expect(members.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

// Scripts outside this project rely on these names.
const CORE = `
  fragment Whole on Game {
    id status version inviteCode round winner { index }
    seats { index name isYou isBot }
    prompt { id text min max options { id label } }
    log(first: 5, after: "") { nodes { text } pageInfo { hasNextPage endCursor } }
  }
  query Read($id: ID!, $status: GameStatus, $first: Int, $after: String) {
    me { id name }
    game(id: $id) { ...Whole }
    myGames(status: $status, first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }
    open: myGames(status: OPEN) { nodes { id } }
    playing: myGames(status: PLAYING) { nodes { id } }
    finished: myGames(status: FINISHED) { nodes { id } }
    cancelled: myGames(status: CANCELLED) { nodes { id } }
    notifications { id text game { id } }
  }
  mutation Write($id: ID!, $text: String!, $seats: Int!, $bots: Int, $ids: [ID!]!) {
    signUp(input: { name: $text, email: $text, password: $text }) { id }
    deleteAccount(password: $text)
    createGame(input: { seats: $seats, bots: $bots }) { ...Whole }
    joinGame(code: $text) { ...Whole }
    startGame(gameId: $id) { ...Whole }
    act(input: { gameId: $id, promptId: $id, optionIds: $ids }) { ...Whole }
  }
  subscription Watch($id: ID!) { gameChanged(gameId: $id) { ...Whole } }
  subscription Hear { notified { id text game { ...Whole } } }`;

test("operations that use every core field are valid", () => {
  expect(validate(schema, parse(CORE))).toEqual([]);
});

test.each([CORE, WATCH, getIntrospectionQuery()])("the limits let an honest document through (%#)", (source) => {
  expect(readDocument(source)).toHaveProperty("definitions");
});
