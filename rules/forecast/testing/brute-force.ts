import { apply, type CardSet, type GameState, prompts } from "../../index";

// A second opinion that shares no code with the forecast. It plays the real game through `apply`, over every face of
// every die, every hidden encounter that could lie where one is met, and every answer, and it judges by the events.

export type Tally = Record<"win" | "draw" | "lose" | "death", number>;

export interface Question {
  seat: number;
  stake: string;
  /** The option to pick first. With none, the seat passes. */
  pick?: string;
  /** What lies lower in the stack than this would come afterwards, and is called off. */
  floor?: number;
  /** A card that the seat may play once, whenever it likes but in answer to a later roll. */
  spare?: string;
  /** The most calls of `apply`. */
  budget: number;
}

export class OutOfReach extends Error {}

const CURTAIN = { kind: "prompt", question: { kind: "reveal" }, seats: [0] };
const PASSED = ["moment", "fight", "saveArea", "steal", "reveal"];

function mean(ways: [weight: number, tally: Tally][]): Tally {
  const all = ways.reduce((sum, [weight]) => sum + weight, 0);
  const of = (key) => ways.reduce((sum, [weight, tally]) => sum + weight * tally[key], 0) / all;
  return { win: of("win"), draw: of("draw"), lose: of("lose"), death: of("death") };
}

function bestFirst(a: Tally, b: Tally) {
  return [b.win - a.win, a.death - b.death, a.lose - b.lose].find((gap) => Math.abs(gap) > 1e-9) ?? 0;
}

/** The story so far, with one more event. */
function told(story, event, { seat, stake }: Question) {
  const settled = (verdict) => ({ ...story, verdict: story.verdict ?? verdict });
  const { type } = event;
  if (type === "fightDecided" && stake === "fight" && [event.seat, event.against.seat].includes(seat)) {
    return settled(
      event.result === "drawn" ? "draw" : (event.result === "won") === (event.seat === seat) ? "win" : "lose",
    );
  }
  if (type === "gameEnded") return stake === "attempt" ? settled("win") : story;
  if (event.seat !== seat) return story;
  if (type === "characterFate" && event.fate === "kill") return { ...story, died: true };
  if (stake === "check") return type === "checked" ? settled(event.passed ? "win" : "lose") : story;
  if (stake === "attempt" && type === "attemptFailed") return settled("lose");
  if (stake === "attempt") return ["stepPassed", "missionCompleted"].includes(type) ? settled("win") : story;
  if (stake === "fight") return story;
  if (type === "moved" && story.entering) return { ...story, entering: false };
  return ["expelled", "lostTurn", "moved"].includes(type) ? settled("lose") : story;
}

/** Each way to put a hidden encounter at `spot`: an area, or a place in the deck. */
function rearranged(state, seat, spot, fixed): [number, GameState][] {
  const unseen = state.areas.filter(({ guardian: it }) => it && !it.faceUp && !it.scoutedBy.includes(seat));
  const spots = [...state.decks.encounter.keys(), ...unseen.map(({ card }) => card)].filter(
    (it) => !fixed.includes(it),
  );
  const cardAt = (at) => state.decks.encounter[at] ?? unseen.find(({ card }) => card === at).guardian.card;
  return [...new Set(spots.map(cardAt))].map((card) => {
    const holders = spots.filter((at) => cardAt(at) === card);
    const now = (at, was) => (at === spot ? card : at === holders[0] ? cardAt(spot) : was);
    const encounter = state.decks.encounter.map((was, at) => now(at, was));
    const areas = state.areas.map(({ card, guardian }) => ({
      card,
      guardian: guardian && { ...guardian, card: now(card, guardian.card) },
    }));
    return [holders.length, { ...state, areas, decks: { ...state.decks, encounter } }];
  });
}

function spotOf(before, now, { guards }, seat) {
  const area = before.areas.find(({ card }) => card === guards);
  if (area) return area.guardian.faceUp || area.guardian.scoutedBy.includes(seat) ? null : guards;
  return before.decks.encounter.length - now.decks.encounter.length - 1;
}

