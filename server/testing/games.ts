import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { eventually, PASSWORD, type Visitor } from "./visitor";

const SEAT = "index name isYou isBot botLevel isHost outcome";
const PARTS = "text parts { text card seat keyword die }";
const TOTAL = "value shares { card amount }";
const FIGHTER = "seat card combat die";
const CHANCES = "win draw lose death";
const ODDS = `odds {
  stake ${CHANCES} unknown contests { stat own against ownDie againstDie rival } helps { card ${CHANCES} unknown }
}`;
const FACTS = `
  seat otherSeats card area die fate isCrisis check { speed die total over passed odds }
  fight { attacker { ${FIGHTER} total } defender { ${FIGHTER} total } result margin isDeadly odds { ${CHANCES} } }`;

export const LOG_AND_TABLE = `
  log(last: 20) { nodes { index type round isOrder ${PARTS} ${FACTS} } pageInfo { startCursor endCursor } }
  table {
    round phase order turn finalMission crisisRound resolving
    parties {
      seat area characters { card exhausted nullified } combat { ${TOTAL} } speed { ${TOTAL} }
      handSize handLimit hand candidates secretMissionCount secretMissions missions { card stepsDone completed }
      organization faction resting lostTurn
    }
    areas { card guardian { faceUp card } traps { owner payer card } }
    deckSizes { character legend area advantage encounter }
    discards { character area advantage encounter }
    decks { character legend area advantage encounter mission final }
    fight { attacker { ${FIGHTER} } defender { ${FIGHTER} } }
  }`;

/** Everything that a game shows, but for its ids and times. */
export const VIEW = `
  status version seatCount round isYourTurn cardSetId
  seats { ${SEAT} } waitingOn { index } winner { index }
  prompt {
    id kind ${PARTS} lapse { text } min max defaultOptionIds card
    question { text } why { text } unplayable { card ability reason text } missing { kind seat text } ${ODDS}
    options {
      id label kind card inPlay area seat encounterChance ${ODDS}
      preview { question { text } note { text } warnings { text } action }
    }
    offer { from to givenAdvantages givenCharacters askedCharacters askedAdvantages }
  }
  goal { kind ${PARTS} mission area ${ODDS} }
  ${LOG_AND_TABLE}`;

const BRIEF = `id status version inviteCode seatCount isYourTurn seats { ${SEAT} } prompt { id kind min options { id kind } }`;

export const GAME = `query($id: ID!) { game(id: $id) { id inviteCode ${VIEW} } }`;
export const CREATE = `mutation($input: CreateGameInput!) { createGame(input: $input) { ${BRIEF} } }`;
export const JOIN = `mutation($code: String!) { joinGame(code: $code) { ${BRIEF} } }`;
export const START = `mutation($id: ID!) { startGame(gameId: $id) { ${BRIEF} } }`;
export const ACT = `mutation($input: ActInput!) { act(input: $input) { ${BRIEF} } }`;
export const WATCH = `subscription($id: ID!) { gameChanged(gameId: $id) { id inviteCode ${VIEW} } }`;
export const INBOX = "{ notifications { id kind text game { id } } }";

export const look = (player: Visitor, id: string) => player.get(GAME, { id });
export const glance = (player: Visitor, id: string) =>
  player.get(`query($id: ID!) { game(id: $id) { ${BRIEF} } }`, { id });
export const deleteAccount = (player: Visitor, password = PASSWORD) =>
  player.send("mutation($password: String!) { deleteAccount(password: $password) }", { password });

type GameInput = { seats?: number; bots?: number; botLevel?: string; cardSetId?: string; start?: boolean };

export async function openGame([host, ...guests]: Visitor[], input: GameInput = {}) {
  const game = await host.get(CREATE, { input: { seats: 1 + guests.length + (input.bots ?? 0), ...input } });
  for (const guest of guests) await guest.get(JOIN, { code: game.inviteCode });
  return { id: game.id as string, code: game.inviteCode as string };
}

export async function startedGame(players: Visitor[], bots = 0): Promise<string> {
  const { id } = await openGame(players, { bots });
  await players[0].get(START, { id });
  return id;
}

const BOTS_MS = 20;
const KEEN = ["REVEAL", "ATTEMPT", "EXPLORE", "MOVE", "PASS"];

/** The answer of a player who heads straight for the end of the game. */
export function keenAnswer(gameId: string, prompt) {
  const liked = KEEN.flatMap((kind) => prompt.options.filter((option) => option.kind === kind));
  const picks = [...new Set([...liked, ...prompt.options])].slice(0, Math.max(prompt.min, 1));
  return { gameId, promptId: prompt.id, optionIds: picks.map((option) => option.id) };
}

/** Waits for the player's next prompt, answers it, and returns the answer. */
export async function move(player: Visitor, id: string) {
  const prompt = await eventually(async () => (await glance(player, id)).prompt ?? expect.fail("No prompt yet"));
  const input = keenAnswer(id, prompt);
  await player.get(ACT, { input });
  return input;
}

/** Each player answers in turn until `stop` holds for one's game, or the game is over. Returns that game. */
export async function playUntil(players: Visitor[], id: string, stop = (_game) => false, choose = keenAnswer) {
  for (let isIdle = false; ; ) {
    // Asking without a break would keep the database from the bots.
    if (isIdle) await sleep(BOTS_MS);
    isIdle = true;
    for (const player of players) {
      let game = await glance(player, id);
      if (game.prompt) isIdle = false;
      while (game.prompt && !stop(game)) game = await player.get(ACT, { input: choose(id, game.prompt) });
      if (game.status !== "PLAYING" || stop(game)) return game;
    }
  }
}
