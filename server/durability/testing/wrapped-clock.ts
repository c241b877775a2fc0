import { viewClock as realViewClock } from "../../clocks/view";
import { tripInClock } from "./bugs";

export * from "../../clocks/view";

export const viewClock: typeof realViewClock = (game, ...rest) => {
  tripInClock(game.id);
  return realViewClock(game, ...rest);
};
