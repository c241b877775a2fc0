import { LOG_PAGE } from "../../limits";
import { customSetName } from "../../sets/card-sets";
import { setSpectatorLink } from "../../spectators/link";
import { followWatchedGame, type SpectatorView, watchGame } from "../../spectators/view";
import { builder } from "../builder";
import { change } from "./change";
import { ClockType } from "./clock-presets";
import { GameStatusType, GameType } from "./game";
import { LogConnection } from "./log";
import { SeatType } from "./seat";
import { TableType } from "./table";

export const WatchedGameType = builder.objectRef<SpectatorView>("WatchedGame").implement({
  description: "A game as a spectator may know it: only what is public, even once it is over.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes. It opens `game` to the game's players alone." }),
    version: t.exposeInt("version", { description: "Rises when, and only when, the public view changes." }),
    isPlayer: t.exposeBoolean("isPlayer", {
      description: "Whether the viewer has a seat in it. They are shown no more here than anyone else.",
    }),
    status: t.field({ type: GameStatusType, description: "How far it has got.", resolve: ({ facts }) => facts.status }),
    seatCount: t.int({
      description: "Seats at the table, empty ones included.",
      resolve: ({ facts }) => facts.seatCount,
    }),
    seats: t.field({
      type: [SeatType],
      description: "The seats that are taken, by index. None is the viewer's.",
      resolve: ({ facts }) => facts.seats,
    }),
    round: t.int({
      nullable: true,
      description: "Null before the start, and 0 during set-up.",
      resolve: ({ facts }) => facts.round,
    }),
    waitingOn: t.field({
      type: [SeatType],
      description: "Who the game openly waits on. Empty while it waits for responses, which are private.",
      resolve: ({ facts }) => facts.waitingOn,
    }),
    winner: t.field({
      type: SeatType,
      nullable: true,
      description: "Null unless it finished with one.",
      resolve: ({ facts }) => facts.winner,
    }),
    table: t.field({
      type: TableType,
      nullable: true,
      description: "Null until the game starts. It never shows a hand, an untried mission, a trap's face or a deck.",
      resolve: (game) => game.table(),
    }),
    log: t.field({
      type: LogConnection,
      description: `The public lines, paged like \`Game.log\`: ${LOG_PAGE.usual} unless told otherwise, ${LOG_PAGE.most} at most.`,
      args: {
        first: t.arg.int({ required: false, description: "How many lines, from the start or from `after`." }),
        after: t.arg.string({ required: false, description: "A page's `endCursor`." }),
        last: t.arg.int({ required: false, description: "How many lines, back from the end or from `before`." }),
        before: t.arg.string({ required: false, description: "A page's `startCursor`." }),
      },
      resolve: (game, page) => game.log(page),
    }),
    logLength: t.int({ description: "How many lines the public log has.", resolve: ({ facts }) => facts.logLength }),
    cardSetId: t.id({
      description: "For `cardSet`, which needs no sign-in either.",
      resolve: ({ facts }) => facts.cardSetId,
    }),
    customSetName: t.string({
      nullable: true,
      description: "The title of the game's card set. Null if that is the site's default set.",
      resolve: ({ facts }, _args, { services, locale }) => customSetName(services, facts.cardSetId, locale),
    }),
    clock: t.field({
      type: ClockType,
      description: "As chosen at its creation.",
      resolve: ({ facts }) => ({ clock: facts.clock }),
    }),
    isPaused: t.boolean({ description: "Whether the players have paused it.", resolve: ({ facts }) => facts.isPaused }),
    isUnattended: t.boolean({
      description: "Whether every person's seat is covered. The game then stands still until one of them is back.",
      resolve: ({ facts }) => facts.isUnattended,
    }),
    serverTime: t.field({
      type: "DateTime",
      description: "The time of this reply, to count down by on a device whose clock is off. It raises no version.",
      resolve: (_game, _args, { services }) => services.now(),
    }),
    startedAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When the cards were dealt.",
      resolve: ({ facts }) => facts.startedAt,
    }),
    endedAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When it finished or was cancelled.",
      resolve: ({ facts }) => facts.endedAt,
    }),
  }),
});

builder.objectFields(GameType, (t) => ({
  spectatorCode: t.string({
    nullable: true,
    description: "For `watchedGame`, and the page /watch/CODE. Null while the spectator link is off.",
    resolve: ({ spectatorLink }) => spectatorLink.code,
  }),
  spectatorUrl: t.string({
    nullable: true,
    description: "That page at the site's `PUBLIC_URL`. Null if that is not set, or the link is off.",
    resolve: ({ spectatorLink: { code } }, _args, { services: { config } }) =>
      code && config.publicUrl ? `${config.publicUrl}/watch/${code}` : null,
  }),
  canSetSpectatorLink: t.boolean({
    description: "Whether the viewer is its host or, once the host's account is deleted, the first person left.",
    resolve: ({ spectatorLink }) => spectatorLink.canChange,
  }),
}));

const CODE = { description: "A game's `spectatorCode`." };

builder.queryField("watchedGame", (t) =>
  t.field({
    description: "The game behind a spectator link. Needs no sign-in. A code that is off or made up is NOT_FOUND.",
    type: WatchedGameType,
    nullable: true,
    args: { code: t.arg.string(CODE) },
    resolve: (_root, { code }, context) => watchGame(context, context.user?.id, code),
  }),
);

builder.mutationField("setSpectatorLink", (t) =>
  t.field({
    description:
      "For the host, before, during or after a game. Off kills the link for good, and on again makes a different one. " +
      "Asking for what already holds changes nothing.",
    type: GameType,
    args: {
      gameId: t.arg.id({ description: "One of the viewer's games." }),
      on: t.arg.boolean({ description: "Whether anyone who holds the link may watch." }),
    },
    resolve: (_root, { gameId, on }, context) => change(context, setSpectatorLink, gameId, on),
  }),
);

builder.subscriptionField("watchedGameChanged", (t) =>
  t.field({
    description:
      "The public view, then the newest whenever it changes. Needs no sign-in. Ends with NOT_FOUND once the link is off.",
    type: WatchedGameType,
    args: { code: t.arg.string(CODE) },
    subscribe: (_root, { code }, context) => followWatchedGame(context, context.user?.id, code),
    resolve: (game) => game,
  }),
);
