import { abilityOf } from "../cards/contents";
import type { CardId } from "../cards/schema/terms";
import { guardianOf } from "../engine/areas";
import { distinct } from "../engine/lists";
import { isOnceARound, payersFor } from "../engine/plays";
import type { Choice } from "../engine/prompt";
import type { Seat } from "../engine/state";
import { knownGuardian } from "../engine/table";
import type { Sight } from "./sight";

/** What a party meets on entering an area. A `harmless` guardian is above the area's level (R7.3). */
export type Guard = { is: "unknown" } | { is: "creature" | "event" | "harmless"; card: CardId };

export type Cost = { is: "exhausts"; card: CardId } | { is: "exhaustsOne" | "discardsOne" | "onceARound" };

export type Warning =
  | { is: "trap"; owner: Seat }
  | { is: "progressLost" | "replaces" | "characterLeaves"; card: CardId }
  | { is: "missionShown" | "trapAtHome" | "noReward" };

/** What follows from a choice, beyond what its label says. */
export interface Consequences {
  guard: Guard | null;
  cost: Cost | null;
  warnings: Warning[];
}

/** The area in which a choice puts the party. */
export function destinationOf({ prompt }: Sight, choice: Choice): CardId | null {
  if (choice.do === "move") return choice.area;
  return choice.do === "pickArea" && prompt?.question.kind === "destination" ? choice.area : null;
}

function guardAt({ game, view }: Sight, area: CardId): Guard | null {
  if (!guardianOf(game, area)) return null;
  const card = knownGuardian(view.table, area);
  if (card === null) return { is: "unknown" };
  const { level, form } = game.set.encounter(card);
  return { is: level > game.set.area(area).level ? "harmless" : form, card };
}

function costOf({ game, seat }: Sight, choice: Choice): Cost | null {
  if (choice.do === "play") {
    const [card, other] = payersFor(game, seat, game.set.advantage(choice.card));
    if (card === undefined) return null;
    return other === undefined ? { is: "exhausts", card } : { is: "exhaustsOne" };
  }
  if (choice.do !== "use") return null;
  const ability = abilityOf(game.set.card(choice.card), choice.ability);
  if (ability.cost === "exhaust") return { is: "exhausts", card: choice.card };
  return { is: isOnceARound(ability) && !ability.cost ? "onceARound" : "discardsOne" };
}

function cardWarnings({ game, seat, prompt }: Sight, choice: Choice): Warning[] {
  const party = game.party(seat);
  const question = prompt?.question;
  switch (choice.do) {
    case "play": {
      const { form } = game.set.advantage(choice.card);
      const card = form === "organization" || form === "faction" ? party[form] : null;
      return card === null ? [] : [{ is: "replaces", card }];
    }
    case "discard":
      return game.set.card(choice.card).kind === "character" ? [{ is: "characterLeaves", card: choice.card }] : [];
    case "attempt":
      return party.secretMissions.includes(choice.card) ? [{ is: "missionShown" }] : [];
    case "pickArea": {
      const card = question?.kind === "target" ? game.set.card(question.card) : null;
      const isTrap = card?.kind === "advantage" && card.form === "trap";
      return isTrap && choice.area === party.area ? [{ is: "trapAtHome" }] : [];
    }
    case "pass":
      return question?.kind === "reward" ? [{ is: "noReward" }] : [];
    default:
      return [];
  }
}

export function consequencesOf(sight: Sight, choice: Choice): Consequences {
  const { game, seat, view } = sight;
  const party = game.party(seat);
  const to = destinationOf(sight, choice);
  const enters = to !== null && to !== party.area;
  const leaves = enters || choice.do === "rest" || choice.do === "seek";
  const held = party.missions.filter(
    ({ card, passedAt, completed }) => !completed && passedAt.length > 0 && game.set.mission(card).route === "hold",
  );
  // R2.5: traps spring as Movement ends, so a party that arrives later in the round is safe from them.
  const traps = view.table.open.traps.filter(({ area }) => area === to && game.state.phase === "movement");
  return {
    guard: enters ? guardAt(sight, to) : null,
    cost: costOf(sight, choice),
    warnings: [
      ...distinct(traps.map(({ owner }) => owner)).map((owner): Warning => ({ is: "trap", owner })),
      ...(leaves ? held : []).map(({ card }): Warning => ({ is: "progressLost", card })),
      ...cardWarnings(sight, choice),
    ],
  };
}
