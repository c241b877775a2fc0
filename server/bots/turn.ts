import { createHash } from "node:crypto";
import { viewFor } from "../../rules";
import { chooseOptions, seededRandom } from "../../rules/bots";
import { chooseCarefully } from "../../rules/careful";
import { botsMayMove } from "../clocks/standing";
import { move } from "../games/commit";
import { readGame, stateOf } from "../games/game";
import { answer } from "../games/play";
import type { Services } from "../services";
import type { Work } from "../work/queue";

/** The bot thinks with no lock held. If the prompt has closed meanwhile, its answer is dropped. */
export async function playBotTurn(services: Services, work: Work): Promise<undefined> {
  const { kind, gameId, seat, subject: promptId } = work;
  if (gameId === null || seat === null) throw new Error("A bot's turn names no seat.");
  const reading = await readGame(services.db, gameId);
  const { cardSetId, snapshot, seats, status } = reading.game;
  if (status !== "PLAYING") return;
  const set = await services.cardSets.get(services.db, cardSetId);
  const state = stateOf(snapshot);
  const view = viewFor(set, state, seat);
  if (view.prompt?.id !== promptId || seats[seat]?.controller !== "bot") return;
  // Hashed, so that a game can be repeated from its seed, and yet a bot's choices tell nothing of it.
  const botSeed = createHash("sha256").update(`bot ${state.seed} ${seat} ${promptId}`).digest("hex");
  const { cover, botLevel } = seats[seat] ?? {};
  let optionIds: string[];
  if (cover) optionIds = chooseCarefully(set, view, seededRandom(botSeed), cover !== "resigned");
  else if (kind === "botTurn") optionIds = chooseOptions(set, view, seededRandom(botSeed), botLevel);
  else optionIds = await services.searchPool.choose({ cardSetId, setData: set.data, view, botSeed });

  // A search takes long enough for what was read to be out of date.
  await move(services, kind === "botTurn" ? reading : await readGame(services.db, gameId), async (db, game) => {
    const own = game.seats[seat];
    if (own?.controller !== "bot" || !botsMayMove(game)) return null;
    return answer(services, db, game, own, { seat, promptId, optionIds });
  });
}
