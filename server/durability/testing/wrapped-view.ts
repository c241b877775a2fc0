import { viewFor as realViewFor } from "../../../rules/engine/view";
import { trip } from "./bugs";

export * from "../../../rules/engine/view";

export const viewFor: typeof realViewFor = (set, state, ...rest) => {
  trip("view", state);
  return realViewFor(set, state, ...rest);
};
