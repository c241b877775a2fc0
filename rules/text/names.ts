import type { CardSet } from "../cards/card-set";
import type { Kind } from "../cards/schema/set";
import { type CardId, LOCALES, type Locale, type Words } from "../cards/schema/terms";
import type { Seat } from "../engine/state";
import { type Phrase, part } from "./parts";

/** Who a text is for. */
export interface Reader {
  readonly set: CardSet;
  readonly locale: Locale;
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** The seat that is called "you". */
  readonly viewer?: Seat | null;
}

/** Falls back to a language that the author did write. */
export function inLocale(words: Words, locale: Locale): string {
  return words[locale] ?? LOCALES.map((each) => words[each]).find((text) => text !== undefined) ?? "";
}

export interface KindName {
  one: string;
  /** Where the set gives one. */
  many: string | undefined;
}

/** Turns ids into a reader's words. */
export class Names {
  readonly set: CardSet;
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.set = reader.set;
    this.#reader = reader;
  }

  card(id: CardId): Phrase {
    return part(inLocale(this.set.card(id).name, this.#reader.locale), { card: id });
  }

  cards(ids: readonly CardId[]): Phrase[] {
    return ids.map((id) => this.card(id));
  }

  isViewer(seat: Seat | null): boolean {
    return seat !== null && seat === this.#reader.viewer;
  }

  /** The player's name, or the language's `you` for the viewer. */
  seat(seat: Seat, you?: string): Phrase {
    const name = this.#reader.names[seat] ?? `#${seat + 1}`;
    return part(this.isViewer(seat) ? (you ?? name) : name, { seat });
  }

  areaKind(id: string): KindName {
    return this.#kind(this.set.data.areaKinds, id);
  }

  creatureKind(id: string): KindName {
    return this.#kind(this.set.data.creatureKinds, id);
  }

  #kind(kinds: readonly Kind[], id: string): KindName {
    const kind = kinds.find((each) => each.id === id);
    if (!kind) throw new Error(`The set has no kind "${id}"`);
    return { one: inLocale(kind.name, this.#reader.locale), many: kind.plural?.[this.#reader.locale] };
  }
}
