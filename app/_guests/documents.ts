import { graphql } from "../_api/graphql";

export const ContinueAsQuery = graphql(`
  query ContinueAs($token: String!) {
    continueAs(token: $token) { name isYou }
  }
`);

export const CreateContinueLink = graphql(`
  mutation CreateContinueLink {
    createContinueLink { token url secondsLeft }
  }
`);
