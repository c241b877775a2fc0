import { graphql } from "../../_api/graphql";
import { PartFields } from "../cards/documents";
import { OptionOddsFields, PromptOddsFields } from "../odds/documents";

export const PromptFields = graphql(
  `fragment PromptFields on Prompt {
    id kind min max card
    parts { ...PartFields }
    lapse { parts { ...PartFields } }
    options { id label kind card inPlay area seat ...OptionOddsFields }
    offer { from to givenAdvantages givenCharacters askedCharacters askedAdvantages }
    ...PromptOddsFields
  }`,
  [PartFields, OptionOddsFields, PromptOddsFields],
);
