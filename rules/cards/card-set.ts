import { powersOf } from "./contents";
import type { Powers } from "./schema/action";
import type {
  AdvantageCard,
  AreaCard,
  Card,
  CharacterCard,
  EncounterCard,
  FinalCard,
  MissionCard,
  Step,
} from "./schema/card";
import type { SetData } from "./schema/set";
import type { CardId, Timing } from "./schema/terms";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;

export const DECKS = ["character", "legend", "area", "mission", "final", "advantage", "encounter"] as const;
export type Deck = (typeof DECKS)[number];

function copiesOf(card: Card): CardId[] {
  return Array.from({ length: "copies" in card ? card.copies : 1 }, () => card.id);
}

export function timingOf(card: AdvantageCard): Timing {
  return card.form === "instant" ? card.timing : "reset";
}

/** R7.8: the area must be of a kind that the step names, and show the mission reward. */
export function fitsStep(area: AreaCard, step: Step): boolean {
  return area.rewards.mission === true && step.at.some((kind) => area.kinds.includes(kind));
}

/** What a card lends the party that has it in play, in one shape for every kind of card. */
export interface Lent extends Powers {
  combat: number;
  speed: number;
}

function lentBy(card: Card): Lent {
  const { passives, abilities } = powersOf(card);
  const { combat, speed } = "skills" in card ? card : { combat: 0, speed: 0 };
  return { combat, speed, passives, abilities };
}

/** A checked set, indexed by id. Build one with `parseCardSet`. */
export class CardSet {
  readonly data: SetData;
  readonly cards: readonly Card[];
  readonly advantages: readonly AdvantageCard[];
  readonly interruptions: readonly AdvantageCard[];
  readonly areas: readonly AreaCard[];
  /** Each deck unshuffled, with every copy. */
  readonly decks: Readonly<Record<Deck, readonly CardId[]>>;
  readonly #byId: ReadonlyMap<CardId, Card>;
  readonly #lent: ReadonlyMap<CardId, Lent>;

  constructor(data: SetData) {
    this.data = data;
    this.advantages = data.advantages.map((card) => ({ kind: "advantage", ...card }));
    this.interruptions = this.advantages.filter((card) => timingOf(card) === "interruption");
    this.areas = data.areas.map((card) => ({ kind: "area", ...card }));
    this.cards = [
      ...data.characters.map((card): Card => ({ kind: "character", ...card })),
      ...data.legends.map((card): Card => ({ kind: "legend", ...card })),
      ...this.areas,
      ...data.missions.map((card): Card => ({ kind: "mission", ...card })),
      ...data.finals.map((card): Card => ({ kind: "final", ...card })),
      ...this.advantages,
      ...data.encounters.map((card): Card => ({ kind: "encounter", ...card })),
    ];
    this.#byId = new Map(this.cards.map((card) => [card.id, card]));
    this.#lent = new Map(this.cards.map((card) => [card.id, lentBy(card)]));
    this.decks = eachDeck((deck) => this.cards.filter((card) => card.kind === deck).flatMap(copiesOf));
  }

  /** R3.4: the most players that the set has cards for, which may be too few for a game. */
  get maxPlayers(): number {
    const { mission, advantage, character, area, encounter, final } = this.decks;
    const enough = [mission.length / 2, advantage.length / 4, character.length / 4];
    const forAreas = [(area.length - 1) / 2, (encounter.length - 1) / 2];
    return final.length === 0 ? 0 : Math.floor(Math.min(MAX_PLAYERS, ...enough, ...forAreas));
  }

  card(id: CardId): Card {
    return this.#byId.get(id) ?? missing("card", id);
  }

  lent(id: CardId): Lent {
    return this.#lent.get(id) ?? missing("card", id);
  }

  character(id: CardId): CharacterCard {
    const card = this.card(id);
    return card.kind === "character" || card.kind === "legend" ? card : missing("character", id);
  }

  area(id: CardId): AreaCard {
    const card = this.card(id);
    return card.kind === "area" ? card : missing("area", id);
  }

  advantage(id: CardId): AdvantageCard {
    const card = this.card(id);
    return card.kind === "advantage" ? card : missing("advantage", id);
  }

  encounter(id: CardId): EncounterCard {
    const card = this.card(id);
    return card.kind === "encounter" ? card : missing("encounter", id);
  }

  /** A mission or a final mission. */
  mission(id: CardId): MissionCard | FinalCard {
    const card = this.card(id);
    return card.kind === "mission" || card.kind === "final" ? card : missing("mission", id);
  }

  final(id: CardId): FinalCard {
    const card = this.card(id);
    return card.kind === "final" ? card : missing("final mission", id);
  }
}

export function eachDeck<T>(make: (deck: Deck) => T): Record<Deck, T> {
  return {
    character: make("character"),
    legend: make("legend"),
    area: make("area"),
    mission: make("mission"),
    final: make("final"),
    advantage: make("advantage"),
    encounter: make("encounter"),
  };
}

function missing(what: string, id: CardId): never {
  throw new Error(`The set has no ${what} "${id}"`);
}
