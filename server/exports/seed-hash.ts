import { createHash } from "node:crypto";

/** Of the seed's 64 characters and not of its bytes, so that `printf %s SEED | sha256sum` gives it too. */
export function hashSeed(seed: string): string {
  return createHash("sha256").update(seed).digest("hex");
}
