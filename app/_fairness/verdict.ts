import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export type Verdict = "noted" | "matches" | "matchesUnnoted" | "differs";

/** What this browser can say by itself. It does not use `crypto.subtle`, which a home network's plain HTTP lacks. */
export function verdictOn(seedHash: string, seed: string | null, noted: string | null): Verdict | null {
  if (noted && noted !== seedHash) return "differs";
  if (!seed) return noted ? "noted" : null;
  if (bytesToHex(sha256(utf8ToBytes(seed))) !== seedHash) return "differs";
  return noted ? "matches" : "matchesUnnoted";
}
