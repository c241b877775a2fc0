import { type CardSet, type Deck, eachDeck } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import { cloneState } from "./clone";
import type { Frame, TradeFrame } from "./frame";
import { Game } from "./game";
import { distinct, itemAt, shuffled, takeOut, without } from "./lists";
import { additionsTo, isLegalOffer, offerOf } from "./offers";
import { DEAL } from "./procedures/setup";
import type { Choice, Offer } from "./prompt";
import { type GameState, type Party, type PublicState, type Seat, STATE_FORMAT, type Trap } from "./state";
import { knownGuardian, knownTraps } from "./table";
import { publicParty, publicState, type View } from "./view";

/** The card that a frame holds, which is in no hand, deck or pile meanwhile. */
export function heldCards(frame: Frame): CardId[] {
  if (frame.kind === "play" && frame.ability === null) return [frame.scope.card];
  return frame.kind === "encounter" && frame.guards === null ? [frame.card] : [];
}

function knownOffer({ table }: View): Offer | null {
  return table.secrets.find((secrets) => secrets?.offer)?.offer ?? null;
}

/** What the viewer knows to be in a hand: all of it, or what has been offered from it. */
function knownHand(view: View, seat: Seat): readonly CardId[] {
  const offer = knownOffer(view);
  return view.table.secrets[seat]?.hand ?? (offer?.from === seat ? offer.givenAdvantages : []);
}

/** The cards that the viewer cannot place, by deck and in the set's order. */
export function unseenCards(set: CardSet, view: View): Record<Deck, CardId[]> {
  const unseen = eachDeck((deck) => set.decks[deck].slice());
  const place = (card: CardId | null): void => {
    if (card !== null) takeOut(unseen[set.card(card).kind], card);
  };
  const { open, secrets, hidden } = view.table;
  const finalMission = open.finalMission ?? hidden?.finalMission ?? null;
  place(finalMission);
  for (const pile of Object.values(open.discards)) pile.forEach(place);
  for (const { card } of open.areas) [card, knownGuardian(view.table, card)].forEach(place);
  for (const { card } of knownTraps(view.table)) place(card);
  for (const frame of view.engine.stack) heldCards(frame).forEach(place);
  for (const [seat, party] of open.parties.entries()) {
    place(party.organization);
    place(party.faction);
    for (const { card } of party.characters) place(card);
    for (const { card } of party.missions) if (card !== finalMission) place(card);
    knownHand(view, seat).forEach(place);
    secrets[seat]?.missions.forEach(place);
    secrets[seat]?.candidates.forEach(place);
  }
  return unseen;
}

/** Gives each unknown trap a card that its cost could have paid for. One's pick can starve another, hence the search. */
function fillTraps(set: CardSet, traps: ReturnType<typeof knownTraps>, pool: readonly CardId[]): Trap[] | null {
  const [trap, ...later] = traps;
  if (!trap) return [];
  const types: readonly string[] = trap.payer === null ? ["plot"] : set.character(trap.payer).skills;
  const fits = (card: CardId): boolean =>
    set.advantage(card).form === "trap" && types.includes(set.advantage(card).type);
  for (const card of trap.card === null ? distinct(pool.filter(fits)) : [trap.card]) {
    const rest = fillTraps(set, later, trap.card === null ? without(pool, card) : pool);
    if (rest) return [{ ...trap, card }, ...rest];
  }
  return null;
}

function inventOffer(game: Game, { from, to }: TradeFrame): Offer {
  const picks: Choice[] = [];
  for (;;) {
    const offer = offerOf(game, from, to, picks);
    if (isLegalOffer(game, offer)) return offer;
    picks.push(game.anyOf("decks", additionsTo(game, offer)));
  }
}

function sampleParty(view: View, seat: Seat, take: (deck: Deck, count: number) => CardId[]): Party {
  const { phase, parties } = view.table.open;
  const { handSize, secretMissionCount } = itemAt(parties, seat);
  const secrets = view.table.secrets[seat];
  const known = knownHand(view, seat);
  const hand = [...known, ...take("advantage", handSize - known.length)];
  const candidates = secrets?.candidates ?? take("character", phase === "setup" ? DEAL.character : 0);
  // Only at set-up is it public that a rival has answered. Elsewhere every rival that was asked is still to answer.
  const sealed = phase === "setup" && !view.waitingOn.includes(seat);
  const draft: Choice[] = sealed
    ? [
        { do: "pickCard", card: itemAt(candidates, 0) },
        { do: "discard", card: itemAt(hand, 0) },
      ]
    : [];
  const deciding = (seat === view.viewer && view.engine.deciding) || { asked: 0, draft, sealed };
  const secretMissions = secrets?.missions ?? take("mission", secretMissionCount);
  return Object.assign(publicParty(itemAt(view.engine.parties, seat)), deciding, { hand, candidates, secretMissions });
}

function sampleSeed(below: (bound: number) => number): string {
  let seed = "";
  while (seed.length < 64) seed += "0123456789abcdef"[below(16)];
  return seed;
}

/** A whole game that fits a view, with all that the viewer cannot know made up. `random` gives numbers in [0, 1). */
export function sampleWorld(set: CardSet, view: View, random: () => number): GameState {
  const { open, hidden } = view.table;
  const below = (bound: number): number => Math.floor(random() * bound);
  const unseen = unseenCards(set, view);
  const pools = eachDeck((deck) => shuffled(unseen[deck], below));
  const take = (deck: Deck, count: number): CardId[] => pools[deck].splice(0, count);
  const takeOne = (deck: Deck): CardId => itemAt(take(deck, 1), 0);

  const shownTraps = knownTraps(view.table);
  const traps = fillTraps(set, shownTraps, pools.advantage);
  if (!traps) throw new Error("No cards fit the traps in this view");
  const madeUp = traps.filter((_, at) => shownTraps[at]?.card === null).map(({ card }) => card);
  // Traps took the first cards that fitted, so the rest are shuffled again to be fair.
  pools.advantage = shuffled(madeUp.reduce(without, pools.advantage), below);

  const unknown: Omit<GameState, keyof PublicState> = {
    format: STATE_FORMAT,
    seed: sampleSeed(below),
    drawn: { dice: 0, decks: 0, steals: 0 },
    parties: open.parties.map((_, seat) => sampleParty(view, seat, take)),
    areas: open.areas.map(({ card, guardian }) => ({
      card,
      guardian: guardian && {
        card: knownGuardian(view.table, card) ?? takeOne("encounter"),
        faceUp: guardian.card !== null,
        scoutedBy: guardian.scoutedBy,
      },
    })),
    traps,
    final: open.finalMission ?? hidden?.finalMission ?? takeOne("final"),
    decks: hidden?.decks ?? pools,
    offer: knownOffer(view),
    stack: view.engine.stack,
  };
  const state = cloneState(Object.assign(publicState(view.engine.state), unknown));
  const trade = state.stack.find((frame) => frame.kind === "trade");
  if (trade) state.offer ??= inventOffer(new Game(set, state, { chance: (_, bound) => below(bound) }), trade);
  return state;
}
