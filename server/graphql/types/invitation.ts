import { invite, type Opponent, pastOpponents } from "../../invitations/invitations";
import { INVITATIONS_TO_OPPONENT, OPPONENTS_LISTED } from "../../invitations/limits";
import { builder } from "../builder";
import { viewerId } from "../context";

const OpponentType = builder.objectRef<Opponent>("PastOpponent").implement({
  description: "A person with whom the viewer has started a game, as a guest for one open game.",
  fields: (t) => ({
    userId: t.exposeID("id", { description: "What `inviteOpponent` takes." }),
    name: t.exposeString("name", { description: "It need not be unique." }),
    lastPlayedAt: t.expose("lastPlayedAt", { type: "DateTime", description: "When their latest game together began." }),
    isInvited: t.exposeBoolean("isInvited", { description: "Whether they have been sent this game's current link." }),
    isSeated: t.exposeBoolean("isSeated", { description: "Whether they have a seat in this game." }),
  }),
});

builder.queryField("pastOpponents", (t) =>
  t.field({
    description: `Whom the viewer can invite: the ${OPPONENTS_LISTED} people they played with last, latest first.`,
    type: [OpponentType],
    args: { gameId: t.arg.id({ description: "One of the viewer's games." }) },
    resolve: (_root, { gameId }, context) => pastOpponents(context.services, viewerId(context), gameId),
  }),
);

builder.mutationField("inviteOpponent", (t) =>
  t.field({
    description: `For anyone seated in an open game: sends a past opponent its link as a notification. Doing it again changes nothing. One person can be invited to ${INVITATIONS_TO_OPPONENT.most} games a day.`,
    type: OpponentType,
    args: {
      gameId: t.arg.id({ description: "An open game with an empty seat." }),
      userId: t.arg.id({ description: "From `pastOpponents`." }),
    },
    resolve: (_root, { gameId, userId }, context) => invite(context.services, viewerId(context), gameId, userId),
  }),
);
