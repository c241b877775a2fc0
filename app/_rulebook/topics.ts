/** The rulebook's anchors. Prompts, hints and keywords link to them. */
export const TOPICS = [
  "goal",
  "parties",
  "advantages",
  "traps",
  "setup",
  "round",
  "reset",
  "movement",
  "guardians",
  "seeking",
  "resting",
  "attacks",
  "trades",
  "exploration",
  "rewards",
  "missions",
  "final-mission",
  "crisis",
  "fights",
  "checks",
  "interruptions",
  "secrets",
] as const;

export type Topic = (typeof TOPICS)[number];

export function rulesPath(topic: Topic): string {
  return `/rules#${topic}`;
}
