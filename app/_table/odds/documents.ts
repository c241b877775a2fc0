import { graphql, type ResultOf } from "../../_api/graphql";
import { PartFields } from "../cards/documents";

const OddsFields = graphql(`
  fragment OddsFields on Odds {
    stake win draw lose death unknown
    contests { stat own against ownDie againstDie rival }
    helps { card win death unknown }
  }
`);

export type Odds = ResultOf<typeof OddsFields>;

export const OptionOddsFields = graphql(
  "fragment OptionOddsFields on Option { encounterChance odds { ...OddsFields } }",
  [OddsFields],
);

export const PromptOddsFields = graphql("fragment PromptOddsFields on Prompt { odds { ...OddsFields } }", [OddsFields]);

export const GoalFields = graphql("fragment GoalFields on Game { goal { kind parts { ...PartFields } } }", [
  PartFields,
]);
