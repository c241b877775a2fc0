import type { GameStatus } from "../../../db/schema";
import { inGame } from "../../games/blame";
import { listGames } from "../../games/list";
import { act } from "../../games/play";
import { followGame } from "../../games/pushes";
import { type GameView, viewGame, viewListed, viewMoved } from "../../games/view";
import { GAMES_PAGE, LOG_PAGE } from "../../limits";
import { timeMove } from "../../metrics/measure";
import { customSetName } from "../../sets/card-sets";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { LogConnection } from "./log";
import { connectionOf } from "./page";
import { PromptType } from "./prompt";
import { SeatType } from "./seat";
import { TableType } from "./table";

export const GameStatusType = enumOf<GameStatus>("GameStatus", "How far a game has got.", {
  OPEN: "In its lobby, where people can join.",
  PLAYING: "Started, and not yet over.",
  FINISHED: "Played to its end.",
  CANCELLED: "Called off by its host, or left with no people.",
});

export const GameType = builder.objectRef<GameView>("Game").implement({
  description: "A game as the viewer may know it. Only its players can see it.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes." }),
    status: t.expose("status", { type: GameStatusType, description: "How far it has got." }),
    version: t.exposeInt("version", { description: "Rises when, and only when, this viewer's view changes." }),
    inviteCode: t.exposeString("inviteCode", {
      nullable: true,
      description: "For `joinGame`. Null unless it is open.",
    }),
    inviteUrl: t.string({
      nullable: true,
      description: "The invite page at the site's `PUBLIC_URL`. Null if that is not set, or the game is not open.",
      resolve: ({ inviteCode }, _args, { services: { config } }) =>
        inviteCode && config.publicUrl ? `${config.publicUrl}/join/${inviteCode}` : null,
    }),
    seatCount: t.exposeInt("seatCount", { description: "Seats at the table, empty ones included." }),
    seats: t.expose("seats", { type: [SeatType], description: "The seats that are taken, by index." }),
    round: t.exposeInt("round", { nullable: true, description: "Null before the start, and 0 during set-up." }),
    prompt: t.field({
      description: "The question that the viewer has to answer now, if there is one.",
      type: PromptType,
      nullable: true,
      resolve: (game) => game.prompt(),
    }),
    isYourTurn: t.exposeBoolean("isYourTurn", { description: "Whether the game waits on the viewer." }),
    waitingOn: t.expose("waitingOn", {
      description: "Who the game openly waits on. Empty while it waits for responses, which are private.",
      type: [SeatType],
    }),
    log: t.field({
      description:
        "Use first/after to page forward, or last/before to page back from the end. Nodes are oldest first either way. " +
        `A page holds ${LOG_PAGE.usual} lines unless told otherwise, and ${LOG_PAGE.most} at most.`,
      type: LogConnection,
      args: {
        first: t.arg.int({ required: false }),
        after: t.arg.string({ required: false }),
        last: t.arg.int({ required: false }),
        before: t.arg.string({ required: false }),
        onlyNew: t.arg.boolean({
          required: false,
          description:
            "In `gameChanged`, leaves out the lines that were there at the push before, unless `status` has changed. " +
            "Anywhere else it does nothing.",
        }),
      },
      resolve: (game, page) => game.log(page),
    }),
    winner: t.expose("winner", { type: SeatType, nullable: true, description: "Null unless it finished with one." }),
    table: t.field({
      description: "Null until the game starts.",
      type: TableType,
      nullable: true,
      resolve: (game) => game.table(),
    }),
    cardSetId: t.exposeID("cardSetId", { description: "The set that it is played with, from start to end." }),
    customSetName: t.string({
      nullable: true,
      description: "The title of the game's card set. Null if that is the site's default set.",
      resolve: ({ cardSetId }, _args, { services, locale }) => customSetName(services, cardSetId, locale),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When its lobby opened." }),
    startedAt: t.expose("startedAt", { type: "DateTime", nullable: true, description: "When the cards were dealt." }),
    endedAt: t.expose("endedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it finished or was cancelled.",
    }),
  }),
});

const GameConnection = connectionOf("GameConnection", "A page of games, newest first.", GameType);

const ActInput = builder.inputType("ActInput", {
  description: "An answer to a prompt.",
  fields: (t) => ({
    gameId: t.id({ description: "The game that asks." }),
    promptId: t.id({ description: "The id of the viewer's prompt." }),
    optionIds: t.idList({ description: "From `min` to `max` different options of that prompt." }),
  }),
});

builder.queryFields((t) => ({
  game: t.field({
    description: "One of the viewer's games. Any other id, real or not, is NOT_FOUND.",
    type: GameType,
    nullable: true,
    args: { id: t.arg.id() },
    resolve: (_root, { id }, context) => viewGame(context, viewerId(context), id),
  }),
  myGames: t.field({
    description: `The viewer's games, last created first: ${GAMES_PAGE.usual} unless told otherwise, ${GAMES_PAGE.most} at most.`,
    type: GameConnection,
    args: {
      status: t.arg({ type: GameStatusType, required: false }),
      first: t.arg.int({ required: false }),
      after: t.arg.string({ required: false }),
    },
    async resolve(_root, page, context) {
      const userId = viewerId(context);
      const { nodes, pageInfo } = await listGames(context.services.db, userId, page);
      return { nodes: viewListed(context, userId, nodes), pageInfo };
    },
  }),
}));

builder.mutationField("act", (t) =>
  t.field({
    description:
      "Answers a prompt. Sending an accepted answer again succeeds and changes nothing. " +
      "Otherwise a prompt that is closed, another player's or made up is STALE_PROMPT.",
    type: GameType,
    args: { input: t.arg({ type: ActInput }) },
    async resolve(_root, { input }, context) {
      const userId = viewerId(context);
      const moved = await timeMove(context.services, () =>
        inGame(input.gameId, () => act(context.services, userId, input)),
      );
      return viewMoved(context, userId, moved);
    },
  }),
);

builder.subscriptionField("gameChanged", (t) =>
  t.field({
    description:
      "The current view, then the newest whenever it changes. Ends with NOT_FOUND if the viewer loses their seat.",
    type: GameType,
    args: { gameId: t.arg.id() },
    subscribe: (_root, { gameId }, context) => followGame(context, viewerId(context), gameId),
    resolve: (game) => game,
  }),
);
