import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, records } from "../../db/schema";
import type { Player } from "../support/player";
import { PLAYERS, type Row } from "./record";

const ROWS_AT_ONCE = 500;
/** As many as the replay's page asks for, with the lines of 40 more. */
const PAGE = 20;

const TOTAL = "value shares { card amount }";
const FIGHTER = "seat card combat die";
const JUMP = `query($id: ID!, $from: Int!, $upTo: Int!) { game(id: $id) { replay(everything: true) {
  moments(from: $from, first: ${PAGE}) { number table {
    round phase order turn finalMission crisisRound resolving
    parties {
      seat area handSize handLimit hand secretMissionCount secretMissions organization faction resting lostTurn
      characters { card exhausted nullified } combat { ${TOTAL} } speed { ${TOTAL} } missions { card stepsDone completed }
    }
    areas { card guardian { card } traps { owner card } }
    deckSizes { character legend area advantage encounter } discards { character area advantage encounter }
    decks { character legend area advantage encounter mission final }
    fight { attacker { ${FIGHTER} } defender { ${FIGHTER} } }
  } }
  log(upTo: $upTo, last: ${PAGE + 40}) { index moment type round text parts { text card seat keyword die } seat card area die }
} } }`;
const OUTLINE = `query($id: ID!, $line: Int!) {
  game(id: $id) { replay { length rounds { round moment } momentOfLine(index: $line) } }
}`;

export interface Stored {
  id: string;
  length: number;
}

/** Opens a lobby, and makes it a finished game with this record. */
export async function storeGame(db: Db, player: Player, rows: Row[]): Promise<Stored> {
  const create = `mutation { game: createGame(input: { seats: ${PLAYERS}, bots: ${PLAYERS - 1} }) { id } }`;
  const { id } = (await player.ask<{ game: { id: string } }, object>(create, {})).game;
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    await db.insert(records).values(rows.slice(at, at + ROWS_AT_ONCE).map((row) => ({ ...row, gameId: id })));
  }
  const [length, now] = [rows.at(-1)?.logEnd ?? 0, new Date()];
  await db
    .update(games)
    .set({ status: "FINISHED", logLength: length, startedAt: now, endedAt: now })
    .where(eq(games.id, id));
  return { id, length };
}

/** What is timed, by name. `run` counts the runs, which move each jump along so that it meets every part of a round. */
export function requestsFor(player: Player, { id, length }: Stored): Record<string, (run: number) => Promise<unknown>> {
  const spread = Math.min(100, Math.floor(length / 2) - PAGE);
  async function jump(from: number): Promise<void> {
    type Jumped = { game: { replay: { moments: { number: number }[] } } };
    const { moments } = (await player.ask<Jumped, object>(JUMP, { id, from, upTo: from + PAGE - 1 })).game.replay;
    if (moments.length !== PAGE || moments[0]?.number !== from) throw new Error(`The jump to ${from} went elsewhere.`);
  }
  return {
    early: (run) => jump(1 + ((run * 7) % spread)),
    late: (run) => jump(length - PAGE + 1 - ((run * 7) % spread)),
    outline: (run) => player.ask(OUTLINE, { id, line: run }),
  };
}
