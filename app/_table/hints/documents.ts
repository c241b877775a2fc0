import { graphql } from "../../_api/graphql";

export const DueHints = graphql("query DueHints { hints { due { kind text } } }");

export const SeeHint = graphql("mutation SeeHint($kind: HintKind!) { seeHint(kind: $kind) { seenCount } }");

export const SetHintsOn = graphql(
  "mutation SetHintsOn($isOn: Boolean!) { hints: setHintsOn(isOn: $isOn) { isOn seenCount } }",
);

export type HintKind = ReturnType<typeof graphql.scalar<"HintKind">>;
