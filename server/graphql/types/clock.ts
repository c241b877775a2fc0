import type { Cover } from "../../../db/schema";
import { isAsleep } from "../../clocks/waking";
import { builder, enumOf } from "../builder";
import { ClockType, seconds } from "./clock-presets";
import { GameType } from "./game";
import { SeatType } from "./seat";
import "./cover";
import "./proposal";
import "./sleep";

const CoverType = enumOf<Cover>("Cover", "Why the careful bot plays a person's seat.", {
  timeout: "Their time ran out. They can take the seat back.",
  asked: "They asked for it. They can take the seat back.",
  handedOver: "Another player handed it over, after three silent days. They can take the seat back.",
  resigned: "They resigned, which is final.",
});

builder.objectFields(GameType, (t) => ({
  clock: t.field({ type: ClockType, description: "As chosen at its creation.", resolve: ({ clock }) => clock }),
  dueAt: t.field({
    type: "DateTime",
    nullable: true,
    description: "The viewer's own deadline, for a turn or a private response. Null if none is running.",
    resolve: ({ clock }) => clock.dueAt,
  }),
  isPaused: t.boolean({
    description: "Whether the players have paused it. Clocks, responses and bots then stand still.",
    resolve: ({ clock }) => clock.pausedAt !== null,
  }),
  pausedAt: t.field({
    type: "DateTime",
    nullable: true,
    description: "When the pause began.",
    resolve: ({ clock }) => clock.pausedAt,
  }),
  isUnattended: t.boolean({
    description: "Whether every person's seat is covered. The game then stands still until one of them is back.",
    resolve: ({ clock }) => clock.isUnattended,
  }),
  serverTime: t.field({
    type: "DateTime",
    description: "The time of this reply, to count down by on a device whose clock is off. It raises no version.",
    resolve: (_game, _args, { services }) => services.now(),
  }),
}));

builder.objectFields(SeatType, (t) => ({
  timeZone: t.string({
    nullable: true,
    description: "Its player's IANA zone, for their local time. Null if unknown, and to anyone not at the table.",
    resolve: ({ clock }) => clock.hours.timeZone,
  }),
  isAsleep: t.boolean({
    description: "Whether its player is in their sleep hours at the time of this reply. It raises no version.",
    resolve: ({ clock }, _args, { services }) => isAsleep(clock.hours, services.now()),
  }),
  bankSeconds: t.int({
    nullable: true,
    description:
      "Its bank, as it was when its clock last started or stopped: while that runs, count down to `dueAt`. " +
      "Null with no clock, and while a bot plays.",
    resolve: ({ clock }) => seconds(clock.bankMs),
  }),
  dueAt: t.field({
    type: "DateTime",
    nullable: true,
    description: "When its time runs out. A private response's deadline shows on the viewer's own seat only.",
    resolve: ({ clock }) => clock.dueAt,
  }),
  isResponding: t.boolean({
    description: "Whether this is the viewer's seat, and is asked for a private response. False for every other seat.",
    resolve: ({ clock }) => clock.isResponding,
  }),
  cover: t.field({
    type: CoverType,
    nullable: true,
    description: "Null unless the careful bot plays it for its owner.",
    resolve: ({ clock }) => clock.cover,
  }),
  coveredAt: t.field({
    type: "DateTime",
    nullable: true,
    description: "When the cover began.",
    resolve: ({ clock }) => clock.coveredAt,
  }),
  nudgeAt: t.field({
    type: "DateTime",
    nullable: true,
    description: "From when the viewer can `nudge` it, which may be past. Null unless its player is openly waited on.",
    resolve: ({ clock }) => clock.nudgeAt,
  }),
  handOverAt: t.field({
    type: "DateTime",
    nullable: true,
    description:
      "From when the viewer can `handOverSeat`. Null with a clock, or unless its player is openly waited on.",
    resolve: ({ clock }) => clock.handOverAt,
  }),
}));
