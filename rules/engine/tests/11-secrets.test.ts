import { expect, test } from "vitest";
import {
  cast,
  coin,
  crypt,
  duel,
  EXPEL,
  errand,
  finalMission,
  gem,
  grove,
  heath,
  key,
  market,
  marsh,
  mission,
  monk,
  newGame,
  ogre,
  organization,
  scene,
  scout,
  strike,
  titan,
  trap,
  wolf,
} from "../../testing";
import { viewFor } from "../view";

const knowledge = (player) => JSON.stringify([player.view, player.saw()]);
const pit = trap("pit", [EXPEL]);
const doom = finalMission("doom");
const undealt = mission("undealt");

const SECRETS = {
  ana: { hand: [coin], missions: [errand] },
  traps: [[pit, marsh, "ana"]],
  guardians: { [marsh]: wolf },
  decks: {
    advantage: [gem, key],
    character: [monk],
    legend: [titan],
    area: [crypt],
    encounter: [ogre],
    mission: [undealt],
  },
  final: doom,
};
const HIDDEN = [...Object.values(SECRETS.decks).flat(), wolf, doom];

test.each([coin, errand, pit])("R11.1 a hand, untried missions and traps are their owner's secret: %s", (card) => {
  const table = scene({ turn: "movement", ...SECRETS });
  expect(knowledge(table.ana)).toContain(card);
  expect(knowledge(table.bo)).not.toContain(card);
  expect(JSON.stringify(viewFor(table.set, table.state, "spectator"))).not.toContain(card);
});

test("R11.1 so is a card that is drawn", () => {
  const { ana, bo } = cast([{ do: "draw", count: 1 }], { decks: { advantage: [gem] } });
  expect([ana.saw("drew"), bo.saw("drew")]).toMatchObject([[{ cards: [gem] }], [{ count: 1, cards: null }]]);
});

test("R11.1 the cards drawn at set-up are secret until all have chosen", () => {
  const { ana, bo } = newGame({ dice: [2, 1] });
  const kept = [ana, bo].map((player) => player.may("pickCard")[0]);
  const spare = ana.may("pickCard")[1];
  ana.picks(kept[0], ana.hand[0]);
  expect(knowledge(bo)).not.toContain(`"${kept[0]}"`);
  bo.picks(kept[1], bo.hand[0]);
  expect(knowledge(bo)).toContain(`"${kept[0]}"`);
  expect(knowledge(bo)).not.toContain(`"${spare}"`);
});

test("R11.1 a choice that is begun and not yet made is secret", () => {
  const { ana, bo } = scene({ turn: "reset", areas: [marsh, heath], ana: { hand: [pit] } });
  const before = knowledge(bo);
  ana.plays(pit);
  expect([ana.asked, knowledge(bo)]).toEqual(["target", before]);
});

test("R11.1 the two players concerned see a stolen card", () => {
  const { ana, bo, cy } = duel({ bo: { hand: [coin] }, cy: {}, dice: [2, 1] });
  ana.does("steal");
  expect([ana, bo, cy].map((player) => player.saw("stole")[0].card)).toEqual([coin, coin, null]);
});

test("R11.1 the two players concerned see a traded card", () => {
  const { ana, bo, cy } = scene({ turn: "interaction", ana: { in: market }, bo: { in: market, hand: [coin] }, cy: {} });
  ana.does("trade bo", "request", "send");
  expect(knowledge(ana)).not.toContain(coin);
  bo.does("accept");
  expect([ana, bo, cy].map((player) => knowledge(player).includes(coin))).toEqual([true, true, false]);
});

test.each(HIDDEN)(
  "R11.2 decks, undealt missions, face-down guardians and the final are nobody's to see: %s",
  (card) => {
    const { ana, bo } = scene({ turn: "movement", ...SECRETS });
    expect(knowledge(ana) + knowledge(bo)).not.toContain(card);
  },
);

test("R11.2 nor are future dice, or the order of a deck", () => {
  const one = scene({ turn: "movement", seed: 1, decks: { advantage: [gem, key] } });
  const other = scene({ turn: "movement", seed: 2, decks: { advantage: [key, gem] } });
  expect(knowledge(one.ana)).toBe(knowledge(other.ana));
});

test("R11.3 everything else is public, the sizes of hands and decks included", () => {
  const guild = organization("guild");
  const ana = { ...SECRETS.ana, in: heath, party: [scout], exhausted: [scout], organization: guild };
  const table = scene({ turn: "movement", ...SECRETS, ana });
  expect(table.bo.view.table.open).toEqual(table.open);
  expect(table.open.deckSizes).toMatchObject({ advantage: 2, character: 1, legend: 1, area: 1, encounter: 1 });
  expect(table.open.parties[0]).toMatchObject({
    area: heath,
    characters: [{ card: scout, exhausted: true }],
    organization: guild,
    handSize: 1,
    secretMissionCount: 1,
  });
});

test("R11.3 when the game ends, its players see all, and onlookers do not", () => {
  const table = scene({ from: "exploration", crisisRound: 1, ...SECRETS });
  for (const card of [coin, errand, pit, ...HIDDEN]) expect(knowledge(table.bo)).toContain(card);
  expect(viewFor(table.set, table.state, "spectator").table).toMatchObject({ secrets: [null, null], hidden: null });
});

test("R11.1 being waited on for a combat card, or to save an area, tells nothing of a hand", () => {
  const fight = duel({ bo: { hand: [strike] } });
  expect([fight.waiting, fight.ana.view.waitingOn]).toEqual([{ bo: "fight" }, []]);
  const areas = [marsh, heath, grove, market];
  const seek = scene({ turn: "movement", areas, decks: { area: [crypt] }, bo: { hand: [coin] } });
  seek.ana.does("seek", `pickArea ${marsh}`);
  expect([seek.waiting, seek.ana.view.waitingOn]).toEqual([{ bo: "saveArea" }, []]);
});
