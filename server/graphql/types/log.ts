import type { LogLineView } from "../../games/view";
import { builder } from "../builder";
import { connectionOf } from "./page";
import { PARTS, TEXT, TextPartType } from "./text";

const LogEntryType = builder.objectRef<LogLineView>("LogEntry").implement({
  description: "Something that happened, as far as the viewer may know it. Once the game is over, nothing is left out.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "Its place in the log, from 0." }),
    type: t.exposeString("type", { description: "The event's type, such as roundBegan, phaseBegan or fightDecided." }),
    round: t.exposeInt("round", { description: "The round in which it happened. Set-up is round 0." }),
    text: t.exposeString("text", { description: TEXT }),
    parts: t.expose("parts", { type: [TextPartType], description: PARTS }),
  }),
});

export const LogConnection = connectionOf("LogConnection", "A page of a game's log, oldest first.", LogEntryType);
