import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules";
import {
  addBot,
  cancelGame,
  createGame,
  joinGame,
  leaveGame,
  removePlayer,
  renewInvite,
  startGame,
} from "../../games/lobby";
import { builder } from "../builder";
import { viewerId } from "../context";
import { change } from "./change";
import { SpeedType } from "./clock-presets";
import { GameType } from "./game";
import { BotLevelType } from "./seat";

const CreateGameInput = builder.inputType("CreateGameInput", {
  description: "A private game.",
  fields: (t) => ({
    seats: t.int({ description: `${MIN_PLAYERS} to ${MAX_PLAYERS}, with the host and any bots.` }),
    bots: t.int({ required: false, description: "How many of the seats bots take. None unless given." }),
    botLevel: t.field({ type: BotLevelType, required: false, description: "Of those bots. NORMAL unless given." }),
    cardSetId: t.id({ required: false, description: "One that `cardSets` offers. The default set unless given." }),
    clock: t.field({ type: SpeedType, required: false, description: "One of `clocks`. NONE unless given." }),
    start: t.boolean({ required: false, description: "Deals at once. Bots must then take all the other seats." }),
  }),
});

builder.mutationFields((t) => ({
  createGame: t.field({
    description: "Makes a game with the viewer as its host. Without `start`, it is open until they start it.",
    type: GameType,
    args: { input: t.arg({ type: CreateGameInput }) },
    resolve: (_root, { input }, context) =>
      change(context, createGame, {
        seatCount: input.seats,
        bots: input.bots ?? 0,
        botLevel: input.botLevel ?? "normal",
        cardSetId: input.cardSetId ?? context.services.cardSets.defaultId,
        speed: input.clock ?? "none",
        start: input.start ?? false,
      }),
  }),
  addBot: t.field({
    description:
      "For the host of an open game: puts a bot in the first empty seat, a NORMAL one unless told otherwise.",
    type: GameType,
    args: { gameId: t.arg.id(), level: t.arg({ type: BotLevelType, required: false }) },
    resolve: (_root, { gameId, level }, context) => change(context, addBot, gameId, level ?? "normal"),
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
