import { SLEEP_MAX_HOURS } from "../../clocks/limits";
import { readSleepHours, setSleepHours, suggestTimeZone } from "../../clocks/sleep";
import type { SleepHours } from "../../clocks/waking";
import { builder } from "../builder";
import { viewerId } from "../context";

const FROM = "When sleep begins, in minutes after local midnight: 0 to 1439.";
const TO = `When it ends, at most ${SLEEP_MAX_HOURS} hours later. The same as \`from\` means no sleep hours.`;

const SleepHoursType = builder.objectRef<SleepHours>("SleepHours").implement({
  description: "When a player's slow clocks stand still, and nothing is sent to them.",
  fields: (t) => ({
    timeZone: t.exposeString("timeZone", {
      nullable: true,
      description: "An IANA name. Until it is known, there are no sleep hours.",
    }),
    from: t.exposeInt("sleepFrom", { description: FROM }),
    to: t.exposeInt("sleepTo", { description: TO }),
  }),
});

const SleepHoursInput = builder.inputType("SleepHoursInput", {
  description: "A player's zone and sleep hours.",
  fields: (t) => ({
    timeZone: t.string({ description: "An IANA name, such as Asia/Taipei." }),
    from: t.int({ description: FROM }),
    to: t.int({ description: TO }),
  }),
});

builder.queryField("sleepHours", (t) =>
  t.field({
    description: "The viewer's own.",
    type: SleepHoursType,
    resolve: (_root, _args, context) => readSleepHours(context.services.db, viewerId(context)),
  }),
);

builder.mutationFields((t) => ({
  setSleepHours: t.field({
    description:
      "Sets the viewer's zone and hours. Their running deadlines move, and keep the waking time they had left.",
    type: SleepHoursType,
    args: { input: t.arg({ type: SleepHoursInput, description: "The new hours." }) },
    resolve: (_root, { input: { timeZone, from, to } }, context) =>
      setSleepHours(context.services, viewerId(context), { timeZone, sleepFrom: from, sleepTo: to }),
  }),
  suggestTimeZone: t.field({
    description: "Sets the viewer's zone if it is unknown, and otherwise changes nothing.",
    type: SleepHoursType,
    args: { timeZone: t.arg.string({ description: "The IANA name that their device gives." }) },
    resolve: (_root, { timeZone }, context) => suggestTimeZone(context.services, viewerId(context), timeZone),
  }),
}));
