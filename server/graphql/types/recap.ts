import { RECAP_LINES, type RecapKind } from "../../../rules/recap";
import { viewGame } from "../../games/view";
import type { RecapLineView, RecapView } from "../../orders/recap";
import { markSeen } from "../../orders/seen";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { GameType } from "./game";
import { PARTS, TEXT, TextPartType } from "./text";

const RecapKindType = enumOf<RecapKind>("RecapKind", "What a line of a recap is about.", {
  party: "Something that happened to the viewer's party.",
  order: "What their orders did or cost, or why a step lapsed.",
  missed: "A response whose time ran out.",
  covered: "A bot played their seat.",
  rival: "A rival's mission.",
  finale: "The final mission, the Crisis or the game's end.",
});

const RecapLineType = builder.objectRef<RecapLineView>("RecapLine").implement({
  description: "Something that mattered.",
  fields: (t) => ({
    kind: t.expose("kind", { type: RecapKindType, description: "What it is about." }),
    round: t.exposeInt("round", { description: "The round in which it happened, or began." }),
    text: t.exposeString("text", { description: TEXT }),
    parts: t.expose("parts", { type: [TextPartType], description: PARTS }),
  }),
});

const RecapType = builder.objectRef<RecapView>("Recap").implement({
  description: "What mattered since the viewer last looked.",
  fields: (t) => ({
    lines: t.expose("lines", { type: [RecapLineType], description: `1 to ${RECAP_LINES} lines, oldest first.` }),
    more: t.exposeInt("more", { description: "How many lesser lines were left out. They are in the log." }),
    from: t.exposeInt("from", { description: "The index of the first line of the log that the viewer has not seen." }),
    upTo: t.exposeInt("upTo", { description: "The log's length when it was made. Pass it to `markSeen`." }),
  }),
});

builder.objectFields(GameType, (t) => ({
  recap: t.field({
    description: "What mattered since the viewer's last move or `markSeen`. Null if nothing did.",
    type: RecapType,
    nullable: true,
    resolve: (game) => game.recap(),
  }),
  logLength: t.exposeInt("logLength", { description: "How many lines the viewer's log has." }),
}));

builder.mutationField("markSeen", (t) =>
  t.field({
    description:
      "Says that the viewer has seen the log so far, so that the recap starts from there. It never moves back.",
    type: GameType,
    args: {
      gameId: t.arg.id({ description: "One of the viewer's games." }),
      upTo: t.arg.int({ required: false, description: "How many lines they have seen. All, if left out." }),
    },
    async resolve(_root, { gameId, upTo }, context) {
      await markSeen(context.services, viewerId(context), gameId, upTo);
      return viewGame(context, viewerId(context), gameId);
    },
  }),
);
