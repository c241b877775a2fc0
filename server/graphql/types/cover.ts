import { coverMe, handOverSeat, resign, takeSeatBack } from "../../clocks/cover";
import { nudge } from "../../clocks/nudge";
import { builder } from "../builder";
import { change } from "./change";
import { GameType } from "./game";

builder.mutationFields((t) => {
  const gameId = t.arg.id({ description: "One of the viewer's running games." });
  const seat = t.arg.int({ description: "The index of another player's seat." });
  return {
    coverMe: t.field({
      description: "Lets the careful bot play the viewer's seat until they take it back.",
      type: GameType,
      args: { gameId },
      resolve: (_root, args, context) => change(context, coverMe, args.gameId),
    }),
    takeSeatBack: t.field({
      description: "Ends the cover of the viewer's seat, and fills its bank to at least what it started with.",
      type: GameType,
      args: { gameId },
      resolve: (_root, args, context) => change(context, takeSeatBack, args.gameId),
    }),
    resign: t.field({
      description: "Leaves the viewer's seat to the careful bot for good. They lose, and can still watch.",
      type: GameType,
      args: { gameId },
      resolve: (_root, args, context) => change(context, resign, args.gameId),
    }),
    handOverSeat: t.field({
      description: "Lets the careful bot cover a silent player, from their seat's `handOverAt` on.",
      type: GameType,
      args: { gameId, seat },
      resolve: (_root, args, context) => change(context, handOverSeat, args.gameId, args.seat),
    }),
    nudge: t.field({
      description: "Reminds a player that it is their turn. Before their seat's `nudgeAt` it is RATE_LIMITED.",
      type: GameType,
      args: { gameId, seat },
      resolve: (_root, args, context) => change(context, nudge, args.gameId, args.seat),
    }),
  };
});
