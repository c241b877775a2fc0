import type { Fate } from "../../../rules/cards/schema/effect";
import type { LogLineView } from "../../games/log";
import { builder, enumOf } from "../builder";
import { DecidedCheckType, DecidedFightType } from "./log-rolls";
import { connectionOf } from "./page";
import { PARTS, TEXT, TextPartType } from "./text";

const FateType = enumOf<Fate>("CharacterFate", "What befell a character.", {
  exhaust: "It was exhausted.",
  ready: "It was readied.",
  nullify: "It was nullified.",
  kill: "It died.",
});

export const LogEntryType = builder.objectRef<LogLineView>("LogEntry").implement({
  description:
    "Something that happened, as far as the viewer may know it. A finished game's own log hides nothing from its players.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "Its place in the log, from 0. It differs between viewers." }),
    moment: t.exposeInt("moment", {
      description: "The moment of the replay that it belongs to, which is the same for every viewer.",
    }),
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
    seat: t.exposeInt("seat", {
      nullable: true,
      description:
        "Who did it, or whom it befell: for a sprung trap its owner, and for the game's end the rules' winner.",
    }),
    otherSeats: t.exposeIntList("otherSeats", {
      description: "Whom it was done to or with: a defender, a target, a partner in trade, or a trap's victims.",
    }),
    card: t.exposeID("card", {
      nullable: true,
      description: "The card that it is chiefly about, or the first of several. Null if the viewer may not know it.",
    }),
    area: t.exposeID("area", { nullable: true, description: "The area that it names." }),
    die: t.exposeInt("die", {
      nullable: true,
      description: "The face of an exploration roll, of a roll that a card asked for, or of a die just rerolled.",
    }),
    fate: t.expose("fate", { type: FateType, nullable: true, description: "Set for characterFate." }),
    isCrisis: t.exposeBoolean("isCrisis", {
      description: "Whether the Crisis, or a party's attempt at it, begins here.",
    }),
    fight: t.expose("fight", { type: DecidedFightType, nullable: true, description: "Set for fightDecided." }),
    check: t.expose("check", { type: DecidedCheckType, nullable: true, description: "Set for checked." }),
  }),
});

export const LogConnection = connectionOf("LogConnection", "A page of a game's log, oldest first.", LogEntryType);
