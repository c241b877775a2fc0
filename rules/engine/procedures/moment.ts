import type { MomentFrame } from "../frame";
import { itemAt } from "../lists";
import { makePlay } from "../plays";
import { stands } from "../standing";
import type { Procedure } from "./procedure";

/** R10.2. The frame stays under each answer, so everyone is asked afresh once that has resolved. */
export const moment: Procedure<MomentFrame> = {
  run(game, frame) {
    const { stack, order } = game.state;
    if (stands(game, itemAt(stack, stack.length - 2))) {
      return { question: { kind: "moment", moment: frame.moment }, seats: order };
    }
    game.pop();
    return undefined;
  },

  answer(game, _frame, { seat, choice, picks }) {
    if (choice.do === "pass") game.pop();
    else makePlay(game, seat, picks);
  },
};
