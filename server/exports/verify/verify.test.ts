import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { defaultSet } from "../../../rules/cards/sets";
import { hashSeed } from "../seed-hash";
import { scarceSet, simulatedExport, wildSet } from "../testing/simulated";
import { parseExport } from "./read-export";
import { verifyGame } from "./verify-game";

const failures = (file, noted?) => verifyGame(file, noted).filter(({ isOk }) => !isOk);
const eventsIn = (file) => file.record.flatMap(({ event }) => event ?? []);

const scale = Number(process.env.PROPERTY_SCALE ?? 1);
const played = (set, count, by, players?) =>
  Array.from({ length: count * scale }, (_, n) => simulatedExport(set, players ?? 2 + (n % 4), n, by));
let games: ReturnType<typeof played>;

beforeAll(() => {
  games = [
    ...played(defaultSet, 12, "bots"),
    ...played(defaultSet, 4, "random"),
    ...played(wildSet, 4, "random"),
    ...played(scarceSet, 4, "random", 2),
  ];
}, 120_000 * scale);

test("honest games pass, and every die that the engine drew is counted", () => {
  for (const { file, drawn } of games) {
    expect(failures(file, file.seedHash)).toEqual([]);
    expect(verifyGame(file).find(({ about }) => about === "Dice").text).toMatch(`${drawn.dice} dice,`);
  }
});

test("among those games are rolls that were called off", () => {
  const lapsed = (of, type, each) =>
    games.filter(
      ({ file }) =>
        file.record.filter((entry) => entry.of === of).length >
        each * eventsIn(file).filter((event) => event.type === type).length,
    );
  expect(lapsed("fight", "fightDecided", 2)).not.toEqual([]);
  expect(lapsed("exploration", "explored", 1)).not.toEqual([]);
});

// This file was exported by a release. Never change or replace it: a new version of the format gets another beside it.
test("a game that was exported in version 1 still passes", () => {
  const file = parseExport(JSON.parse(readFileSync("server/exports/testing/game-v1.json", "utf8")));
  expect(failures(file, "eac59cabc59f6904860558455c008815d7b841a4dc550c0de2674abbbe0c00ce")).toEqual([]);
});

