import { LRUCache } from "lru-cache";
import type { CardSet, View } from "../../rules";
import type { Recall } from "../../rules/forecast/alone";
import { type Goal, goalFor } from "../../rules/forecast/goal";
import { forecastPrompt, type PromptForecast } from "../../rules/forecast/prompt";
import type { Quest } from "../../rules/forecast/quests";
import { type Sight, sightOf } from "../../rules/guidance/sight";
import type { Logger } from "../logger";

/** What helps a player to choose. It comes from their view alone, and a fault in it never keeps them from moving. */
export class Advice {
  readonly #logger: Logger;
  readonly #gameId: string;
  readonly #recall: Recall;
  #hasFailed = false;
  readonly #sight: Sight | null;
  #forecast: PromptForecast | null | undefined;
  #goal: Goal | null | undefined;

  constructor(logger: Logger, gameId: string, set: CardSet, view: View, recall: Recall) {
    this.#recall = recall;
    this.#logger = logger;
    this.#gameId = gameId;
    this.#sight = this.#safely(() => sightOf(set, view));
  }

  /** Null if it fails. */
  from<Told>(advise: (sight: Sight) => Told): Told | null {
    const sight = this.#sight;
    return sight && this.#safely(() => advise(sight));
  }

  forecast(): PromptForecast | null {
    if (this.#forecast === undefined) this.#forecast = this.from(forecastPrompt);
    return this.#forecast;
  }

  goal(): Goal | null {
    if (this.#goal === undefined) this.#goal = this.from((sight) => goalFor(sight, this.#recall));
    return this.#goal;
  }

  #safely<Told>(advise: () => Told): Told | null {
    try {
      return advise();
    } catch (error) {
      if (!this.#hasFailed)
        this.#logger.error({ err: error, gameId: this.#gameId }, "Advice failed, so it is left out");
      this.#hasFailed = true;
      return null;
    }
  }
}

const KEPT = 12;
/** Each takes about 4 kB. */
const SEATS_KEPT = 2000;

/** Keeps the latest advice, since one view is shown several times: in a move's answer, and in a push to each device. */
export class Adviser {
  readonly #logger: Logger;
  readonly #latest = new LRUCache<string, Advice>({ max: KEPT });
  /** By game and seat. It is the dearest part of a push, and outlasts most moves. */
  readonly #quests = new LRUCache<string, { key: string; quest: Quest }>({ max: SEATS_KEPT });

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  /** The view's digest, if it is known, saves writing the view out to look it up. */
  on(gameId: string, set: CardSet, view: View, digest?: string | null): Advice {
    const seat = `${gameId} ${view.viewer}`;
    const key = `${seat} ${digest ?? JSON.stringify(view)}`;
    const advice = this.#latest.get(key) ?? new Advice(this.#logger, gameId, set, view, this.#recall(seat));
    this.#latest.set(key, advice);
    return advice;
  }

  #recall(seat: string): Recall {
    return (key, work) => {
      const last = this.#quests.get(seat);
      const quest = last?.key === key ? last.quest : work();
      this.#quests.set(seat, { key, quest });
      return quest;
    };
  }
}
