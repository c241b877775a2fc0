import { viewListed } from "../../games/view";
import type { HistoryResult } from "../../history/filter";
import { OPPONENTS_OFFERED } from "../../history/limits";
import { listOpponents, type Player } from "../../history/opponents";
import { readHistory } from "../../history/page";
import { GAMES_PAGE } from "../../limits";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { GameType } from "./game";
import { connectionOf } from "./page";

export const PlayerType = builder.objectRef<Player>("Player").implement({
  description: "A person with an account.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For `profile`, and for the `opponentId` of a history's filter." }),
    name: t.exposeString("name", { description: "As it is today. It need not be unique." }),
  }),
});

const HistoryResultType = enumOf<HistoryResult>("HistoryResult", "How a game ended for the viewer.", {
  won: "They won.",
  lost: "Another seat won, everybody lost, or they resigned, even if the game was later cancelled.",
  everybodyLost: "It finished with no winner.",
  cancelled: "It was cancelled after its start.",
});

const HistoryFilterInput = builder.inputType("HistoryFilter", {
  description: "A game must match every part that is given.",
  fields: (t) => ({
    result: t.field({ type: HistoryResultType, required: false, description: "Without it, those won or lost." }),
    opponentId: t.id({ required: false, description: "Somebody who had a seat. A deleted account matches nothing." }),
    seatCount: t.int({ required: false, description: "How many played, bots included." }),
    from: t.string({ required: false, description: "The first day on which it may have ended, such as 2027-01-31." }),
    to: t.string({ required: false, description: "The last such day, which is included." }),
    timeZone: t.string({
      required: false,
      description: "The IANA zone of those days. Without it the account's is used, or else UTC.",
    }),
  }),
});

const HistoryConnection = connectionOf("HistoryConnection", "A page of games, the last to end first.", GameType);

builder.queryFields((t) => ({
  history: t.field({
    description:
      "The viewer's games that are over, the last to end first. " +
      `A page holds ${GAMES_PAGE.usual} unless told otherwise, and ${GAMES_PAGE.most} at most.`,
    type: HistoryConnection,
    args: {
      filter: t.arg({ type: HistoryFilterInput, required: false, description: "Give the same one for every page." }),
      first: t.arg.int({ required: false, description: "How many, going back in time." }),
      after: t.arg.string({ required: false, description: "A page's `endCursor`, for older games." }),
      last: t.arg.int({ required: false, description: "How many, going forward in time. They keep their order." }),
      before: t.arg.string({ required: false, description: "A page's `startCursor`, for newer games." }),
    },
    async resolve(_root, { filter, ...page }, context) {
      const userId = viewerId(context);
      const { nodes, pageInfo } = await readHistory(context.services.db, userId, filter ?? {}, page);
      return { pageInfo, nodes: viewListed(context, userId, nodes) };
    },
  }),
  historyOpponents: t.field({
    description: `The last ${OPPONENTS_OFFERED} people in the viewer's history, latest first, without deleted accounts.`,
    type: [PlayerType],
    resolve: (_root, _args, context) => listOpponents(context.services.db, viewerId(context)),
  }),
}));
