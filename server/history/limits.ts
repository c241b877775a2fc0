export const OPPONENTS_OFFERED = 50;
export const HEAD_TO_HEADS_LISTED = 50;
export const GROUPS_LISTED = 20;
/** People who have finished this many games together keep playing together. */
export const GROUP_GAMES = 2;
