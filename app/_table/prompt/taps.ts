import type { Layout } from "../choice/slots";
import type { Option, Prompt } from "../types";

/** These decline or go back. */
export function isQuiet({ kind }: Option): boolean {
  return kind === "PASS" || kind === "BACK";
}

/**
 * Whether one tap sends it: only what declines, or what everybody does next anyway, like taking the only reward. All
 * else is picked and then confirmed, and so is passing up a reward.
 */
export function isSingleTap(prompt: Prompt, option: Option): boolean {
  if (prompt.max > 1) return false;
  if (isQuiet(option)) return prompt.kind !== "REWARD";
  if (option.kind === "DRAW" || option.kind === "RECRUIT")
    return prompt.options.every((other) => other === option || isQuiet(other));
  return option.kind === "EXPLORE" || option.kind === "STEAL";
}

/** Whether the buttons are themselves the choice, as rewards are, rather than ways out of choosing an area or a rival. */
export function isMenu(prompt: Prompt, { slots, buttons }: Layout): boolean {
  if (prompt.max > 1 || slots.some(({ zone }) => zone === "areas" || zone === "rivals")) return false;
  return buttons.some((option) => !isQuiet(option) && !isSingleTap(prompt, option));
}

/** For a button that removes itself: the keyboard goes on from the question. */
export function leaving(action: () => void): () => void {
  return () => {
    action();
    document.querySelector<HTMLElement>(".prompt h2[tabindex]")?.focus({ preventScroll: true });
  };
}
