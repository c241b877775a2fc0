import { playWorth } from "../../bots/plays";
import type { Situation } from "../../bots/situation";
import { bestOf } from "../../bots/worth";
import { actionFor, isPlay, type Play } from "../../engine/plays";
import type { Option } from "../../engine/prompt";
import type { FiledStep } from "../plan";
import { isFreeGain } from "../responses/interruptions";
import { readPosition } from "../responses/position";
import type { PlayOrder } from "./choices";

export interface Windfall {
  order: PlayOrder;
  option: Option;
}

/**
 * For the habit `freeCards`: what a planned Reset plays of the cards that came after it was filed. A card that its
 * owner had then was left out on purpose.
 */
export function windfall(s: Situation, { premise }: FiledStep): Windfall | null {
  const { set, view, me } = s;
  const fresh = (view.prompt?.options ?? []).flatMap(({ id, choice }) =>
    isPlay(choice) && !premise.known.includes(choice.card) ? { id, choice } : [],
  );
  if (fresh.length === 0) return null;
  const position = readPosition(set, view, me.seat);
  const isFree = (play: Play): boolean => {
    const form = play.do === "play" ? set.advantage(play.card).form : "instant";
    if (form === "organization" || form === "faction") return me.party[form] === null;
    // Whom to rob is for the player to say.
    return form === "instant" && !actionFor(set, play).target && isFreeGain(position, play);
  };
  const worthwhile = fresh.filter(({ choice }) => isFree(choice) && playWorth(s, choice) > 0);
  const option = bestOf(worthwhile, ({ choice }) => playWorth(s, choice));
  if (!option) return null;
  const { choice } = option;
  const order: PlayOrder = { do: "play", card: choice.card, ...(choice.do === "use" && { ability: choice.ability }) };
  return { order, option };
}
