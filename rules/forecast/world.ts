import type { CardSet } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import { openQuestion } from "../engine/asking";
import { cloneState } from "../engine/clone";
import { settledDiscards } from "../engine/decks";
import { Game } from "../engine/game";
import type { Play } from "../engine/plays";
import type { GameState, Seat, Stream } from "../engine/state";
import { knownGuardian } from "../engine/table";
import type { Sight } from "../guidance/sight";
import type { Verdict } from "./chances";
import { Effort } from "./effort";

/** Where a hidden encounter comes from: the cards that the viewer cannot place, or the discards once they are shuffled. */
export type Pool = "unseen" | "discards";

export interface Copies {
  card: CardId;
  count: number;
}

/** What the viewer knows of the encounter cards. */
interface Encounters {
  pools: Record<Pool, readonly Copies[]>;
  /** For each guarded area, whether its guardian is known. */
  guardians: ReadonlyMap<CardId, boolean>;
}

/** One way that the game could go on. Its hidden cards are stand-ins, whose faces must never decide a figure. */
export class World {
  readonly game: Game;
  readonly seat: Seat;
  readonly encounters: Encounters;
  readonly effort: Effort;
  /** The faces that the next step rolls. */
  dice: readonly number[] = [];
  verdict: Verdict | null = null;
  died = false;
  /** A stand-in has come to matter, such as a character who was recruited unseen. */
  blind = false;
  /** Whether a die on the table may be one that stands for several faces. */
  rolled = false;
  reshuffled = false;
  /** How many hidden encounters have been given a face, and where the last one is on the stack while it lasts. */
  draws = 0;
  drawnAt: number | null = null;
  /** The one card or ability that the viewer may still play. */
  spare: Play | null = null;

  constructor(set: CardSet, state: GameState, seat: Seat, encounters: Encounters, effort: Effort) {
    this.game = new Game(set, state, { chance: (stream) => this.#chance(stream) });
    this.seat = seat;
    this.encounters = encounters;
    this.effort = effort;
  }

  fork(effort = this.effort): World {
    const world = new World(this.game.set, cloneState(this.game.state), this.seat, this.encounters, effort);
    world.verdict = this.verdict;
    world.died = this.died;
    world.blind = this.blind;
    world.rolled = this.rolled;
    world.reshuffled = this.reshuffled;
    world.draws = this.draws;
    world.drawnAt = this.drawnAt;
    world.spare = this.spare;
    return world;
  }

  #chance(stream: Stream): number {
    if (stream !== "dice") {
      // Which card leaves a hand matters only to someone who means to play one.
      if (stream === "steals" && this.spare?.do === "play") this.blind = true;
      return 0;
    }
    const [face, ...later] = this.dice;
    if (face === undefined) throw new Error("A die was rolled that the forecast did not foresee");
    this.dice = later;
    return face - 1;
  }
}

function copiesOf(cards: readonly CardId[]): Copies[] {
  const counts = new Map<CardId, number>();
  for (const card of cards.toSorted()) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts].map(([card, count]) => ({ card, count }));
}

/** The viewer's game, just before its open question is asked. */
export function worldOf({ game, view, seat }: Sight): World {
  const state = cloneState(game.state);
  if (openQuestion(state)) state.stack.pop();
  const guardians = new Map<CardId, boolean>();
  const unseen = [...state.decks.encounter];
  for (const { card: area, guardian } of state.areas) {
    if (!guardian) continue;
    guardians.set(area, knownGuardian(view.table, area) !== null);
    if (!guardians.get(area)) unseen.push(guardian.card);
  }
  const pools = { unseen: copiesOf(unseen), discards: copiesOf(settledDiscards(game, "encounter")) };
  return new World(game.set, state, seat, { pools, guardians }, new Effort());
}

/** Where the encounter that is about to be turned up comes from. Null if the viewer knows it. */
export function poolOf({ encounters, reshuffled }: World, guards: CardId | null): Pool | null {
  const known = guards === null ? undefined : encounters.guardians.get(guards);
  if (known) return null;
  return known === undefined && reshuffled ? "discards" : "unseen";
}