export function bruteForce(set: CardSet, start: GameState, question: Question): Tally {
  const { seat, stake, pick, floor = 0 } = question;
  const known = new Map<string, Tally>();
  let { budget } = question;

  function send(state, prompt, optionIds, before, numbers = [], fixed = []): Tally {
    if (budget-- < 0) throw new OutOfReach();
    let story = before;
    const left = [...numbers];
    const chance = (stream, bound) => {
      if (stream === "steals") return undefined;
      if (left.length === 0) throw { bound };
      return left.shift();
    };
    const observe = ({ event }, now) => {
      if (event.type === "reshuffled" && event.pile === "encounter") story = { ...story, shuffled: true };
      const spot = event.type === "met" && !story.shuffled ? spotOf(state, now, event, seat) : null;
      if (spot !== null && !fixed.includes(spot)) throw { spot };
      story = told(story, event, question);
    };
    let applied: ReturnType<typeof apply>;
    try {
      applied = apply(set, state, { seat: prompt.seat, promptId: prompt.id, optionIds }, { chance, observe });
    } catch (needed) {
      if (needed instanceof Error) throw needed;
      const again = (world, given, placed) => send(world, prompt, optionIds, before, given, placed);
      if ("bound" in needed)
        return mean([...Array(needed.bound).keys()].map((n) => [1, again(state, [...numbers, n], fixed)]));
      const worlds = rearranged(state, seat, needed.spot, fixed);
      return mean(worlds.map(([weight, world]) => [weight, again(world, numbers, [...fixed, needed.spot])]));
    }
    if (!applied.ok) throw new Error(`${optionIds} was refused: ${applied.refusal}`);
    return carryOn(applied.state, numbers.length > 0 ? { ...story, rolled: true } : story);
  }

  function answered(state, story): Tally {
    const prompt = prompts(set, state).sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat))[0];
    const { kind, moment } = prompt.question;
    const own = prompt.seat === seat;
    const forward = prompt.options.filter(({ choice }) => choice.do !== "back" && choice.do !== "reveal");
    let ways = forward.map(({ id }) => send.bind(null, state, prompt, [id], story));
    if (PASSED.includes(kind)) {
      const mayPlay = own && !(story.rolled && moment?.on === "roll") && kind !== "saveArea";
      const plays = forward.filter(({ choice }) => mayPlay && story.spare && choice.card === story.spare);
      ways = plays.map(({ id }) => send.bind(null, state, prompt, [id], { ...story, spare: undefined }));
      ways.push(() => send(state, prompt, ["pass"], story));
    } else if (prompt.max > 1 || kind === "reclaim" || kind === "discardArea") {
      const spareLast = forward.toSorted(
        (a, b) => Number(a.choice.card === story.spare) - Number(b.choice.card === story.spare),
      );
      ways = [
        () =>
          send(
            state,
            prompt,
            spareLast.slice(0, prompt.max).map(({ id }) => id),
            story,
          ),
      ];
    }
    return ways
      .map((way) => way())
      .sort(bestFirst)
      .at(own ? 0 : -1);
  }

  function carryOn(state, story): Tally {
    const { stack } = state;
    const inChain = state.parties[seat].draft.length > 0 && !state.parties[seat].sealed;
    if (stack.length <= 1 || (stack.at(-2).kind === "turn" && !inChain)) {
      const verdict = story.verdict ?? (stake === "fight" ? "draw" : "win");
      return { win: 0, draw: 0, lose: 0, [verdict]: 1, death: story.died ? 1 : 0 };
    }
    if (!story.rolled || stack.at(-1).question.kind !== "fight") return answered(state, story);
    // Every winning roll of one fight arrives at the next in the very same state.
    const key = JSON.stringify([story, state]);
    if (!known.has(key)) known.set(key, answered(state, story));
    return known.get(key);
  }

  const calledOff = (frame) => ({ ...frame, tasks: [], effects: [], left: 0 });
  const stack = start.stack.map((frame, at) => (at === 0 ? CURTAIN : at < floor ? calledOff(frame) : frame));
  const state = { ...start, stack };
  const story = { spare: question.spare, entering: stack.every(({ kind }) => kind !== "encounter") };
  const prompt = prompts(set, state).find((each) => each.seat === seat);
  if (pick) return send(state, prompt, [pick], story);
  const parties = state.parties.map((party) => ({ ...party, draft: [] }));
  return answered({ ...state, parties }, story);
}
