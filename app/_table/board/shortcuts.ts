const TARGETS = {
  prompt: ".prompt h2[tabindex], .prompt .answers :is(a, button)",
  offer: "[data-offers]",
  answers: ".prompt .answers :is(a, button:enabled)",
};

export type Target = keyof typeof TARGETS;

/** Each is pressed with Alt, so that no single key does anything by itself. */
export const SHORTCUTS: [letter: string, target: Target][] = [
  ["P", "prompt"],
  ["O", "offer"],
  ["A", "answers"],
];

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function inView(target: Target): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(TARGETS[target])].filter(
    (each) => each.getClientRects().length > 0,
  );
}

/** Focuses the first of a kind, or the one `step` away from the one that has the focus. */
export function goTo(target: Target, step = 1): void {
  const found = inView(target);
  const at = found.findIndex((each) => each.matches(":focus"));
  const next = found.at(at < 0 || target === "prompt" ? 0 : (at + step) % found.length);
  (next ?? inView("prompt")[0])?.focus();
}

export function onShortcut(event: KeyboardEvent): void {
  const { target, altKey, ctrlKey, metaKey, shiftKey, isComposing, defaultPrevented } = event;
  if (isComposing || defaultPrevented || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return;
  if (target.closest("input, textarea, select, dialog, [role=dialog]")) return;
  // With Alt, a Mac's keys give other letters, so the key's place decides.
  const [, wanted] = (altKey && SHORTCUTS.find(([letter]) => event.code === `Key${letter}`)) || [];
  const step = !altKey && target.matches(TARGETS.offer) ? ARROWS[event.key] : undefined;
  if (!wanted && !step) return;
  event.preventDefault();
  goTo(wanted ?? "offer", step);
}
