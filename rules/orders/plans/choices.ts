import { readSituation, type Situation } from "../../bots/situation";
import { type CardSet, fitsStep } from "../../cards/card-set";
import { powersOf } from "../../cards/contents";
import type { Action } from "../../cards/schema/action";
import type { CardId } from "../../cards/schema/terms";
import { distinct, without } from "../../engine/lists";
import { actionOf } from "../../engine/plays";
import { cardsPicked } from "../../engine/procedures/procedure";
import type { Seat } from "../../engine/state";
import type { View } from "../../engine/view";
import type { Order } from "../plan";
import type { Slot } from "./timing";

// All that a step can hold. It names only what the owner has now, but not only what would work now.

export type PlayOrder = Extract<Order, { do: "play" }>;

/** A seat's situation, with the cards that it has chosen at set-up already in place. */
export function ownSituation(set: CardSet, view: View, seat: Seat): Situation {
  const s = readSituation(set, view, seat);
  const [kept, givenUp] = s.open.phase === "setup" ? cardsPicked(view.engine.deciding?.draft ?? []) : [];
  if (!kept || !givenUp) return s;
  const party = { ...s.me.party, characters: [{ card: kept, exhausted: false, nullified: false }] };
  return { ...s, me: { ...s.me, party, hand: without(s.me.hand, givenUp) } };
}

/** The cards in play that may have abilities. */
export function cardsInPlay({ me: { party } }: Situation): CardId[] {
  const lasting = [...party.characters, ...party.missions.filter(({ completed }) => completed)];
  return [...lasting.map(({ card }) => card), party.organization, party.faction].filter((card) => card !== null);
}

function aimed({ open, me, rivals }: Situation, play: PlayOrder, { target }: Action): PlayOrder[] {
  if (!target) return [play];
  if (target.pick === "area") return open.areas.map(({ card }) => ({ ...play, area: card }));
  if (target.pick === "rival") return rivals.map(({ seat }) => ({ ...play, seat }));
  const owners = { yours: [me], rival: rivals, opponent: [] }[target.of];
  return owners.flatMap(({ party }) => party.characters.map(({ card }) => ({ ...play, character: card })));
}

function plays(s: Situation, timing: "reset" | "movement"): PlayOrder[] {
  const timely = (play: PlayOrder, action: Action): PlayOrder[] =>
    action.timing === timing || (action.timing === "interruption" && !action.answers) ? aimed(s, play, action) : [];
  return [
    ...distinct(s.me.hand).flatMap((card) => timely({ do: "play", card }, actionOf(s.set.advantage(card)))),
    ...cardsInPlay(s).flatMap((card) =>
      powersOf(s.set.card(card)).abilities.flatMap((action, ability) => timely({ do: "play", card, ability }, action)),
    ),
  ];
}

/** R4.4, R4.5 */
function discards({ set, me: { hand, party } }: Situation): Order[] {
  const ordinary = party.characters.map(({ card }) => card).filter((card) => set.card(card).kind === "character");
  const cards = [...hand, ...(party.characters.length > 1 ? ordinary : []), party.organization, party.faction];
  return distinct(cards).flatMap((card) => (card === null ? [] : { do: "discard", card }));
}

function pickUps({ set, view, open, me }: Situation, round: number): Order[] {
  const castoffs = round === open.round ? view.engine.state.castoffs.filter(({ seat }) => seat !== me.seat) : [];
  const named = distinct(castoffs.map(({ card }) => card)).map(
    (card): Order => ({ do: set.card(card).kind === "advantage" ? "takeAdvantage" : "hire", card }),
  );
  return [...named, { do: "hire" }, { do: "takeAdvantage" }];
}

/** The missions that the seat may yet try. A revealed final mission is one, since the seat may qualify meanwhile. */
function missions({ open, me }: Situation): CardId[] {
  return distinct([...(open.finalMission ? [open.finalMission] : []), ...me.goals.map(({ card }) => card.id)]);
}

const USUAL_PERCENT = { mission: 50, attack: 70 };

function destinations(s: Situation, round: number): Order[] {
  const { set, open, view } = s;
  const moves = open.areas.flatMap(({ card: area }): Order[] => [
    { do: "move", area, unless: [] },
    ...missions(s)
      .filter((card) => set.mission(card).steps.some((step) => fitsStep(set.area(area), step)))
      .map((card): Order => ({ do: "move", area, card, percent: USUAL_PERCENT.mission, unless: [] })),
  ]);
  const seeks: Order[] = [
    ...(open.deckSizes.area > 0 ? [{ do: "seek" } as const] : []),
    ...open.discards.area.map((area): Order => ({ do: "seek", area })),
  ];
  return [...moves, ...(round === open.round && view.engine.state.sought ? [] : seeks), { do: "rest" }];
}

export function choicesFor(s: Situation, { kind, round }: Slot): Order[] {
  switch (kind) {
    case "reset":
      return [...plays(s, kind), ...discards(s)];
    case "pickUp":
      return pickUps(s, round);
    case "movement":
      return [...plays(s, kind), ...destinations(s, round)];
    case "areas":
      return (["discardArea", "saveArea"] as const).flatMap((verb) =>
        s.open.areas.map(({ card }) => ({ do: verb, area: card })),
      );
    case "interaction":
      return s.rivals.map(({ seat }) => ({ do: "attack", seat, percent: USUAL_PERCENT.attack }));
    case "reward":
      return [
        ...missions(s).map((card): Order => ({ do: "attempt", card, percent: USUAL_PERCENT.mission })),
        ...(["legend", "recruit", "draw", "special"] as const).map((verb) => ({ do: verb })),
      ];
    case "reveal":
      return [{ do: "reveal" }];
  }
}

/** What tells one choice from another. A player sets the rest: `percent`, `unless`, and the card that saves an area. */
export function keyOf(order: Order): string {
  const { do: verb, card, ability, area, character, seat }: Partial<Omit<PlayOrder, "do">> & Pick<Order, "do"> = order;
  return [verb, verb === "saveArea" ? undefined : card, ability, area, character, seat].join();
}
