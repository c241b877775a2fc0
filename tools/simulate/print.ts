import { FEATURES, type Feature } from "../../rules/simulation";
import { FAIR_RANGE, type Fairness } from "./fairness";
import type { Report, SizeFigures } from "./report";

const FEATURE_NAMES: Record<Feature, string> = {
  attack: "an attack",
  trade: "a trade",
  legend: "a legend",
  sprungTrap: "a sprung trap",
  discardedArea: "a discarded area",
};

const WHAT_COUNTS = [
  "A character or legend counts once it joins a party, an area once a party enters it, a mission or final mission once",
  "it is tried, an advantage once it is played (a trap, laid), and an encounter once it is met and not ignored.",
];

function fixed(value: number, digits: number): string {
  return Number.isNaN(value) ? "-" : value.toFixed(digits);
}

function percent(share: number): string {
  return Number.isNaN(share) ? "-" : `${fixed(share * 100, 1)}%`;
}

function round(value: number): string {
  return fixed(value, Number.isInteger(value) ? 0 : 1);
}

/** The first column is set to the left, and the rest to the right. */
function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

function sizeTable(sizes: SizeFigures[]): string {
  const row = (label: string, cell: (size: SizeFigures) => string): string[] => [label, ...sizes.map(cell)];
  const seats = Array.from({ length: Math.max(...sizes.map(({ players }) => players)) }, (_, seat) => seat);
  return table([
    row("Players", (size) => String(size.players)),
    row("Games", (size) => String(size.games)),
    row("Rounds, median", (size) => round(size.medianRounds)),
    row("Rounds, 95th percentile", (size) => round(size.p95Rounds)),
    row("Round of the first completed mission, median", (size) => round(size.medianFirstMissionRound)),
    row("Round of the reveal, median", (size) => round(size.medianRevealRound)),
    row("The final mission revealed itself", (size) => percent(size.selfRevealedShare)),
    row("Reached the Crisis", (size) => percent(size.crisisShare)),
    row("Everybody lost", (size) => percent(size.everybodyLostShare)),
    ...seats.map((seat) => row(`Seat ${seat + 1} won`, (size) => percent(size.winShare[seat] ?? Number.NaN))),
    row("The first to complete a mission won", (size) => percent(size.firstToCompleteWinShare)),
    ...FEATURES.map((each) => row(`Games with ${FEATURE_NAMES[each]}`, (size) => percent(size.seenShare[each]))),
    row("Attacks per game", (size) => fixed(size.attacksPerGame, 2)),
  ]);
}

function botTable({ bots }: SizeFigures): string {
  return table([
    ["Bot", "wins", "of all games", "of decided games", "99% interval"],
    ...bots.map(({ bot, wins, shareOfGames, shareOfDecided, interval99 }) => [
      bot,
      String(wins),
      percent(shareOfGames),
      percent(shareOfDecided),
      interval99.map(percent).join(" to "),
    ]),
  ]);
}

function finalTable(sizes: SizeFigures[]): string {
  const rows = sizes.flatMap(({ players, finals }) => finals.map((final) => ({ players, ...final })));
  return table([
    ["Final mission", "players", "games", "median rounds", "reached the Crisis", "everybody lost"],
    ...rows
      .sort((a, b) => a.card.localeCompare(b.card, "en"))
      .map(({ card, players, games, medianRounds, crisisShare, everybodyLostShare }) => [
        card,
        ...[players, games, medianRounds].map(round),
        ...[crisisShare, everybodyLostShare].map(percent),
      ]),
  ]);
}

function fairnessTable(title: string, rows: (Fairness & { completedShare?: number })[]): string {
  const completed = rows.some((row) => "completedShare" in row) ? ["completed"] : [];
  return table([
    [title, "games", "wins", "times fair", "99% interval", ...completed],
    ...rows.map(({ card, games, wins, timesFair, interval99, completedShare, miss }) => [
      card,
      String(games),
      String(wins),
      fixed(timesFair, 2),
      interval99.map((end) => fixed(end, 2)).join(" to "),
      ...(completedShare === undefined ? [] : [percent(completedShare)]),
      miss ? "MISS" : "",
    ]),
  ]);
}

export function asText({ sizes, games, characters, missions, neverPlayedOrMet }: Report): string {
  const unused = neverPlayedOrMet.map(({ card, kind }) => `\n  ${card} (${kind})`).join("") || " none";
  return [
    sizeTable(sizes),
    ...sizes.filter(({ bots }) => bots.length > 1).map(botTable),
    finalTable(sizes),
    `Over all ${games} games. A fair win share is the share of games that somebody won, divided by the players.\n` +
      `MISS marks an interval wholly outside ${FAIR_RANGE.low} to ${FAIR_RANGE.high} times fair.`,
    fairnessTable("Starting character", characters),
    fairnessTable("Mission dealt", missions),
    `Never played or met:${unused}\n${WHAT_COUNTS.join("\n")}`,
  ].join("\n\n");
}
