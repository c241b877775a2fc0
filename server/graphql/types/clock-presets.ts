import type { Clock } from "../../../db/schema";
import { SECOND } from "../../clocks/limits";
import { expectedMs, PRESETS, paceOf, type Speed } from "../../clocks/presets";
import { builder, enumOf } from "../builder";

export const SpeedType = enumOf<Speed>("ClockSpeed", "How fast a game is meant to be played.", {
  live: "In one sitting. Sleep hours do not count.",
  day: "Everybody looks in at least once a day.",
  threeDays: "Everybody looks in at least every three days.",
  none: "No clock. After three silent days, the others can hand a seat to the bot.",
});

export function seconds(ms: number | null | undefined): number | null {
  return typeof ms === "number" ? Math.floor(ms / SECOND) : null;
}

export const ClockType = builder.objectRef<{ clock: Clock | null }>("Clock").implement({
  description: "A bank of time for each player. Unless the game is live, only their waking hours count.",
  fields: (t) => ({
    speed: t.field({ type: SpeedType, description: "Which it is.", resolve: ({ clock }) => clock?.speed ?? "none" }),
    bankSeconds: t.int({
      nullable: true,
      description: "What each player starts with. Null with no clock.",
      resolve: ({ clock }) => seconds(clock?.bankMs),
    }),
    incrementSeconds: t.int({
      nullable: true,
      description: "What is added after each turn that the game waited for. Null with no clock.",
      resolve: ({ clock }) => seconds(clock?.incrementMs),
    }),
    capSeconds: t.int({
      nullable: true,
      description: "The most that a bank holds. Null with no clock.",
      resolve: ({ clock }) => seconds(clock?.capMs),
    }),
    responseSeconds: t.int({
      description: "The time for a private response, which uses no bank.",
      resolve: ({ clock }) => paceOf(clock).privateWait / SECOND,
    }),
    expectedSeconds: t.int({
      description: "A rough estimate of a whole game's length, nights included.",
      args: { people: t.arg.int({ defaultValue: 4, description: "At the table, not counting bots." }) },
      resolve: ({ clock }, { people }) => expectedMs(clock?.speed ?? "none", people) / SECOND,
    }),
  }),
});

builder.queryField("clocks", (t) =>
  t.field({
    description: "The clocks that a new game can have, fastest first. Needs no sign-in.",
    type: [ClockType],
    resolve: () => Object.values(PRESETS).map((clock) => ({ clock })),
  }),
);
