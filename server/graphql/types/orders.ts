import { viewGame } from "../../games/view";
import { dropPlan, fileSteps } from "../../orders/change";
import { builder } from "../builder";
import { viewerId } from "../context";
import { GameType } from "./game";
import "./habits";
import { StepInput } from "./order";
import { PlanOfferType, PlanType } from "./plan";
import { PromptType } from "./prompt";
import "./recap";
import { TextLineType } from "./text";

builder.objectFields(GameType, (t) => ({
  plan: t.field({
    description:
      "The viewer's plan, until they drop or replace it or the game ends. Nobody else can tell that it exists.",
    type: PlanType,
    nullable: true,
    resolve: ({ orders }) => orders.plan(),
  }),
  needsPlan: t.boolean({
    description: "Whether the viewer is playing this game with none of their turns planned. Cheap in a list.",
    resolve: ({ orders }) => orders.needsPlan(),
  }),
  planOffer: t.field({
    description:
      "What the viewer can plan now, if anything. It is worked out on each request, so leave it out of lists.",
    type: PlanOfferType,
    nullable: true,
    resolve: ({ orders }) => orders.offer(),
  }),
  planPreview: t.field({
    description: "Reads a draft back without filing it, or refuses it as `filePlan` would. Null if it has no steps.",
    type: PlanType,
    nullable: true,
    args: { steps: t.arg({ type: [StepInput], description: "The draft." }) },
    resolve: ({ orders }, { steps }) => orders.preview(steps),
  }),
}));

builder.objectField(PromptType, "lapse", (t) =>
  t.field({
    description: "Why this is asked although it was planned. Null if it was not.",
    type: TextLineType,
    nullable: true,
    resolve: (prompt) => prompt.lapse(),
  }),
);

builder.mutationFields((t) => ({
  filePlan: t.field({
    description:
      "Replaces the viewer's plan, which answers their open prompt if it covers it. Steps whose time has passed are " +
      "left out. Sending the same request again succeeds and changes nothing.",
    type: GameType,
    args: {
      gameId: t.arg.id({ description: "A game that is being played." }),
      steps: t.arg({ type: [StepInput], description: "Some or all of the offer's steps." }),
      offerId: t.arg.id({
        required: false,
        description: "The offer that it was made from. If the final mission has been revealed since, it is a CONFLICT.",
      }),
    },
    async resolve(_root, filing, context) {
      await fileSteps(context.services, viewerId(context), filing);
      return viewGame(context, viewerId(context), filing.gameId);
    },
  }),
  dropPlan: t.field({
    description: "Drops the viewer's plan, if they have one, so that every decision is asked.",
    type: GameType,
    args: { gameId: t.arg.id({ description: "One of the viewer's games." }) },
    async resolve(_root, { gameId }, context) {
      await dropPlan(context.services, viewerId(context), gameId);
      return viewGame(context, viewerId(context), gameId);
    },
  }),
}));
