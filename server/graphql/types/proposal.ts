import type { Proposal } from "../../../db/schema";
import { resumeGame } from "../../clocks/pause";
import { propose, vote, withdrawProposal } from "../../clocks/proposals";
import type { ProposalView } from "../../clocks/view";
import { builder, enumOf } from "../builder";
import { change } from "./change";
import { GameType } from "./game";

const KindType = enumOf<Proposal["kind"]>("ProposalKind", "What the players can agree on.", {
  pause: "Stop the game until any player resumes it. If nobody has refused by `closesAt`, it passes.",
  cancel: "End the game with no winner. At `closesAt` it passes if more than half agreed and nobody refused.",
});

const ProposalType = builder.objectRef<ProposalView>("Proposal").implement({
  description: "It passes once all who play their own seats agree. One refusal ends it.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For `vote` and `withdrawProposal`." }),
    kind: t.expose("kind", { type: KindType, description: "What is proposed." }),
    by: t.exposeInt("by", { description: "The index of the proposer's seat." }),
    agreed: t.exposeIntList("agreed", { description: "The seats that are in favour, the proposer's included." }),
    awaited: t.exposeIntList("awaited", { description: "The seats whose vote is still needed." }),
    isYours: t.exposeBoolean("isYours", { description: "Whether the viewer proposed it." }),
    needsYourVote: t.exposeBoolean("needsYourVote", { description: "Whether the viewer is among `awaited`." }),
    closesAt: t.expose("closesAt", { type: "DateTime", description: "When it is decided without the silent." }),
  }),
});

builder.objectField(GameType, "proposal", (t) =>
  t.field({
    description: "What is being voted on, if anything. There is one at a time.",
    type: ProposalType,
    nullable: true,
    resolve: ({ clock }) => clock.proposal,
  }),
);

builder.mutationFields((t) => {
  const gameId = t.arg.id({ description: "One of the viewer's running games." });
  const proposalId = t.arg.id({ description: "The id of its open proposal." });
  return {
    propose: t.field({
      description: "Opens a vote. With no other person playing, it passes at once.",
      type: GameType,
      args: { gameId, kind: t.arg({ type: KindType, description: "What to propose." }) },
      resolve: (_root, args, context) => change(context, propose, args.gameId, args.kind),
    }),
    vote: t.field({
      description: "Agrees to a proposal, or refuses it, which ends it.",
      type: GameType,
      args: { gameId, proposalId, agree: t.arg.boolean({ description: "False refuses." }) },
      resolve: (_root, args, context) => change(context, vote, args.gameId, args.proposalId, args.agree),
    }),
    withdrawProposal: t.field({
      description: "For the proposer: ends the vote.",
      type: GameType,
      args: { gameId, proposalId },
      resolve: (_root, args, context) => change(context, withdrawProposal, args.gameId, args.proposalId),
    }),
    resumeGame: t.field({
      description:
        "For any player who has not resigned: ends a pause. In a game that is not paused it changes nothing.",
      type: GameType,
      args: { gameId },
      resolve: (_root, args, context) => change(context, resumeGame, args.gameId),
    }),
  };
});
