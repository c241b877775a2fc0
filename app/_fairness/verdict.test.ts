import { expect, test } from "vitest";
import { verdictOn } from "./verdict";

const SEED = "5".repeat(64);
const HASH = "911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f";
const OTHER = "0".repeat(64);

test.each([
  [HASH, null, null, null],
  [HASH, null, HASH, "noted"],
  [HASH, null, OTHER, "differs"],
  [HASH, SEED, HASH, "matches"],
  [HASH, SEED, null, "matchesUnnoted"],
  [HASH, SEED, OTHER, "differs"],
  [HASH, OTHER, HASH, "differs"],
  [HASH, OTHER, null, "differs"],
])("case %#", (seedHash, seed, noted, verdict) => {
  expect(verdictOn(seedHash, seed, noted)).toBe(verdict);
});
