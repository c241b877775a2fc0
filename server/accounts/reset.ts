import type { Db } from "../../db";
import { issueLink } from "./links";

/** The path of a new reset link. It ends the account's earlier one. */
export async function issueResetPath(tx: Db, userId: string, expiresAt: Date): Promise<string> {
  return `/reset-password/${await issueLink(tx, userId, "resetPassword", expiresAt)}`;
}
