import { toolCommand } from "../../tools/command";
import { wholeNumber } from "../../tools/simulate/options";
import { median, sum } from "../../tools/simulate/statistics";
import { trivialGame, typicalState } from "../peer/game";
import { playedGame } from "./games";
import { ourSide, peerSide, type Side } from "./sides";

const TARGET_RATIO = 10;
const WARM_UPS = 5;
const PEER_MOVES = 2_000;

const { games, passes, json } = toolCommand("bench:engine", "Times the engine against boardgame.io's reducer.")
  .option("--games <N>", "four-player games to play in each pass", wholeNumber(1, 1_000), 40)
  .option("--passes <N>", "timed passes of each side", wholeNumber(1, 1_000), 15)
  .option("--json", "print the report as JSON", false)
  .parse()
  .opts<{ games: number; passes: number; json: boolean }>();

function answersPerSecond(side: Side): number {
  const start = performance.now();
  const { answers, check } = side();
  const seconds = (performance.now() - start) / 1000;
  check();
  return answers / seconds;
}

const played = Array.from({ length: games }, (_, number) => playedGame(number));
const state = typicalState();
const sides = { ours: ourSide(played), peer: peerSide(trivialGame(state), PEER_MOVES) };
// The sides take turns, so that a busy machine slows both alike.
const rates = Array.from({ length: WARM_UPS + passes }, () => ({
  ours: answersPerSecond(sides.ours),
  peer: answersPerSecond(sides.peer),
})).slice(WARM_UPS);

const ours = median(rates.map((rate) => rate.ours));
const peer = median(rates.map((rate) => rate.peer));
const report = {
  ours,
  peer,
  ratio: ours / peer,
  targetRatio: TARGET_RATIO,
  games,
  passes,
  realChoices: sum(played.map(({ choices }) => choices)),
  allAnswers: sum(played.map(({ inputs }) => inputs.length)),
  stateBytes: state.length,
};

const whole = (figure: number): string => Math.round(figure).toLocaleString("en");
const text = [
  `${games} four-player games: ${whole(report.realChoices)} real choices among ${whole(report.allAnswers)} answers.`,
  `The peer's state is ${whole(report.stateBytes)} bytes, our median. Each rate is the median of ${passes} passes.`,
  "",
  `Anima Table  ${whole(ours).padStart(9)} real choices a second`,
  `boardgame.io ${whole(peer).padStart(9)} moves a second`,
  "",
  `The ratio is ${report.ratio.toFixed(1)}, which ${report.ratio >= TARGET_RATIO ? "meets" : "misses"} the target of ${TARGET_RATIO} at least.`,
].join("\n");
process.stdout.write(`${json ? JSON.stringify(report, null, 2) : text}\n`);
