import { buildSchema, parse, print } from "graphql";
import { expect, test } from "vitest";
import { NotificationsChanged } from "../../app/_notifications/use-notifications";
import { GameChanged } from "../../app/_table/live/documents";
import { createLogger } from "../logger";
import { Refusal } from "../refusal";
import { isCompilable, PUSHES_BEFORE_COMPILING, subscribe } from "./compiled";
import { documentOf } from "./documents";
import { formatError } from "./errors";

test("what the table follows is parsed once, and may be compiled", () => {
  for (const text of [GameChanged, NotificationsChanged].map((document) => print(document))) {
    expect(documentOf(text)).toBe(documentOf(text));
    expect(isCompilable(documentOf(text))).toBe(true);
  }
});

test("a document that is invalid, or very long, is not kept", () => {
  for (const text of ["{ nothing }", `{ me { id } } #${"x".repeat(30_000)}`]) {
    expect(documentOf(text)).not.toBe(documentOf(text));
  }
});

test.each([
  'subscription { a(b: "text") }',
  "subscription { a { b: c } }",
  "subscription($on: Boolean!) { a { b @skip(if: $on) } }",
  "subscription($n: Int = 1) { a(n: $n) }",
  "subscription($__proto__: Int) { a(n: $__proto__) }",
  "subscription A { a } subscription B { a }",
])("%s is never compiled", (text) => {
  expect(isCompilable(parse(text))).toBe(false);
});

test("compiled pushes give each subscriber what interpreted ones did, errors too", async () => {
  const schema = buildSchema(`
    type Query { unused: Int }
    enum Side { LEFT }
    type Tick { seen: String!, refused: Int, broken: Int }
    type Subscription { tick(side: Side!): Tick! }`);
  const executions = new Set();
  const isCompiled = [];
  Object.assign(schema.getSubscriptionType().getFields().tick, {
    async *subscribe() {
      for (;;) yield {};
    },
    resolve(_root, { side }, viewer, { variableValues }) {
      executions.add(variableValues);
      isCompiled.push(new Error().stack.includes("graphql-jit"));
      return { seen: `${viewer} ${side}` };
    },
  });
  const { refused, broken } = schema.getType("Tick").getFields();
  refused.resolve = () => Promise.reject(new Refusal("noSuchGame"));
  broken.resolve = () => Promise.reject(new Error("a secret"));
  const document = parse("subscription($side: Side!) { tick(side: $side) { seen refused broken } }");
  const logger = createLogger({ write() {} });

  for (const viewer of ["Ana", "Ben"]) {
    const pushes = await subscribe({ schema, document, contextValue: viewer, variableValues: { side: "LEFT" } });
    for (let count = 0; count < PUSHES_BEFORE_COMPILING; count++) {
      const { data, errors } = (await pushes.next()).value;
      expect(data).toEqual({ tick: { seen: `${viewer} LEFT`, refused: null, broken: null } });
      expect(errors.map((error) => formatError(error, logger))).toMatchObject([
        { path: ["tick", "refused"], extensions: { reason: "noSuchGame" } },
        { path: ["tick", "broken"], extensions: { reason: "internal" } },
      ]);
    }
    await pushes.return();
  }
  expect([isCompiled[0], isCompiled.at(-1)]).toEqual([false, true]);
  // `countRead` tells executions apart by this.
  expect(executions.size).toBe(2 * PUSHES_BEFORE_COMPILING);
});
