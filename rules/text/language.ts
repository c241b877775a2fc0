import type { Card } from "../cards/schema/card";
import type { GameEvent } from "../engine/events";
import type { Asked, Choice, Refusal } from "../engine/prompt";
import type { Names } from "./names";
import type { Phrase } from "./parts";

/** All that a language must be able to say. */
export interface Language {
  card(names: Names, card: Card): Phrase[];
  prompt(names: Names, question: Asked): Phrase;
  option(names: Names, question: Asked, choice: Choice): Phrase;
  event(names: Names, event: GameEvent): Phrase;
  refusals: Record<Refusal, string>;
}

/** A line for each type of event. */
export type EventLines = {
  [Type in GameEvent["type"]]: (names: Names, event: Extract<GameEvent, { type: Type }>) => Phrase;
};

export function lineFrom(lines: EventLines): Language["event"] {
  return <Type extends GameEvent["type"]>(names: Names, event: Extract<GameEvent, { type: Type }> & { type: Type }) =>
    lines[event.type as Type](names, event);
}
