import { type HintsView, readHints, resetHints, seeHint, setHintsOn } from "../../hints/hints";
import { HINTS, type HintKind } from "../../hints/wording";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";

const HintKindType = enumOf(
  "HintKind",
  "What a hint is about: a kind of prompt, under the same name, or something that happens at a table.",
  Object.fromEntries(Object.entries(HINTS).map(([kind, { en }]) => [kind, en])) as Record<HintKind, string>,
);

const HintType = builder.objectRef<HintKind>("Hint").implement({
  description: "A sentence or two for the first time that a player meets something.",
  fields: (t) => ({
    kind: t.field({ type: HintKindType, description: "What it is about.", resolve: (kind) => kind }),
    text: t.string({
      description: "In the viewer's language.",
      resolve: (kind, _args, { locale }) => HINTS[kind][locale],
    }),
  }),
});

const HintsType = builder.objectRef<HintsView>("Hints").implement({
  description: "How far the viewer's account has got with the hints, over all their games.",
  fields: (t) => ({
    isOn: t.exposeBoolean("isOn", { description: "Whether they want hints. A new account does." }),
    seenCount: t.exposeInt("seenCount", { description: "How many they have seen." }),
    due: t.expose("due", { type: [HintType], description: "Those still to be shown. Empty while hints are off." }),
  }),
});

builder.queryField("hints", (t) =>
  t.field({
    description: "The viewer's hints.",
    type: HintsType,
    resolve: (_root, _args, context) => readHints(context.services.db, viewerId(context)),
  }),
);

builder.mutationFields((t) => ({
  seeHint: t.field({
    description: "Marks a hint as seen. Repeating it changes nothing.",
    type: HintsType,
    args: { kind: t.arg({ type: HintKindType, description: "Which hint." }) },
    resolve: (_root, { kind }, context) => seeHint(context.services.db, viewerId(context), kind),
  }),
  setHintsOn: t.field({
    description: "Switches the viewer's hints on or off. Those seen stay seen.",
    type: HintsType,
    args: { isOn: t.arg.boolean({ description: "Whether to show hints." }) },
    resolve: (_root, { isOn }, context) => setHintsOn(context.services.db, viewerId(context), isOn),
  }),
  resetHints: t.field({
    description: "Switches the viewer's hints on, and makes them all due again.",
    type: HintsType,
    resolve: (_root, _args, context) => resetHints(context.services.db, viewerId(context)),
  }),
}));
