import { beforeAll, expect, test } from "vitest";
import { loadCardSet } from "../cards/parse";
import { defaultSet } from "../cards/sets";
import { summarize } from ".";
import { placeIn } from "./lines";
import { rollsIn } from "./rolls";
import { botRecord } from "./testing/games";

const GAMES = Number(process.env.LUCK_GAMES ?? 100);

const rerolls = defaultSet.data.advantages.filter(({ answers }) => answers?.some(({ of }) => of === "fight"));
const laterCards = [
  ...rerolls,
  { ...rerolls[0], id: "late-blow", effects: [{ do: "boost", stat: "combat", amount: 2 }] },
].map((card) => ({ ...card, type: "plot", copies: 12 }));

/** Every advantage answers the dice, so that a measure which counted its effect would soon show it. */
const meddlesome = loadCardSet({ ...defaultSet.data, advantages: laterCards });

const games = [];

beforeAll(() => {
  for (let seed = 0; seed < GAMES; seed++) {
    const record = botRecord(meddlesome, 2 + (seed % 4), seed);
    games.push({ luck: summarize(record, 0).luck, rolls: rollsIn(placeIn(0, record)) });
  }
}, 0);

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** How many standard errors the mean over the games lies above 0. */
async function bias(annotate, measure) {
  const values = games.map(measure);
  const mean = sum(values) / GAMES;
  const error = Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (GAMES - 1) / GAMES);
  await annotate(`${mean.toFixed(2)} wins a game, with a standard error of ${error.toFixed(2)}`);
  return mean / error;
}

const gain = ({ wins, expectedWins }) => wins - expectedWins;

test("a table's luck averages out over simulated games", async ({ annotate }) => {
  expect(Math.abs(await bias(annotate, ({ luck }) => sum(luck.map(gain))))).toBeLessThan(3);
});

test("so does one seat's, in which duels do not cancel out", async ({ annotate }) => {
  const duels = games.flatMap(({ rolls }) => rolls.filter(({ seat, rival }) => seat === 0 && rival !== null));
  expect(new Set(duels.map(({ result }) => result))).toEqual(new Set(["won", "lost", "drawn"]));
  expect(Math.abs(await bias(annotate, ({ luck }) => gain(luck[0])))).toBeLessThan(3);
});

test("the same games are enough to show the bias of counting results after cards", async ({ annotate }) => {
  const afterCards = ({ outcome, win }) => Number(outcome === "won") - win;
  expect(await bias(annotate, ({ rolls }) => sum(rolls.map(afterCards)))).toBeGreaterThan(6);
});

test.for([
  ["veryUnlucky", 0.05],
  ["unlucky", 0.2],
  ["lucky", 0.2],
  ["veryLucky", 0.05],
])("%s is no more common than its band, %d", async ([verdict, band], { annotate }) => {
  const verdicts = games.flatMap(({ luck }) => luck.map((each) => each.verdict));
  const share = verdicts.filter((each) => each === verdict).length / verdicts.length;
  await annotate(`${(share * 100).toFixed(1)}% of players`);
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(band + 3 * Math.sqrt((band * (1 - band)) / verdicts.length));
});
