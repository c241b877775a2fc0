/**
 * What each feature adds to a party's log-odds of winning. They were fitted by softmax regression on the round starts
 * of 2,593 simulated games between `normal` bots, mostly of two players. Each target was the game's result blended with
 * the estimates of later rounds (TD(λ), λ = 0.65), and a weight was held to its sign wherever that is beyond doubt.
 */
export const WEIGHTS = {
  missing: -0.123,
  combat: 0.061,
  earlyCombat: 0.012,
  earlyHand: 0.03,
  earlyMissing: -0.005,
  hand: 0.021,
  heldCombat: 0.001,
  qualified: 0.266,
  toQualify: -0.028,
  missionOdds: 0.076,
  logToWin: -1.06,
  lateLogToWin: 0.02,
  lateQualified: -0.043,
  finalSteps: 0.401,
  winningOdds: 0.415,
  winningFirst: 0.168,
  leads: -0.129,
  lateLeads: 0.076,
  inTime: 0.473,
  crisisOdds: 0.919,
  crisisQualified: 0.207,
};

export type Features = typeof WEIGHTS;
