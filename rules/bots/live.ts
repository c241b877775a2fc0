import { type Effect, type Fate, flattenEffects, type Group, type Verb } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import { areaWorth } from "./areas";
import { advantageWorth, characterWorth } from "./cards";
import { expected } from "./effects";
import { answered, escapeWorth, momentNow, rerollWorth } from "./moments";
import { atStake, gainFrom, outlookFor, settingNow } from "./outlook";
import { reserve } from "./reserve";
import { frameOf, handRoom, type Side, type Situation, sideAt } from "./situation";
import { amountFor, holds } from "./strength";
import { typicalPrice } from "./typical";
import { bestOf, most, stakeIn, WORTH } from "./worth";

// What effects are worth to the bot if they happen right now.

/** How effects come about. */
export interface Cause {
  card: CardId;
  targetSide?: Side;
  targetCard?: CardId;
  /** Playing a card from the hand makes room in it. */
  fromHand?: boolean;
}

function boostWorth(s: Situation, side: Side, stat: "combat" | "speed", amount: number): number {
  const outlook = outlookFor(s, side);
  const alone = gainFrom(outlook, stat, amount);
  if (side !== s.me || amount <= 0) return alone;
  // A card that is not enough by itself earns its share of what all of them would do together.
  const timing = s.open.fight ? "combat" : "movement";
  const playable = s.view.prompt?.question.kind === (s.open.fight ? "fight" : "movement");
  const all = playable ? Math.round(reserve(s, side, timing, stat, settingNow(s, side))) : 0;
  return all > amount ? Math.max(alone, (gainFrom(outlook, stat, all) * amount) / all) : alone;
}

function fateWorth(s: Situation, verb: Extract<Verb, { do: Fate }>, subject: Side, cause: Cause): number {
  const side = verb.which === "target" ? (cause.targetSide ?? subject) : subject;
  const named = { target: cause.targetCard, self: cause.card, one: null, all: null, strongest: null }[verb.which];
  const character = named ? s.set.character(named) : bestOf(side.characters, ({ combat }) => combat);
  if (verb.do === "nullify") return boostWorth(s, side, "combat", -(character?.combat ?? 0));
  if (verb.do === "ready") {
    // Readying matters when it lets another card be paid for.
    const rested = side.party.characters.map((member) => ({ ...member, exhausted: false }));
    const lift = (of: Side): number => reserve(s, of, "combat", "combat", settingNow(s, side));
    const unlocked = lift({ ...side, party: { ...side.party, characters: rested } }) - lift(side);
    return s.open.fight ? gainFrom(outlookFor(s, side), "combat", unlocked) : 0;
  }
  return stakeIn(s, side) * typicalPrice(s, verb, side, side);
}

function members(s: Situation, who: Group, subject: Side, cause: Cause): Side[] {
  const all = [s.me, ...s.rivals];
  const fight = frameOf(s, "fight");
  switch (who) {
    case "target":
      return cause.targetSide ? [cause.targetSide] : [];
    case "opponent":
      return all.filter((side) => side !== subject && (side.seat === fight?.seat || side.seat === fight?.against));
    case "them":
      return all.filter(({ seat }) => seat === momentNow(s)?.seat);
    case "rivalsHere":
      return all.filter((side) => side !== subject && side.area !== null && side.area === subject.area);
    case "rivals":
      return all.filter((side) => side !== subject);
    case "everyone":
      return all;
  }
}

function livePrice(s: Situation, verb: Verb, subject: Side, cause: Cause): number {
  const stake = stakeIn(s, subject);
  const room = handRoom(subject) + Number(cause.fromHand === true);
  const setting = settingNow(s, subject);
  const usual = (): number => stake * typicalPrice(s, verb, subject, setting);
  switch (verb.do) {
    case "draw":
      return stake * Math.min(verb.count, room) * WORTH.card;
    case "steal": {
      const [victim] = members(s, verb.from, subject, cause);
      return victim && victim.party.handSize > 0 && room > 0 ? (stake - stakeIn(s, victim)) * WORTH.card : 0;
    }
    case "reclaim":
      return room > 0 ? stake * most(s.open.discards.advantage, (id) => advantageWorth(s, subject, id)) : 0;
    case "boost":
      if (verb.during === "nextRound") return usual();
      return boostWorth(s, subject, verb.stat, amountFor(verb.amount, subject, setting));
    case "foe":
      return setting.role ? 0 : boostWorth(s, sideAt(s, momentNow(s)?.seat ?? subject.seat), "combat", -verb.amount);
    case "exhaust":
    case "ready":
    case "nullify":
    case "kill":
      return fateWorth(s, verb, subject, cause);
    case "expel":
    case "loseTurn":
      return -stake * atStake(s, subject);
    case "move": {
      const arrival =
        verb.to === "target" && cause.targetCard ? areaWorth(s, subject, s.set.area(cause.targetCard)) : 0;
      const fled = s.open.fight ? escapeWorth(s, subject) : 0;
      return fled + stake * ((s.open.phase === "exploration" ? 0 : arrival) - atStake(s, subject));
    }
    case "scout":
      return s.open.areas.some(({ guardian }) => guardian?.card === null && !guardian.scoutedBy.includes(subject.seat))
        ? usual()
        : 0;
    case "cancel":
      return cancelWorth(s);
    case "reroll":
      return rerollWorth(s, subject, verb.die);
    case "escape":
      return escapeWorth(s, subject);
    case "rescue": {
      const moment = momentNow(s);
      const owner = sideAt(s, moment?.seat ?? subject.seat);
      const replaced = owner.party.characters.length === 1 ? WORTH.character : 0;
      return moment?.on === "death" ? stakeIn(s, owner) * (characterWorth(s, owner, moment.card) - replaced) : 0;
    }
    default:
      return usual();
  }
}

function cancelWorth(s: Situation): number {
  const stopped = answered(s);
  const moment = momentNow(s);
  if (!stopped || !moment || !("card" in moment)) return 0;
  // Cancelling a cancel is judged like any other loss of a card, or the reading would never end.
  if (flattenEffects(stopped.effects).some((node) => node.do === "cancel")) return WORTH.card;
  const targetSeat = moment.on === "play" ? (frameOf(s, "play")?.scope.targetSeat ?? null) : null;
  const targetSide = targetSeat === null ? undefined : sideAt(s, targetSeat);
  return -liveWorth(s, stopped.effects, stopped.subject, { card: moment.card, targetSide });
}

export function liveWorth(s: Situation, effects: readonly Effect[], subject: Side, cause: Cause): number {
  return expected(effects, subject, {
    reader: s.me,
    setting: settingNow(s, subject),
    price: (verb, side) => livePrice(s, verb, side, cause),
    chance: (when, side) => Number(holds(when, side, settingNow(s, side))),
    members: (who, side) => members(s, who, side, cause),
  });
}