describe("tampering", () => {
  const other = (die) => (die % 6) + 1;
  const event =
    (type, also = (_event) => true) =>
    (entry) =>
      entry.event?.type === type && also(entry.event);
  const die = (of) => (entry) => entry.of === of;
  const pick = (stream) => (entry) => entry.stream === stream && new Set(entry.among).size > 1;
  const another = ({ among, card }) => among.find((each) => each !== card);
  const drop = (_entry, record, at) => record.splice(at, 1);
  const shuffledDeck = (deck) => (entry) =>
    entry.layer === "hidden" && entry.patch.some(([path, , , put]) => path[1] === deck && new Set(put).size > 3);
  const laterTable = (entry) => entry.table?.open.round === 2;

  const CHEATS = [
    ...["turnOrder", "fight", "exploration", "check", "card", "reroll"].flatMap((of) => [
      [`a ${of} die is changed`, "Dice", die(of), (entry) => (entry.die = other(entry.die))],
      [`a ${of} die is left out`, "Dice", die(of), drop],
      [`a ${of} die is used twice`, "Dice", die(of), (entry, record, at) => record.splice(at, 0, entry)],
    ]),
    ...["explored", "rolled", "rerolled"].map((type) => [
      `"${type}" tells another die`,
      "Dice",
      event(type),
      ({ event }) => (event.die = other(event.die)),
    ]),
    ...["rolledOff", "fightDecided", "explored", "checked", "rolled", "rerolled"].map((type) => [
      `"${type}" is left out`,
      "Dice",
      event(type),
      drop,
    ]),
    ["a check tells another die", "Dice", event("checked"), ({ event: { score } }) => (score.die = other(score.die))],
    ["a reroll replaces another die", "Dice", event("rerolled"), ({ event }) => (event.was = other(event.was))],
    ["a roll goes to another seat", "Dice", event("explored"), ({ event }) => event.seat++],
    [
      "a fight's dice change sides",
      "Dice",
      event("fightDecided", ({ scores }) => scores[0].die !== scores[1].die),
      ({ event }) => event.scores.reverse(),
    ],
    [
      "a roll-off tells another die",
      "Dice",
      event("rolledOff"),
      ({ event: { rolls } }) => (rolls[0].die = other(rolls[0].die)),
    ],
    ["an event is told twice", "Dice", event("checked"), (entry, record, at) => record.splice(at, 0, entry)],
    [
      "the table shows another die",
      "Dice",
      event("fightDecided"),
      (_entry, record, at) =>
        record.splice(at, 0, { kind: "change", layer: "open", patch: [[["fight", "attacker", "die"], 7]] }),
    ],
    [
      "the deal is stacked",
      "Decks",
      (entry) => entry.table?.open.phase === "setup",
      ({ table }) => table.secrets.reverse(),
    ],
    ["a deck is stacked later", "Decks", laterTable, ({ table }) => table.hidden.decks.mission.reverse()],
    ["a card is burnt", "Decks", laterTable, ({ table }) => table.hidden.decks.mission.shift()],
    [
      "a reshuffle is stacked",
      "Decks",
      shuffledDeck("encounter"),
      ({ patch }) => patch.find(([path]) => path[1] === "encounter")[3].sort(),
    ],
    ["another card is drawn", "Decks", event("drew"), ({ secret }) => (secret.event.cards[0] = "ace")],
    ["another encounter is met", "Decks", event("met", ({ guards }) => !guards), ({ event }) => (event.card = "ace")],
    ["another area is found", "Decks", event("sought", (e) => !e.fromDiscards), ({ event }) => (event.area = "ace")],
    ["another area is brought in", "Decks", event("areaBroughtIn"), ({ event }) => (event.area = "ace")],
    ["another card is picked from a deck", "Decks", pick("decks"), (entry) => (entry.card = another(entry))],
    ["another card is picked from a hand", "Steals", pick("steals"), (entry) => (entry.card = another(entry))],
    ["the pick is from one card", "Steals", pick("steals"), (entry) => (entry.among = [entry.card])],
    ["another card is stolen", "Steals", event("stole"), ({ secret }) => (secret.event.card = "ace")],
    ["a steal is left out", "Steals", event("stole"), drop],
    ["the end is cut off", "Ending", event("gameEnded"), drop],
    ["the winner is changed", "Ending", event("gameEnded"), ({ event }) => (event.winner = 9)],
  ];

  test.each(CHEATS)("%s", (_name, about, isTarget, tamper) => {
    const open = games.filter(({ file }) => file.record.some(isTarget)).slice(0, 6 * scale);
    expect(open).not.toEqual([]);
    for (const [n, { file }] of open.entries()) {
      const places = file.record.flatMap((entry, at) => (isTarget(entry) ? at : []));
      const at = places[(n * 7) % places.length];
      const record = file.record.with(at, structuredClone(file.record[at]));
      tamper(record[at], record, at);
      expect(failures({ ...file, record }).map((failure) => failure.about)).toContain(about);
    }
  });

  test("a character is picked from the discards in those games too", () => {
    const isPicked = ({ record }) =>
      record.some((entry, at) => entry.kind === "pick" && record.slice(at).find(({ event }) => event).event.how);
    expect(games.some(({ file }) => isPicked(file))).toBe(true);
  });

  test("another seed fails by its hash, and with its own hash by the noted one and by the dice", () => {
    const { file } = games[0];
    const seed = "1".repeat(64);
    const failed = (changes, noted?) => failures({ ...file, ...changes }, noted).map(({ about }) => about);
    expect(failed({ seed })).toContain("Seed");
    expect(failed({ seed, seedHash: hashSeed(seed) })).toEqual(expect.arrayContaining(["Dice", "Decks"]));
    expect(failures(games[1].file, file.seedHash).map(({ about }) => about)).toEqual(["Seed"]);
  });

  test("cards in another order are not the game's set", () => {
    const { file } = games[0];
    const content = { ...file.cardSet.content, areas: file.cardSet.content.areas.toReversed() };
    const found = failures({ ...file, cardSet: { ...file.cardSet, content } });
    expect(found.map(({ about }) => about)).toEqual(["Cards", "Decks"]);
  });
});
