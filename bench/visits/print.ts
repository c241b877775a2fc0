import type { Report } from "./report";

function figure(value: number, digits: number, interval?: readonly number[]): string {
  const shown = Number.isNaN(value) ? "-" : value.toFixed(digits);
  if (!interval || interval.some(Number.isNaN)) return shown;
  return `${shown}  (${interval.map((end) => end.toFixed(digits)).join(" to ")})`;
}

function section(title: string, rows: readonly (readonly [label: string, value: string])[]): string {
  return [title, ...rows.map(([label, value]) => `  ${label.padEnd(44)} ${value}`)].join("\n");
}

export function asText(report: Report): string {
  return [
    `Simulated ${report.games} games of four with seed ${report.seed}. Intervals are of 99%.`,
    section("Visits per player per round", [
      ["With plans and habits", figure(report.visitsPerPlayerRound, 2, report.visitsPerPlayerRoundInterval)],
      ["With neither", figure(report.visitsPerPlayerRoundUnplanned, 2)],
    ]),
    section("One planner among three who answer everything live", [
      ["Share of the wins", figure(report.plannerWinShare, 3, report.plannerWinShareInterval)],
      ["Decided games", figure(report.decidedGames, 0)],
    ]),
    section("Two in Taipei and two in Berlin, each looking in four times a waking day", [
      ["Days, median", figure(report.medianDays, 1, report.medianDaysInterval)],
      ["Days, 90th percentile", figure(report.p90Days, 1)],
      ["Days with no plans or habits, median", figure(report.medianDaysUnplanned, 1)],
      ["Rounds, median", figure(report.medianRounds, 1)],
      ["Rounds with no plans or habits, median", figure(report.medianRoundsUnplanned, 1)],
      ["Share of games that everybody lost", figure(report.everybodyLostShare, 3)],
      ["Moments missed in a game", figure(report.missedMomentsPerGame, 2)],
    ]),
    section(
      "Visits per player per round with plans and habits, by the first question",
      Object.entries(report.visitsByCause).map(([cause, rate]) => [cause, figure(rate, 3)]),
    ),
  ].join("\n\n");
}
