import type { Goal } from "../../../rules/forecast/goal";
import type { Text } from "../../../rules/text";
import { goalText } from "../../../rules/text/forecast";
import { builder, enumOf } from "../builder";
import { GameType } from "./game";
import { OddsType } from "./odds";
import { PARTS, TEXT, TextPartType } from "./text";

const GoalKind = enumOf<Goal["kind"]>("GoalKind", "What the viewer should do next.", {
  start: "Finish setting up.",
  attempt: "Try the next step of `mission` in `area`.",
  seek: "Seek an area: none in play fits the next step of `mission`.",
  prepare: "Grow stronger or draw advantages: the party has no real chance yet at `mission`.",
  reveal: "Reveal the final mission.",
  crisis: "Win the Crisis, which is here or will come before the final mission can be finished.",
  watch: "Nothing: the viewer has no try left at the Crisis.",
});

const GoalType = builder.objectRef<Goal & Text>("Goal").implement({
  description: "What the viewer is working towards.",
  fields: (t) => ({
    kind: t.expose("kind", { type: GoalKind, description: "What it takes." }),
    text: t.exposeString("text", { description: `What follows "Your goal:". ${TEXT}` }),
    parts: t.expose("parts", { type: [TextPartType], description: PARTS }),
    mission: t.id({
      description: "The most promising mission, or the final mission.",
      nullable: true,
      resolve: (goal) => ("mission" in goal ? goal.mission : null),
    }),
    area: t.id({
      description: "The best area in play for its next step.",
      nullable: true,
      resolve: (goal) => ("area" in goal ? goal.area : null),
    }),
    odds: t.field({
      description: "Of that step, if the party were there and tried it now.",
      type: OddsType,
      nullable: true,
      resolve: (goal) => ("odds" in goal ? goal.odds : null),
    }),
  }),
});

builder.objectField(GameType, "goal", (t) =>
  t.field({
    description: "Null unless the game is running, and for a player who has resigned.",
    type: GoalType,
    nullable: true,
    async resolve(game) {
      const [advice, reader] = [await game.advice(), await game.reader()];
      const goal = advice?.goal();
      return goal && advice?.from(() => Object.assign(goalText(reader, goal), goal));
    },
  }),
);
