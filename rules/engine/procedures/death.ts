import { discardCharacter, replaceLastCharacter } from "../characters";
import type { DeathFrame } from "../frame";
import { stands } from "../standing";
import { startMoment } from "../start";
import type { Procedure } from "./procedure";

export const death: Procedure<DeathFrame> = {
  run(game, frame) {
    const { seat, card } = frame;
    if (frame.step === "announce") {
      frame.step = "die";
      startMoment(game, { on: "death", seat, card });
      return undefined;
    }
    game.pop();
    if (!stands(game, frame)) return undefined;
    discardCharacter(game, seat, card);
    game.emit({ type: "characterFate", seat, card, fate: "kill" });
    if (game.party(seat).characters.length === 0) replaceLastCharacter(game, seat);
    return undefined;
  },
};
