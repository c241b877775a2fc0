import type { SeatOutcome } from "../../../db/schema";
import type { BotLevel } from "../../../rules/bots";
import type { SeatView } from "../../games/seat-view";
import { builder, enumOf } from "../builder";

const SeatOutcomeType = enumOf<SeatOutcome>("SeatOutcome", "How a finished game ended for a seat.", {
  WON: "It completed the final mission.",
  LOST: "Another seat won, everybody lost, or its player resigned.",
});

export const BotLevelType = enumOf<BotLevel>("BotLevel", "How well a bot plays. None sees more than its seat may.", {
  easy: "Plays sensibly, but loosely.",
  normal: "Weighs each option, and answers at once.",
  hard: "Plays its options out before it chooses, which takes a moment.",
});

export const SeatType = builder.objectRef<SeatView>("Seat").implement({
  description: "A place at the table that a person or a bot has taken.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "From 0. A lobby can have gaps, which close when the game starts." }),
    name: t.exposeString("name", { description: "Bots and deleted players are named in the viewer's language." }),
    playerId: t.exposeID("playerId", {
      nullable: true,
      description:
        "Its player's account, for `profile`. Null for a bot or a deleted player, and to anyone with no seat.",
    }),
    isYou: t.exposeBoolean("isYou", { description: "Whether it is the viewer's." }),
    isBot: t.exposeBoolean("isBot", { description: "Whether a bot plays it, for good or as `cover`." }),
    botLevel: t.expose("botLevel", {
      type: BotLevelType,
      nullable: true,
      description: "Null while a person plays it, or the careful bot covers it.",
    }),
    isHost: t.exposeBoolean("isHost", { description: "Whether its player runs the lobby." }),
    outcome: t.expose("outcome", {
      type: SeatOutcomeType,
      nullable: true,
      description: "Null until the game finishes.",
    }),
  }),
});
