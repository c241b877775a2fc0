import { graphql, type ResultOf } from "../_api/graphql";

export const ChangeName = graphql("mutation ChangeName($name: String!) { changeName(name: $name) { id } }");

export const ChangeEmail = graphql(`
  mutation ChangeEmail($email: String!, $currentPassword: String!) {
    changeEmail(email: $email, currentPassword: $currentPassword) { id }
  }
`);

export const ChangePassword = graphql(`
  mutation ChangePassword($currentPassword: String!, $newPassword: String!) {
    changePassword(currentPassword: $currentPassword, newPassword: $newPassword)
  }
`);

export const SignOutEverywhere = graphql("mutation SignOutEverywhere { signOutEverywhere }");

export const ApiTokensQuery = graphql("query ApiTokens { apiTokens { id name createdAt lastUsedAt } }");

export type ApiToken = ResultOf<typeof ApiTokensQuery>["apiTokens"][number];

export const CreateApiToken = graphql(`
  mutation CreateApiToken($name: String!) {
    createApiToken(name: $name) { secret }
  }
`);

export const RevokeApiToken = graphql("mutation RevokeApiToken($id: ID!) { revokeApiToken(id: $id) }");

export const CanResetByMail = graphql("query CanResetByMail { canResetByMail }");

export const RequestReset = graphql("mutation RequestReset($email: String!) { requestPasswordReset(email: $email) }");

export const ResetQuery = graphql("query PasswordReset($token: String!) { passwordReset(token: $token) { email } }");

export const ResetPassword = graphql(`
  mutation ResetPassword($token: String!, $password: String!) {
    resetPassword(token: $token, password: $password) { email }
  }
`);
