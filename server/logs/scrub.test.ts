import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createLogger } from "../logger";
import { scrub } from "./scrub";
import { forTerminal } from "./terminal";

const thrownBy = (work) => {
  try {
    work();
  } catch (error) {
    return error.message;
  }
};

test.each([
  ["550 5.1.1 <ana.lin+x@example.org>: no such user", "ana.lin"],
  ["550 美玲@例子.台灣 is unknown", "美玲"],
  ["POST https://discord.com/api/webhooks/1/short failed", "discord"],
  ["connect to postgres://anima:hunter2@db/anima", "hunter2"],
  ["Could not render /watch/abc/replay?seat=1", "abc"],
  ["Could not render /reset-password/abc", "abc"],
  [`No deck for the seed ${"5e".repeat(32)}`, "5e5e"],
  ["authorization: Bearer short", "short"],
  ["bad eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0", "eyJ"],
  ['invalid input syntax for type uuid: "a sword"', "sword"],
  ['value "99999999999" is out of range for type integer', "999"],
  ["Could not save: Failed query: update x\nparams: sword,\nshield", "shield"],
  [thrownBy(() => JSON.parse('{"hand":[sword]}')), "sword"],
  [`${"x ".repeat(495)}ana.lin@example.org`, "ana.lin"],
])("%s loses its secret", (text, secret) => {
  expect(text).toContain(secret);
  expect(scrub(text)).not.toContain(secret);
});

test.each([
  `Game ${randomUUID()} is saved in format 9`,
  'duplicate key value violates unique constraint "inputs_game_id_seat_prompt_id_unique"',
  "Cannot find module '/srv/node_modules/@node-rs/argon2' imported from file:///srv/dist/server.js",
  "connect ECONNREFUSED 127.0.0.1:5432",
])("%s is kept", (text) => {
  expect(scrub(text)).toBe(text);
});

test("an error gives its place and its causes, and none of its other fields", () => {
  const lines = [];
  const cause = Object.assign(new Error("550 ana@example.org"), { code: "EENVELOPE", rejected: ["ana@example.org"] });
  const err = new Error("Not sent\n    at ana@example.org", { cause });
  cause.cause = err;
  createLogger({ write: (line) => lines.push(line) }).error({ err }, "Failed");
  expect(lines[0]).not.toContain("ana@");
  expect(JSON.parse(lines[0]).err).toMatchObject({
    stack: expect.stringContaining("scrub.test.ts"),
    cause: { message: "550 [hidden]", code: "EENVELOPE" },
  });
});

test("a terminal gets words, and a stack only for an error", () => {
  const lines = [];
  const logger = createLogger(forTerminal({ write: (line) => lines.push(line) }));
  logger.warn({ err: new Error("No answer"), seats: [1] }, "A mail could not be sent");
  logger.error({ err: new Error("Broken") }, "Due work failed");
  expect(lines[0]).toMatch(/^\d\d:\d\d:\d\d warn: A mail could not be sent seats=\[1\]\n {2}No answer\n$/);
  expect(lines[1]).toMatch(/error: Due work failed\n {2}Broken\n {4}at /);
});
