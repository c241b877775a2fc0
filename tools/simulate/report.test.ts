import { expect, test } from "vitest";
import { fairness } from "./fairness";
import { asText } from "./print";
import { asJson, reportOn } from "./report";
import { interval99, median, percentile } from "./statistics";

const NOTHING = { attack: 0, trade: 0, legend: 0, sprungTrap: 0, discardedArea: 0 };
const set = { cards: ["hero", "ghost"].map((id) => ({ id, kind: "character" })) };
const times = (count, result) => Array(count).fill(result);

function game(winner, fields = {}, characters = ["hero", "clown"]) {
  return {
    winner,
    rounds: 10,
    bots: characters.map(() => "normal"),
    starts: characters.map((character, seat) => ({ character, missions: [`quest-${seat}`] })),
    completions: [],
    final: "dragon",
    reveal: null,
    reachedCrisis: false,
    counts: NOTHING,
    used: [],
    ...fields,
  };
}

test("the median and the 95th percentile", () => {
  expect([median([10, 9, 2]), median([10, 9, 2, 11]), median([])]).toEqual([9, 9.5, Number.NaN]);
  const twenty = Array.from({ length: 20 }, (_, at) => 20 - at);
  expect([percentile(twenty, 95), percentile([...twenty, 21], 95), percentile([7], 95)]).toEqual([19, 20, 7]);
});

test("each end of an interval is the share from which the result lies 2.576 deviations away", () => {
  const [low, high] = interval99(30, 100);
  const deviations = (share) => (0.3 - share) / Math.sqrt((share * (1 - share)) / 100);
  expect(deviations(low)).toBeCloseTo(2.5758, 4);
  expect(deviations(high)).toBeCloseTo(-2.5758, 4);
});

test("the figures for one size of table", () => {
  const first = (seat, round) => [{ seat, card: `quest-${seat}`, round }];
  const results = [
    game(0, { rounds: 8, completions: first(0, 3), reveal: { round: 4, byItself: false }, used: ["hero"] }),
    game(0, { rounds: 9, completions: first(1, 4), counts: { ...NOTHING, attack: 5, trade: 1 } }),
    game(1, { rounds: 12, counts: { ...NOTHING, attack: 1, legend: 2 }, final: "kraken" }),
    game(null, { rounds: 20, completions: first(0, 8), reveal: { round: 15, byItself: true }, reachedCrisis: true }),
  ];
  expect(asJson(reportOn(set, results))).toMatchObject({
    players: 2,
    games: 4,
    medianRounds: 10.5,
    p95Rounds: 20,
    everybodyLostShare: 0.25,
    selfRevealedShare: 0.25,
    winShare: [0.5, 0.25],
    firstToCompleteWinShare: 1 / 3,
    medianFirstMissionRound: 4,
    medianRevealRound: 9.5,
    attacksPerGame: 1.5,
    seenShare: { attack: 0.5, trade: 0.25, legend: 0.25, sprungTrap: 0, discardedArea: 0 },
    finals: [
      { card: "dragon", games: 3, medianRounds: 9, crisisShare: 1 / 3, everybodyLostShare: 1 / 3 },
      { card: "kraken", games: 1, medianRounds: 12, crisisShare: 0, everybodyLostShare: 0 },
    ],
    missions: [
      { card: "quest-0", games: 4, wins: 2, completedShare: 0.5 },
      { card: "quest-1", games: 4, wins: 1, completedShare: 0.25 },
    ],
    neverPlayedOrMet: [{ card: "ghost", kind: "character" }],
    usedShare: { hero: 0.25, ghost: 0 },
  });
});

test("a bot's wins follow it round the seats", () => {
  const [ahead, behind] = [{ bots: ["hard", "easy"] }, { bots: ["easy", "hard"] }];
  const results = [game(0, ahead), game(1, behind), game(1, ahead), game(null, behind)];
  expect(reportOn(set, results).sizes[0].bots).toMatchObject([
    { bot: "hard", wins: 2, shareOfGames: 0.5, shareOfDecided: 2 / 3 },
    { bot: "easy", wins: 1, shareOfGames: 0.25, shareOfDecided: 1 / 3 },
  ]);
});

test("pooled over sizes, a fair share allows for the players and for games that nobody won", () => {
  const four = ["hero", "clown", "monk", "thief"];
  const results = [game(0), game(null), game(0, {}, four), game(2, {}, four)];
  // Each of these games gives a seat a fair chance of a quarter.
  expect(fairness(results, ({ character }) => [character])).toMatchObject([
    { card: "hero", games: 4, wins: 2, timesFair: 2 },
    { card: "monk", games: 2, wins: 1, timesFair: 2 },
    { card: "clown", timesFair: 0 },
    { card: "thief", timesFair: 0 },
  ]);
  expect(asJson(reportOn(set, results))).toMatchObject({ games: 4, sizes: [{ players: 2 }, { players: 4 }] });
});

test("a lopsided card is a miss only once there are games enough to be sure", () => {
  const misses = (scale) => asText(reportOn(set, [...times(7 * scale, game(0)), ...times(3 * scale, game(1))]));
  expect(misses(1)).toMatch(/^hero +10 +7 +1\.40 +\S+ to \S+$/m);
  expect(misses(100)).toMatch(/^hero +1000 +700 +1\.40 +1\.32 to 1\.47 +MISS$/m);
  expect(misses(100)).toMatch(/^clown +1000 +300 +0\.60 .* MISS$/m);
});

test("when nobody ever wins, there are no ratios and no misses", () => {
  const report = reportOn(set, times(50, game(null)));
  expect(report.characters.map(({ miss }) => miss)).toEqual([false, false]);
  expect(asText(report)).not.toMatch(/NaN|Infinity/);
});
