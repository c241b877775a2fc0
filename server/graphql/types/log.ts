import type { LogLineView } from "../../games/log";
import { builder } from "../builder";
import { connectionOf } from "./page";
import { PARTS, TEXT, TextPartType } from "./text";

const LogEntryType = builder.objectRef<LogLineView>("LogEntry").implement({
  description: "Something that happened, as far as the viewer may know it. Once the game is over, nothing is left out.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "Its place in the log, from 0. It differs between viewers." }),
    isOrder: t.exposeBoolean("isOrder", {
      description: "Whether it tells what the viewer's own orders did, or what they missed. Nobody else has this line.",
    }),
    type: t.exposeString("type", {
      description:
        "The event's type, such as roundBegan or fightDecided, or the order's, such as planFollowed or momentMissed.",
    }),
    round: t.exposeInt("round", { description: "The round in which it happened. Set-up is round 0." }),
    text: t.exposeString("text", { description: TEXT }),
    parts: t.expose("parts", { type: [TextPartType], description: PARTS }),
  }),
});

export const LogConnection = connectionOf("LogConnection", "A page of a game's log, oldest first.", LogEntryType);
