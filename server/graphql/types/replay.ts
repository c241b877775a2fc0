import type { GraphQLResolveInfo } from "graphql";
import type { Moment, RoundStart } from "../../../rules/record/moments";
import { READS_PER_REQUEST } from "../../limits";
import { LINES_PAGE, MOMENTS_PAGE } from "../../replay/limits";
import type { ReplayView } from "../../replay/view";
import { builder } from "../builder";
import { countRead } from "../reads";
import { GameType } from "./game";
import { LogEntryType } from "./log";
import { WatchedGameType } from "./spectator";
import { TableType } from "./table";

function counted(replay: ReplayView, info: GraphQLResolveInfo): ReplayView {
  countRead("replay", info);
  return replay;
}

const MomentType = builder.objectRef<Moment>("ReplayMoment").implement({
  description: "The game just after one of its events.",
  fields: (t) => ({
    number: t.exposeInt("number", { description: "How many events there have been. It is the same for every viewer." }),
    table: t.expose("table", { type: TableType, description: "As it stood then, with the replay's knowledge." }),
  }),
});

const RoundType = builder.objectRef<RoundStart>("ReplayRound").implement({
  description: "Where a round begins in a replay.",
  fields: (t) => ({
    round: t.exposeInt("round", { description: "From 1. Set-up is all that comes before." }),
    moment: t.exposeInt("moment", { description: "Its first moment." }),
  }),
});

const ReplayType = builder.objectRef<ReplayView>("Replay").implement({
  description:
    "A game's past, one moment for each event. One request may ask for `rounds`, `momentOfLine`, `moments` and `log` " +
    `${READS_PER_REQUEST} times in all.`,
  fields: (t) => ({
    length: t.exposeInt("length", { description: "The number of its last moment. The first is 1." }),
    canChooseKnowledge: t.exposeBoolean("canChooseKnowledge", {
      description: "Whether the viewer may ask for another seat's knowledge, or for everything.",
    }),
    rounds: t.field({
      description: "The rounds that have begun, in order.",
      type: [RoundType],
      resolve: (replay, _args, _context, info) => counted(replay, info).rounds(),
    }),
    momentOfLine: t.int({
      description: "The moment of a line of the viewer's own log. Null if there is no such line.",
      nullable: true,
      args: { index: t.arg.int({ description: "The line's `index`." }) },
      resolve: (replay, { index }, _context, info) => counted(replay, info).momentOfLine(index),
    }),
    moments: t.field({
      description: "Consecutive moments, with their tables.",
      type: [MomentType],
      args: {
        from: t.arg.int({ description: "The first, from 1 to `length`." }),
        first: t.arg.int({
          required: false,
          description: `How many: ${MOMENTS_PAGE.usual} unless told otherwise, and ${MOMENTS_PAGE.most} at most.`,
        }),
      },
      resolve: (replay, { from, ...page }, _context, info) => counted(replay, info).moments(from, page),
    }),
    log: t.field({
      description:
        "The lines of consecutive moments, oldest first, with the replay's knowledge. Lines on the viewer's own " +
        "orders are among them unless it is another seat's, and those on anyone else's orders never are.",
      type: [LogEntryType],
      args: {
        upTo: t.arg.int({ description: "The last moment, from 1 to `length`." }),
        last: t.arg.int({
          required: false,
          description: `How many moments: ${LINES_PAGE.usual} unless told otherwise, and ${LINES_PAGE.most} at most.`,
        }),
      },
      resolve: (replay, { upTo, ...page }, _context, info) => counted(replay, info).log(upTo, page),
    }),
  }),
});

builder.objectField(GameType, "replay", (t) =>
  t.field({
    description:
      "Its past, as the viewer knew it. Null before the start. Any other knowledge is FORBIDDEN unless it is finished.",
    type: ReplayType,
    nullable: true,
    args: {
      seat: t.arg.int({
        required: false,
        description: "Show what this seat knew, with its player as the log's “you”.",
      }),
      everything: t.arg.boolean({ required: false, description: "Show every secret, and the decks. Not with `seat`." }),
    },
    resolve: (game, knowledge) => game.replay().knowing(knowledge),
  }),
);

builder.objectField(WatchedGameType, "replay", (t) =>
  t.field({
    description: "Its past, with only what was public, even once it is over. Null before the start.",
    type: ReplayType,
    nullable: true,
    resolve: (game) => game.replay().knowing({}),
  }),
);
