import { graphql } from "../../_api/graphql";

export const OptionOddsFields = graphql("fragment OptionOddsFields on Option { id }");

export const PromptOddsFields = graphql("fragment PromptOddsFields on Prompt { id }");

export const GoalFields = graphql("fragment GoalFields on Game { id }");
