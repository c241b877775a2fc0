/** The game-icons picture for each of the clocks' symbols. */
export const CLOCK_ICONS = {
  clock: "sands-of-time",
  covered: "robot-antennas",
  resigned: "flying-flag",
  paused: "pause-button",
  proposal: "vote",
  menu: "hamburger-menu",
} as const;
