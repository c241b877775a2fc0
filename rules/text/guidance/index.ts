import type { Locale } from "../../cards/schema/terms";
import { distinct } from "../../engine/lists";
import { isPlay } from "../../engine/plays";
import type { Choice, Prompt } from "../../engine/prompt";
import { consequencesOf, destinationOf } from "../../guidance/consequences";
import type { Lack } from "../../guidance/missing";
import type { Sight } from "../../guidance/sight";
import { standingOf } from "../../guidance/standing";
import type { Reason } from "../../guidance/unplayable";
import { Names, type Reader } from "../names";
import { join, type Text, toText } from "../parts";
import { english } from "./en";
import type { GuidanceWords } from "./words";
import { chinese } from "./zh-hant";

const LANGUAGES: Record<Locale, GuidanceWords> = { en: english, "zh-Hant": chinese };

/** What confirming an option would do. */
export interface Preview {
  question: Text;
  note: Text;
  warnings: Text[];
  /** A word or two for the button. */
  action: string;
}

/** Puts guidance for one open prompt into its reader's words. */
export class Guide {
  readonly sight: Sight;
  readonly #prompt: Prompt;
  readonly #words: GuidanceWords;
  readonly #names: Names;

  constructor(reader: Reader, sight: Sight) {
    if (!sight.prompt) throw new Error("There is no prompt to guide through");
    this.sight = sight;
    this.#prompt = sight.prompt;
    this.#words = LANGUAGES[reader.locale];
    this.#names = new Names({ ...reader, viewer: sight.seat });
  }

  question(): Text {
    return toText(this.#words.wording(this.#names, this.#prompt.question)[0]);
  }

  why(): Text {
    const [words, names] = [this.#words, this.#names];
    const { question, options } = this.#prompt;
    const [, usual] = words.wording(names, question);
    const crisis = this.sight.game.state.phase === "crisis" ? words.crisis : "";
    if (question.kind !== "moment") return toText(question.kind === "fight" && crisis ? crisis : usual);
    const standing = standingOf(this.sight);
    const cards = distinct(options.flatMap(({ choice }) => (isPlay(choice) ? choice.card : [])));
    return toText(
      join([standing ? words.standing(names, standing) : crisis, words.answerers(names, cards)], words.gap),
    );
  }

  reason(reason: Reason): Text {
    return toText(this.#words.reason(this.#names, reason));
  }

  lack(lack: Lack): Text {
    return toText(this.#words.lack(this.#names, lack));
  }

  preview(choice: Choice): Preview {
    const [words, names, { question }] = [this.#words, this.#names, this.#prompt];
    const { guard, cost, warnings } = consequencesOf(this.sight, choice);
    const area = destinationOf(this.sight, choice);
    const said = guard && area !== null ? words.entering(names, area, guard) : words.preview(names, question, choice);
    return {
      question: toText(said.question ?? words.asking(words.label(names, question, choice))),
      note: toText(join([said.note ?? "", cost ? words.cost(names, cost) : ""], words.gap)),
      warnings: warnings.map((warning) => toText(words.warning(names, warning))),
      action: said.action ?? words.confirm,
    };
  }
}
