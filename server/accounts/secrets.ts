import { createHash, randomBytes } from "node:crypto";

/** Letters and digits only: chat apps drop a dash or an underscore from the end of a link. */
export function newSecret(): string {
  return randomBytes(24).toString("hex");
}

/** A fast hash is enough, since a secret is random and too long to guess. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
