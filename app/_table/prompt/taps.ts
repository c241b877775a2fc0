import type { Option, Prompt } from "../types";

/** These decline or go back. */
export function isQuiet({ kind }: Option): boolean {
  return kind === "PASS" || kind === "BACK";
}

/**
 * Whether one tap sends it: only what declines, or what everybody does next anyway. All else is picked and then
 * confirmed, and so is passing up a reward.
 */
export function isSingleTap(prompt: Prompt, option: Option): boolean {
  if (prompt.max > 1) return false;
  return isQuiet(option) ? prompt.kind !== "REWARD" : option.kind === "EXPLORE" || option.kind === "STEAL";
}
