import { NO_SHIFT, type Shift } from "../../bots/strength";
import { DIE, mean } from "../../bots/worth";
import type { Task } from "../../cards/schema/card";
import type { AttemptFrame, Creature, EncounterFrame, FightFrame, Frame, RollFrame } from "../../engine/frame";
import type { Game } from "../../engine/game";
import { partiesOf } from "../../engine/standing";
import { startFight } from "../../engine/start";
import type { Seat } from "../../engine/state";
import { areaLevel, combatIn, totalOf } from "../../engine/totals";
import { checkOdds, DEADLY_MARGIN, type FightOdds, fightOdds } from "../../odds";
import { copyOf } from "./position";

// How a party stands in the fight, Speed check or mission that it is in.

type Contest = FightFrame | RollFrame | EncounterFrame | AttemptFrame;

const SAFE: FightOdds = { win: 1, draw: 0, lose: 0, death: 0 };

function isUndecided(frame: Frame, seat: Seat): frame is Contest {
  switch (frame.kind) {
    case "fight":
      return frame.result === null && partiesOf(frame).includes(seat);
    case "roll":
      return frame.scope.seat === seat && frame.purpose.of === "check";
    case "encounter":
      return frame.seat === seat && frame.step === "face";
    case "attempt":
      return frame.seat === seat && frame.step === "tasks";
    default:
      return false;
  }
}

/** The innermost one. */
export function contestOf(game: Game, seat: Seat): Contest | undefined {
  return game.state.stack.findLast((frame) => isUndecided(frame, seat));
}

function facing(game: Game, seat: Seat, creature: Creature, foeBonus: number): Game {
  const ahead = copyOf(game);
  startFight(ahead, seat, creature, foeBonus);
  return ahead;
}

/** The game once the creature that is being met is fought. Null for an event, or a creature that is ignored (R7.3). */
function fightAhead(game: Game, { seat, card: id, foeBonus }: EncounterFrame): Game | null {
  const card = game.set.encounter(id);
  if (card.form === "event" || card.level > areaLevel(game, seat)) return null;
  return facing(game, seat, { card: id, kind: card.creatureKind, combat: card.combat }, foeBonus);
}

function inFight(game: Game, seat: Seat, fight: FightFrame, by: Shift): FightOdds {
  const sign = fight.seat === seat ? 1 : -1;
  const lead = sign * (combatIn(game, fight, fight.seat) - combatIn(game, fight, fight.against)) + by.combat;
  const against = typeof fight.against === "number" ? "party" : "creature";
  const [first, second] = fight.dice;
  if (first === undefined || second === undefined) return fightOdds(lead, against);
  const margin = lead + sign * (first - second);
  if (margin < 0) return { win: 0, draw: 0, lose: 1, death: Number(-margin >= DEADLY_MARGIN) };
  return margin === 0 && against === "party" ? { ...SAFE, win: 0, draw: 1 } : SAFE;
}

function passing(win: number): FightOdds {
  return { ...SAFE, win, lose: 1 - win };
}

function taskChance(game: Game, { seat, card, foeBonus }: AttemptFrame, task: Task, by: Shift): number {
  switch (task.do) {
    case "fight":
      return oddsOf(facing(game, seat, { card, kind: task.kind, combat: task.combat }, foeBonus), seat, by).win;
    case "check":
      return checkOdds(totalOf(game, seat, "speed").value + by.speed, task.over);
    case "pay":
      return Number(game.party(seat).hand.length >= task.count);
    case "encounters": {
      const combat = totalOf(game, seat, "combat").value + by.combat;
      const level = areaLevel(game, seat);
      const survived = mean(game.set.decks.encounter, (id) => {
        const met = game.set.encounter(id);
        return met.form === "creature" && met.level <= level ? fightOdds(combat - met.combat, "creature").win : 1;
      });
      return survived ** task.count;
    }
  }
}

/** With the party's totals shifted `by`. Dice that are rolled count as they lie. With nothing at stake, it wins. */
export function oddsOf(game: Game, seat: Seat, by: Shift = NO_SHIFT): FightOdds {
  const contest = contestOf(game, seat);
  if (contest?.kind === "fight") return inFight(game, seat, contest, by);
  if (contest?.kind === "attempt") {
    return passing(contest.tasks.reduce((chance, task) => chance * taskChance(game, contest, task, by), 1));
  }
  if (contest?.kind === "encounter") {
    const ahead = fightAhead(game, contest);
    return ahead ? oddsOf(ahead, seat, by) : SAFE;
  }
  if (contest?.purpose.of !== "check") return SAFE;
  const speed = totalOf(game, seat, "speed").value + by.speed;
  return passing(Number(speed + (contest.dice[0] ?? 0) > contest.purpose.over));
}

/** A win is better than a draw, a draw than a loss, and a loss than a death. */
export function isBetter(odds: FightOdds, than: FightOdds): boolean {
  return odds.win > than.win || odds.lose < than.lose || odds.death < than.death;
}

/** The chance that a new die betters the result of the fight or check that has just been rolled. */
export function rerollChance(game: Game, seat: Seat, die: "own" | "opposing"): number {
  const contest = contestOf(game, seat);
  if (!contest || !("dice" in contest)) return 0;
  const isFirst = contest.kind === "roll" || contest.seat === seat;
  const shown = contest.dice[isFirst === (die === "own") ? 0 : 1];
  if (shown === undefined) return 0;
  const now = oddsOf(game, seat);
  return mean(DIE, (face) => {
    const change = die === "own" ? face - shown : shown - face;
    return Number(isBetter(oddsOf(game, seat, { combat: change, speed: change }), now));
  });
}
