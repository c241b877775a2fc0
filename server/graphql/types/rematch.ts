import type { RematchAnswer } from "../../../db/schema";
import { releaseSeat } from "../../games/lobby";
import { acceptRematch, declineRematch, offerRematch } from "../../rematches/answer";
import { type AnswerView, followRematch, type OfferView, viewRematch } from "../../rematches/view";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { change } from "./change";
import { GameType } from "./game";

const PREVIOUS = { description: "The game that is over." };

const AnswerType = enumOf<RematchAnswer>("RematchAnswer", "Where somebody stands on a rematch.", {
  pending: "They have not answered. Their seat is held for as long as the rematch is open.",
  accepted: "They have a seat.",
  declined: "They said no, or left its lobby. They can still accept while there is room.",
  released: "Its host freed their seat. Only the invite link lets them in.",
});

const PlayerType = builder.objectRef<AnswerView>("RematchPlayer").implement({
  description: "A person of the previous game, who was asked to its rematch or proposed it.",
  fields: (t) => ({
    playerId: t.exposeID("userId", { description: "Their account, as in `Seat.playerId`." }),
    name: t.exposeString("name", { description: "It need not be unique." }),
    isYou: t.exposeBoolean("isYou", { description: "Whether it is the viewer." }),
    answer: t.expose("answer", { type: AnswerType, description: "Where they stand." }),
  }),
});

const RematchType = builder.objectRef<OfferView>("Rematch").implement({
  description: "The game that follows another with the same settings, as that one's players may know it.",
  fields: (t) => ({
    gameId: t.exposeID("gameId", { nullable: true, description: "The new game. Null unless the viewer sits in it." }),
    proposerName: t.exposeString("proposerName", { description: "Who offered it." }),
    hasStarted: t.exposeBoolean("hasStarted", { description: "Whether its cards have been dealt." }),
    players: t.expose("answers", { type: [PlayerType], description: "By name." }),
    myAnswer: t.expose("myAnswer", { type: AnswerType, description: "Where the viewer stands." }),
    canAccept: t.exposeBoolean("canAccept", { description: "Whether the viewer has no seat, and could take one." }),
  }),
});

builder.objectField(GameType, "rematchPlayers", (t) =>
  t.field({
    description: "If this game is a rematch and still open, the people of the previous one, by name. Otherwise empty.",
    type: [PlayerType],
    resolve: (game) => game.rematch().answers(),
  }),
);

builder.queryFields((t) => ({
  rematch: t.field({
    description: "The rematch of one of the viewer's games. Null if none was offered, or it was cancelled.",
    type: RematchType,
    nullable: true,
    args: { gameId: t.arg.id(PREVIOUS) },
    resolve: (_root, { gameId }, context) => viewRematch(context, viewerId(context), gameId),
  }),
}));

builder.mutationFields((t) => ({
  offerRematch: t.field({
    description:
      "For a player of a game that is over: opens a game with the same settings, holds seats in it for the others, and " +
      "returns it. It starts when all have accepted. If there is a rematch already, this accepts it.",
    type: GameType,
    args: { gameId: t.arg.id(PREVIOUS) },
    resolve: (_root, { gameId }, context) => change(context, offerRematch, gameId),
  }),
  acceptRematch: t.field({
    description: "Takes a seat in a game's rematch, and returns that. Doing it again changes nothing.",
    type: GameType,
    args: { gameId: t.arg.id(PREVIOUS) },
    resolve: (_root, { gameId }, context) => change(context, acceptRematch, gameId),
  }),
  declineRematch: t.boolean({
    description: "Gives up the seat that a rematch holds for the viewer. If it holds none, nothing changes.",
    args: { gameId: t.arg.id(PREVIOUS) },
    async resolve(_root, { gameId }, context) {
      await declineRematch(context.services, viewerId(context), gameId);
      return true;
    },
  }),
  releaseSeat: t.field({
    description: "For the host of an open rematch: stops holding a seat, so that a bot or somebody else can take it.",
    type: GameType,
    args: {
      gameId: t.arg.id({ description: "The rematch itself." }),
      playerId: t.arg.id({ description: "One of its `rematchPlayers` whose answer is PENDING." }),
    },
    resolve: (_root, { gameId, playerId }, context) => change(context, releaseSeat, gameId, playerId),
  }),
}));

builder.subscriptionField("rematchChanged", (t) =>
  t.field({
    description: "What `rematch` gives, at once and whenever it changes.",
    type: RematchType,
    nullable: true,
    args: { gameId: t.arg.id(PREVIOUS) },
    subscribe: (_root, { gameId }, context) => followRematch(context, viewerId(context), gameId),
    resolve: ({ rematch }) => rematch,
  }),
);
