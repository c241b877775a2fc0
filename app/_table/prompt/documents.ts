import { graphql } from "../../_api/graphql";
import { PartFields } from "../cards/documents";
import { OptionOddsFields, PromptOddsFields } from "../odds/documents";

export const PromptFields = graphql(
  `fragment PromptFields on Prompt {
    id kind min max card
    question { parts { ...PartFields } }
    why { parts { ...PartFields } }
    unplayable { card ability reason text }
    missing { kind seat text }
    lapse { parts { ...PartFields } }
    options {
      id label kind card inPlay area seat
      preview { action question { parts { ...PartFields } } note { parts { ...PartFields } } warnings { text } }
      ...OptionOddsFields
    }
    offer { from to givenAdvantages givenCharacters askedCharacters askedAdvantages }
    ...PromptOddsFields
  }`,
  [PartFields, OptionOddsFields, PromptOddsFields],
);
