import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules";
import { cancelGame, createGame, joinGame, leaveGame, removePlayer, renewInvite, startGame } from "../../games/lobby";
import { type GameView, viewGame } from "../../games/view";
import type { Services } from "../../services";
import { builder } from "../builder";
import { type Context, viewerId } from "../context";
import { GameType } from "./game";

const CreateGameInput = builder.inputType("CreateGameInput", {
  description: "A private game with no clock, which stays open until its host starts it.",
  fields: (t) => ({
    seats: t.int({ description: `${MIN_PLAYERS} to ${MAX_PLAYERS}, with the host and any bots.` }),
    bots: t.int({ required: false, description: "How many of the seats bots take. None unless given." }),
  }),
});

/** Makes a change as the viewer, and shows them the game afterwards. */
async function change<Rest extends unknown[]>(
  context: Context,
  operation: (services: Services, userId: string, ...rest: Rest) => Promise<string>,
  ...rest: Rest
): Promise<GameView> {
  const userId = viewerId(context);
  return viewGame(context, userId, await operation(context.services, userId, ...rest));
}

builder.mutationFields((t) => ({
  createGame: t.field({
    description: "Opens a lobby, with the viewer as its host.",
    type: GameType,
    args: { input: t.arg({ type: CreateGameInput }) },
    resolve: (_root, { input }, context) => change(context, createGame, input.seats, input.bots ?? 0),
  }),
  joinGame: t.field({
    description: "Takes a seat by invite code. For someone already seated it only returns the game.",
    type: GameType,
    args: { code: t.arg.string() },
    resolve: (_root, { code }, context) => change(context, joinGame, code),
  }),
  leaveGame: t.boolean({
    description: "Gives up a seat in an open game. If the host leaves, the next person hosts.",
    args: { gameId: t.arg.id() },
    async resolve(_root, { gameId }, context) {
      await leaveGame(context.services, viewerId(context), gameId);
      return true;
    },
  }),
  removePlayer: t.field({
    description: "For the host of an open game: empties the seat of a person or a bot.",
    type: GameType,
    args: { gameId: t.arg.id(), seat: t.arg.int() },
    resolve: (_root, { gameId, seat }, context) => change(context, removePlayer, gameId, seat),
  }),
  renewInvite: t.field({
    description: "For the host of an open game: makes a new invite code, and the old one stops working.",
    type: GameType,
    args: { gameId: t.arg.id() },
    resolve: (_root, { gameId }, context) => change(context, renewInvite, gameId),
  }),
  cancelGame: t.field({
    description: "For the host of an open game: calls it off.",
    type: GameType,
    args: { gameId: t.arg.id() },
    resolve: (_root, { gameId }, context) => change(context, cancelGame, gameId),
  }),
  startGame: t.field({
    description: "For the host of an open game with at least two players: drops the empty seats, and deals.",
    type: GameType,
    args: { gameId: t.arg.id() },
    resolve: (_root, { gameId }, context) => change(context, startGame, gameId),
  }),
}));
