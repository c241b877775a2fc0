import type { CardId } from "../cards/schema/terms";
import type { Progressed } from "../engine/engine";
import type { EventOf, GameEvent } from "../engine/events";
import type { Seat } from "../engine/state";

/** The things that should each be worth doing in some games. */
export const FEATURES = ["attack", "trade", "legend", "sprungTrap", "discardedArea"] as const;
export type Feature = (typeof FEATURES)[number];

/** All that a balance report needs to know of one finished game. */
export interface Outcome {
  rounds: number;
  winner: Seat | null;
  /** By seat: the character kept at set-up, and the missions dealt. */
  starts: { character: CardId; missions: readonly CardId[] }[];
  /** In the order completed. */
  completions: { seat: Seat; card: CardId; round: number }[];
  final: CardId;
  reveal: { round: number; byItself: boolean } | null;
  reachedCrisis: boolean;
  /** How many times each thing happened. */
  counts: Record<Feature, number>;
  /** The cards that were played or met, each once. */
  used: CardId[];
}

function usedCard(event: GameEvent): CardId | null {
  switch (event.type) {
    case "characterJoined":
    case "attempted":
    case "played":
    case "joined":
    case "trapLaid":
    case "met":
      return event.card;
    case "moved":
      return event.area;
    default:
      return null;
  }
}

export function outcomeOf({ state, happenings }: Progressed): Outcome {
  const events = happenings.map(({ event, secret }) => secret?.event ?? event);
  const all = <Type extends GameEvent["type"]>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const roundOf = (event: GameEvent): number =>
    events.slice(0, events.indexOf(event)).findLast((earlier) => earlier.type === "roundBegan")?.round ?? 0;
  const joins = all("characterJoined");
  const [revealed] = all("finalRevealed");
  return {
    rounds: state.round,
    winner: state.winner,
    starts: joins
      .filter(({ how }) => how === "start")
      .sort((a, b) => a.seat - b.seat)
      .map(({ seat, card }) => ({
        character: card,
        missions: all("dealt").find((deal) => deal.seat === seat)?.missions ?? [],
      })),
    completions: all("missionCompleted")
      .filter(({ card }) => card !== state.final)
      .map((event) => ({ seat: event.seat, card: event.card, round: roundOf(event) })),
    final: state.final,
    reveal: revealed ? { round: roundOf(revealed), byItself: revealed.seat === null } : null,
    reachedCrisis: all("phaseBegan").some(({ phase }) => phase === "crisis"),
    counts: {
      attack: all("attacked").length,
      trade: all("traded").length,
      legend: joins.filter(({ how }) => how === "legend").length,
      sprungTrap: all("trapSprung").length,
      discardedArea: all("areaDiscarded").length,
    },
    used: [...new Set(events.flatMap((event) => usedCard(event) ?? []))],
  };
}
