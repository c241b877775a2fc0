import { expect } from "vitest";
import { apply, type CardSet, createGame, foldTable, logFor, prompts, tableFor } from "../../../rules";
import { eventFor } from "../../../rules/record/record";
import { apiPromptId } from "../../games/prompt-ids";
import type { Node } from "./node";
import type { Stored } from "./stored";
import type { Table } from "./table";

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Plays the stored inputs again from the seed. The snapshot, the record and the waits must be what that gives. */
function expectWhole(set: CardSet, stored: Stored): void {
  let { state, happenings } = createGame(set, { players: stored.state.parties.length, seed: stored.state.seed });
  for (const input of stored.inputs) {
    const applied = apply(set, state, input);
    if (!applied.ok) expect.fail(`The stored input ${JSON.stringify(input)} is refused: ${applied.refusal}`);
    state = applied.state;
    happenings = [...happenings, ...applied.happenings];
  }
  expect(stored.state).toEqual(asJson(state));
  expect(foldTable(stored.entries, "everything")).toEqual(asJson(tableFor(set, state, "everything")));
  const events = happenings.map((happening) => eventFor(happening, "everything"));
  expect(logFor(stored.entries, "everything").map(({ event }) => event)).toEqual(asJson(events));
  expect(stored.logLength).toBe(events.length);
  const asked = prompts(set, state).map(({ seat }) => seat);
  expect(stored.waitingSeats).toEqual(asked.sort());
  expect(stored.status).toBe(state.phase === "over" ? "FINISHED" : "PLAYING");
}

/**
 * Every acknowledged move is stored once, after all that were acknowledged before it was sent. A move that was lost and
 * made again has been acknowledged twice, which fails too. Once the game is over, no other move of a person is stored.
 */
export async function audit(node: Node, table: Table): Promise<Stored> {
  const [acknowledged, isOver] = [[...table.acknowledged], table.isOver];
  const stored = await node.stored(table.id);
  expectWhole(node.cardSet, stored);

  const describe = ({ promptId, optionIds }) => `${promptId}: ${optionIds}`;
  const kept = stored.inputs
    .filter(({ source }) => source === "person")
    .map((input) => describe({ ...input, promptId: apiPromptId(table.id, input.promptId) }));
  const promised = acknowledged.map(describe);
  expect(kept.filter((move) => isOver || promised.includes(move)).sort()).toEqual(promised.toSorted());

  const inOrder = kept.flatMap((move) => acknowledged[promised.indexOf(move)] ?? []);
  const overtaken = inOrder.filter((move, at) => inOrder.slice(0, at).some(({ sent }) => sent > move.answered));
  expect(overtaken).toEqual([]);
  return stored;
}

export async function finishAndAudit(node: Node, ...tables: Table[]): Promise<Stored[]> {
  await Promise.all(tables.map((table) => table.finish()));
  return Promise.all(tables.map((table) => audit(node, table)));
}
