import { viewGame } from "../../games/view";
import { builder } from "../builder";
import { viewerId } from "../context";
import { countRead } from "../reads";
import { GameType } from "./game";

builder.objectFields(GameType, (t) => ({
  seedHash: t.string({
    description:
      "The SHA-256 of `seed`'s 64 characters, in hexadecimal. Null before the deal, and never changed after it.",
    nullable: true,
    resolve: (game) => game.exported().seedHash,
  }),
  seed: t.string({
    description: "What every die and shuffle came from, as 64 hexadecimal digits. Null unless the game is finished.",
    nullable: true,
    resolve: (game) => game.exported().seed(),
  }),
}));

// Not a field of Game, where a list of games could ask for a hundred at once.
builder.queryField("gameExport", (t) =>
  t.string({
    description:
      "A finished game of the viewer's as JSON text, with its seed, cards, seats, moves and record. " +
      "`GET /download/games/ID` gives the same as a file, and `anima-table verify` checks it.",
    args: { gameId: t.arg.id({ description: "A game that is not finished is a `CONFLICT`." }) },
    async resolve(_root, { gameId }, context, info) {
      countRead("whole", info);
      return (await viewGame(context, viewerId(context), gameId)).exported().json();
    },
  }),
);
