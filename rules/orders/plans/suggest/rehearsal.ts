import { seededRandom } from "../../../bots/random";
import { readSituation, type Situation } from "../../../bots/situation";
import type { CardSet } from "../../../cards/card-set";
import type { CardId } from "../../../cards/schema/terms";
import { setGuardian } from "../../../engine/areas";
import { openPrompts } from "../../../engine/asking";
import { joinParty } from "../../../engine/characters";
import { applyInPlace } from "../../../engine/engine";
import type { RoundFrame } from "../../../engine/frame";
import { Game } from "../../../engine/game";
import { itemAt } from "../../../engine/lists";
import { passedAt } from "../../../engine/missions";
import { round } from "../../../engine/procedures/round";
import type { Option, Prompt } from "../../../engine/prompt";
import { sampleWorld } from "../../../engine/sample-world";
import type { Party, Progress, Seat } from "../../../engine/state";
import { viewFor } from "../../../engine/view";
import type { Order } from "../../plan";
import { detailFor } from "../details";
import { missionOdds } from "../odds";
import { hasMoved } from "../timing";

type Turn = "reset" | "movement" | "interaction" | "reward";

/** An unseen recruit is taken to be a middling one. */
function middlingFirst(set: CardSet, deck: readonly CardId[]): CardId[] {
  const strength = (id: CardId): number => 2 * set.character(id).combat + set.character(id).speed;
  const sorted = deck.toSorted((a, b) => strength(a) - strength(b));
  const half = Math.floor(sorted.length / 2);
  return [...sorted.slice(half), ...sorted.slice(0, half)];
}

/**
 * One seat's coming turns, played through on a table made up from its view, so that each step is judged on what will
 * probably be true by then. The rivals stand still.
 */
export class Rehearsal {
  readonly game: Game;
  readonly seat: Seat;
  /** The seat's missions if its attempt goes the less likely way. */
  #upset: readonly Progress[] | null = null;

  constructor(now: Situation) {
    const { set, view, me } = now;
    this.seat = me.seat;
    const state = sampleWorld(set, view, seededRandom(0));
    this.game = new Game(set, state);
    for (const [seat, party] of state.parties.entries()) {
      Object.assign(party, { draft: [], sealed: false, boosts: party.boosts.filter(({ fight }) => fight === null) });
      if (state.phase === "setup" && seat !== me.seat) joinParty(this.game, seat, itemAt(party.candidates, 0), "start");
    }
    Object.assign(this.party, { characters: me.party.characters, hand: me.hand });
    state.decks.character = middlingFirst(set, state.decks.character);
    state.decks.legend = middlingFirst(set, state.decks.legend);
    // The bot takes those before it in the order to have moved already, and those after it to be free to leave.
    const rivals = this.game.rivalsOf(me.seat);
    const moved = rivals.filter((rival) => hasMoved(view, rival));
    state.order = [...moved, me.seat, ...rivals.filter((rival) => !moved.includes(rival))];
    for (const frame of view.engine.stack) {
      if (frame.kind === "seek" && frame.seat === me.seat) this.goTo(frame.area);
      if (frame.kind === "attempt" && frame.seat === me.seat && frame.step !== "reveal") this.#foresee(now, frame.card);
    }
  }

  get party(): Party {
    return this.game.party(this.seat);
  }

  reach(wanted: number): void {
    const { state } = this.game;
    if (state.round === wanted) return;
    const frame: RoundFrame = { kind: "round", step: "begin", waiting: [], trapsLeft: 0 };
    round.run(this.game, frame);
    state.order = [this.seat, ...this.game.rivalsOf(this.seat)];
  }

  /** Puts the seat on a turn. */
  at(kind: Turn): Situation {
    const { state } = this.game;
    const { seat } = this;
    const phase = kind === "reward" ? "exploration" : kind;
    state.phase = phase;
    state.turn = seat;
    state.stack = [
      { kind: "turn", phase, seat, step: kind === "reward" ? "reward" : "choose", exits: this.party.exits },
      { kind: "prompt", question: { kind }, seats: [seat] },
    ];
    return this.#situation();
  }

  /** The turn as it will probably be, then as it will be if an attempt that is under way goes the other way. */
  eitherWay(kind: Turn): [Situation, ...Situation[]] {
    const likely = this.at(kind);
    if (!this.#upset) return [likely];
    const { missions } = this.party;
    this.party.missions = this.#upset;
    const unlikely = this.#situation();
    this.party.missions = missions;
    return [likely, unlikely];
  }

  /** Carries out an order of the open turn, with nobody answering it. */
  carryOut(order: Order, option: Option): void {
    const { state } = this.game;
    const { areas } = state;
    let [prompt] = openPrompts(this.game);
    let optionIds: readonly string[] = [option.id];
    while (prompt) {
      const refusal = applyInPlace(this.game, { seat: prompt.seat, promptId: prompt.id, optionIds });
      if (refusal) throw new Error(`An offered pick was refused: ${refusal}`);
      const isOver = state.stack.length <= 2 && this.party.draft.length === 0;
      [prompt] = isOver ? [] : openPrompts(this.game);
      if (prompt) optionIds = this.#detail(prompt, order);
    }
    // What it scouted here is made up.
    state.areas = areas;
  }

  goTo(area: CardId): void {
    this.party.area = area;
    setGuardian(this.game, area, null);
  }

  /** An attempt that is under way is taken to go the likelier way. */
  #foresee(s: Situation, card: CardId): void {
    const { area } = s.me;
    if (!area) return;
    const { missions, secretMissions } = this.party;
    const { steps, keepsProgress } = s.set.mission(card);
    const before = passedAt(this.game, this.seat, card);
    const after = (passed: readonly CardId[]): Progress[] => [
      ...missions.filter((mission) => mission.card !== card),
      { card, passedAt: passed, completed: passed.length === steps.length },
    ];
    const [success, failure] = [after([...before, area.id]), after(keepsProgress ? before : [])];
    // To complete the final mission ends the game, and leaves nothing to plan for.
    const wins = card === s.open.finalMission && before.length + 1 === steps.length;
    const succeeds = !wins && (missionOdds(s, card, area) ?? 0) >= 0.5;
    this.party.secretMissions = secretMissions.filter((mission) => mission !== card);
    this.party.missions = succeeds ? success : failure;
    if (!wins) this.#upset = succeeds ? failure : success;
  }

  #situation(): Situation {
    const { set, state } = this.game;
    return readSituation(set, viewFor(set, state, this.seat), this.seat);
  }

  #detail(prompt: Prompt, order: Order): readonly string[] {
    const isOwn = prompt.seat === this.seat && prompt.question.kind !== "moment";
    return (isOwn && detailFor(this.#situation(), prompt, order, [])) || prompt.defaultIds;
  }
}
