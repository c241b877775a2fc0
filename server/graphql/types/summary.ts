import type { Summary } from "../../../rules/summary";
import type { Ending } from "../../../rules/summary/ending";
import type { Milestone, RoundEnd } from "../../../rules/summary/story";
import { READS_PER_REQUEST } from "../../limits";
import { builder, enumOf } from "../builder";
import { countRead } from "../reads";
import { GameType } from "./game";
import { LuckType } from "./luck";
import { PartyType } from "./party";

const EndingType = enumOf<Ending>("Ending", "How a game ended. Resigning ends none: see `Seat.cover`.", {
  finalMission: "The winner completed the final mission before the Crisis.",
  crisis: "The winner was the first to overcome the Crisis.",
  everybodyLost: "The Crisis came, and nobody overcame it.",
});

const RoundEndType = builder.objectRef<RoundEnd>("RoundEnd").implement({
  description: "The parties as the next round opened, or as the game ended.",
  fields: (t) => ({
    round: t.exposeInt("round", { description: "Set-up is round 0." }),
    line: t.exposeInt("line", {
      description: "The `index`, in the viewer's log, of the next round's start or the game's end.",
    }),
    combat: t.exposeIntList("combat", { description: "By seat." }),
  }),
});

const MilestoneKindType = enumOf<Milestone["kind"]>("MilestoneKind", "What a milestone marks.", {
  mission: "A party completed a mission other than the final one.",
  death: "A character died.",
  reveal: "The final mission was revealed.",
  victory: "The game was won.",
});

const MilestoneType = builder.objectRef<Milestone>("Milestone").implement({
  description: "A turning point of a game.",
  fields: (t) => ({
    kind: t.expose("kind", { type: MilestoneKindType, description: "What happened." }),
    seat: t.exposeInt("seat", { nullable: true, description: "Whose it is. Null for a reveal that nobody made." }),
    card: t.exposeID("card", { description: "The mission, the character or the final mission." }),
    round: t.exposeInt("round", { description: "The round in which it happened." }),
    line: t.exposeInt("line", { description: "Its `index` in the viewer's log." }),
  }),
});

const SummaryType = builder.objectRef<Summary>("Summary").implement({
  description: "A finished game at a glance, read from its record. Cards are ids in its set; seats are indexes.",
  fields: (t) => ({
    ending: t.expose("ending", { type: EndingType, description: "How it ended." }),
    winner: t.exposeInt("winner", { nullable: true, description: "Null if everybody lost." }),
    rounds: t.exposeInt("rounds", { description: "The round in which it ended." }),
    finalMission: t.exposeID("finalMission", { description: "The one that it was played for." }),
    failedCrisis: t.exposeIntList("failedCrisis", { description: "The seats that tried the Crisis and failed." }),
    finishLine: t.exposeInt("finishLine", {
      description: "The `index`, in the viewer's log, at which the Crisis began, or else the winning attempt.",
    }),
    parties: t.expose("parties", { type: [PartyType], description: "By seat, as they ended, with nothing hidden." }),
    roundEnds: t.expose("roundEnds", { type: [RoundEndType], description: "From set-up to the last round." }),
    milestones: t.expose("milestones", { type: [MilestoneType], description: "In the order that they happened." }),
    luck: t.expose("luck", { type: [LuckType], description: "By seat." }),
  }),
});

builder.objectField(GameType, "summary", (t) =>
  t.field({
    type: SummaryType,
    nullable: true,
    description: `Null unless the game is finished. One request may ask for it, \`groupScore\` and \`gameExport\` ${READS_PER_REQUEST} times in all.`,
    resolve(game, _args, _context, info) {
      countRead("whole", info);
      return game.summary().read();
    },
  }),
);
