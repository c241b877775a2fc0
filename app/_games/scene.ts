import type { Scene } from "../_ui/art";

const ICONS = [
  "castle-ruins",
  "lighthouse",
  "forest",
  "village",
  "campfire",
  "volcano",
  "windmill",
  "stone-tower",
] as const;

/** A picture that stays with a game, so that two games among the same friends can be told apart. */
export function sceneOf(gameId: string): Scene {
  const hash = [...gameId].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return { icon: ICONS[hash % ICONS.length] ?? ICONS[0], hue: Math.floor(hash / ICONS.length) % 360 };
}
