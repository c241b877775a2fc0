import { expect } from "vitest";
import { eventually, Visitor } from "../../testing/visitor";

export const ME = "{ me { id name email } }";
export const REQUEST_RESET = "mutation($email: String!) { requestPasswordReset(email: $email) }";
export const PEEK = "query($token: String!) { passwordReset(token: $token) { email } }";
export const RESET =
  "mutation($token: String!, $password: String!) { resetPassword(token: $token, password: $password) { email } }";
export const TOKENS = "{ apiTokens { id name createdAt lastUsedAt } }";
export const CREATE_TOKEN = "mutation($name: String!) { createApiToken(name: $name) { secret token { id } } }";
export const REVOKE_TOKEN = "mutation($id: ID!) { revokeApiToken(id: $id) }";
export const CHANGE_NAME = "mutation($name: String!) { changeName(name: $name) { name } }";
export const CHANGE_EMAIL = `mutation($email: String!, $currentPassword: String!) {
  changeEmail(email: $email, currentPassword: $currentPassword) { email } }`;
export const CHANGE_PASSWORD = `mutation($currentPassword: String!, $newPassword: String!) {
  changePassword(currentPassword: $currentPassword, newPassword: $newPassword) }`;
export const SIGN_OUT_EVERYWHERE = "mutation { signOutEverywhere }";

export const idOf = async (visitor: Visitor): Promise<string> => (await visitor.get(ME)).id;

/** A new token of theirs, and a script that has it and no cookie. */
export async function tokenOf(owner: Visitor, name = "Bot") {
  const { secret, token } = await owner.get(CREATE_TOKEN, { name });
  return { id: token.id, secret, script: new Visitor(owner.site, { authorization: `Bearer ${secret}` }) };
}

/** The same person, signed in a second time. */
export async function otherDevice({ email, site: own }: Visitor, site = own) {
  const device = Object.assign(new Visitor(site), { email });
  expect((await device.signIn()).status).toBe(200);
  return device;
}

/** A socket that is following something of the visitor's own. */
export async function openSocket(visitor: Visitor, connectionParams = {}) {
  const socket = visitor.connect(connectionParams);
  const feed = socket.subscribe("subscription { notificationsChanged { id } }");
  await eventually(() => expect(feed.values).not.toEqual([]));
  return socket;
}
