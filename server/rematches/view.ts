import type { RematchAnswer } from "../../db/schema";
import { follow } from "../follow";
import { type Game, loadGame, type Seat, seatOf } from "../games/game";
import type { Viewing } from "../games/view";
import { topics } from "../hub";
import { seatName } from "../text/seat-names";
import { findRematch, hasRoom, type Offer, offersOf } from "./offers";

export interface AnswerView extends Offer {
  isYou: boolean;
}

/** What the players of a game may know of its rematch, with a seat in it or not. */
export interface OfferView {
  gameId: string | null;
  proposerName: string;
  hasStarted: boolean;
  answers: AnswerView[];
  myAnswer: RematchAnswer;
  canAccept: boolean;
}

/** A game as a rematch, to those who sit in it. */
export class RematchView {
  readonly answers: () => Promise<AnswerView[]>;

  constructor({ services }: Viewing, { id, status }: Game, { ownerId }: Seat) {
    this.answers = async () => (status === "OPEN" ? viewAnswers(await offersOf(services.db, id), ownerId) : []);
  }
}

function viewAnswers(offers: Offer[], viewerId: string | null): AnswerView[] {
  return offers.map(({ userId, name, answer }) => ({ userId, name, answer, isYou: userId === viewerId }));
}

export async function viewRematch(
  { services, locale }: Viewing,
  userId: string,
  id: string,
): Promise<OfferView | null> {
  const previous = await loadGame(services.db, id);
  seatOf(previous, userId);
  const rematch = await findRematch(services.db, previous.id);
  if (!rematch) return null;
  const [game, offers] = [await loadGame(services.db, rematch.gameId), await offersOf(services.db, rematch.gameId)];
  const isSeated = game.seats.some(({ ownerId }) => ownerId === userId);
  // An account that was disabled at the time had no offer.
  const myAnswer = isSeated ? "accepted" : (offers.find((offer) => offer.userId === userId)?.answer ?? "released");
  return {
    gameId: isSeated ? game.id : null,
    proposerName: seatName(previous, seatOf(previous, rematch.proposerId), locale),
    hasStarted: game.startedAt !== null,
    answers: viewAnswers(offers, userId),
    myAnswer,
    canAccept: game.status === "OPEN" && !isSeated && myAnswer !== "released" && hasRoom(game, offers, userId),
  };
}

/** Every change to a rematch refreshes the inbox of all who were asked. */
export function followRematch(
  viewing: Viewing,
  userId: string,
  previousId: string,
): Promise<AsyncIterable<{ rematch: OfferView | null }>> {
  let sent: string | undefined;
  return follow(viewing.services, topics.inbox(userId), async () => {
    const rematch = await viewRematch(viewing, userId, previousId);
    const before = sent;
    sent = JSON.stringify(rematch);
    return sent === before ? [] : [{ rematch }];
  });
}
