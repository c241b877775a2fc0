import type { CardId } from "../cards/schema/terms";
import type { Choice, Offer } from "../engine/prompt";
import { advantageWorth, characterWorth } from "./cards";
import { handRoom, type Side, type Situation } from "./situation";
import { bestOf, stakeIn, sum, WORTH } from "./worth";

/** A partner who picks the card to give gives their worst. */
const WORST_CARD = 0.55;
/** Nobody should be kept waiting for less than this, on either side. */
const WORTHWHILE = 0.25;

/** What an offer gains for one of its two sides, as far as the bot can tell. */
function gainFor(s: Situation, side: Side, offer: Offer): number {
  const characters = (ids: readonly CardId[]): number => sum(ids, (id) => characterWorth(s, side, id));
  const worth = (id: CardId): number => advantageWorth(s, side, id);
  const proposes = side.seat === offer.from;
  const worstFirst = side.hand.map(worth).sort((a, b) => a - b);
  const asked =
    side === s.me && !proposes
      ? sum(worstFirst.slice(0, offer.askedAdvantages), (each) => each)
      : offer.askedAdvantages * WORST_CARD * WORTH.card;
  const given = characters(offer.givenCharacters) + sum(offer.givenAdvantages, worth);
  return (characters(offer.askedCharacters) + asked - given) * (proposes ? 1 : -1);
}

/** Card for card, and character for character with or without a card thrown in. All of these are legal (R6.5). */
function offersTo(s: Situation, partner: Side): Offer[] {
  const nothing = { givenAdvantages: [], givenCharacters: [], askedCharacters: [], askedAdvantages: 0 };
  const empty: Offer = { from: s.me.seat, to: partner.seat, ...nothing };
  const ordinary = ({ characters }: Side): CardId[] => characters.flatMap((c) => (c.kind === "legend" ? [] : c.id));
  const swaps = ordinary(s.me).flatMap((own) =>
    ordinary(partner).map((theirs) => ({ ...empty, givenCharacters: [own], askedCharacters: [theirs] })),
  );
  const withCard = s.me.hand.flatMap((card) => [
    ...(partner.party.handSize > 0 ? [{ ...empty, givenAdvantages: [card], askedAdvantages: 1 }] : []),
    ...(handRoom(partner) > 0 ? swaps.map((swap) => ({ ...swap, givenAdvantages: [card] })) : []),
  ]);
  return [...swaps, ...withCard];
}

/** The same for as long as the table is, so that it can be put together over several prompts. */
function bestOffer(s: Situation, partner: Side): { offer: Offer; worth: number } | undefined {
  const fair = offersTo(s, partner)
    .map((offer) => ({ offer, worth: gainFor(s, s.me, offer) }))
    .filter(({ offer, worth }) => worth > WORTHWHILE && gainFor(s, partner, offer) > WORTHWHILE);
  return bestOf(fair, ({ worth }) => worth);
}

export function proposalWorth(s: Situation, partner: Side): number {
  return bestOffer(s, partner)?.worth ?? -1;
}

export function acceptanceWorth(s: Situation, proposer: Side, offer: Offer): number {
  // No favours for a rival who could go on to win.
  const wariness = proposer.completed > s.me.completed ? stakeIn(s, proposer) : 0;
  return gainFor(s, s.me, offer) + wariness * Math.max(0, gainFor(s, proposer, offer)) - 0.05;
}

function piecesOf(offer: Offer): string[] {
  const asked = [...offer.askedCharacters, ...Array.from({ length: offer.askedAdvantages }, () => null)];
  const given = [...offer.givenAdvantages, ...offer.givenCharacters];
  return [...given.map((card) => `give ${card}`), ...asked.map((card) => `request ${card}`)];
}

/** Picks the next piece of the best offer, and then sends it. A draft that a person left behind is abandoned. */
export function composing(s: Situation, partner: Side, draft: Offer): (choice: Choice) => boolean {
  const plan = bestOffer(s, partner);
  const wanted = plan ? piecesOf(plan.offer) : [];
  const added = piecesOf(draft);
  if (!plan || added.some((piece, at) => piece !== wanted[at])) return (choice) => choice.do === "back";
  const next = wanted[added.length] ?? "send";
  return (choice) => ("card" in choice ? `${choice.do} ${choice.card}` : choice.do) === next;
}
