import { setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "../db/outage";
import { gameOf } from "./games/blame";
import { Notice } from "./hub";
import { Refusal } from "./refusal";
import type { Services } from "./services";

const RETRY_MS = 1000;
/** A bug seldom mends itself, and each try is a line in the log. */
const RETRY_FAULT_MS = 30_000;

/**
 * The stream behind a subscription. `readNews` runs at once and after each notice of the topic, and gives what there
 * is to send. Notices that arrive while the reader is busy count as one, so a slow reader holds no queue of old views.
 * A refusal ends the stream. Any other failure is tried again, so that the stream outlasts a database outage.
 */
export async function follow<T>(
  { hub, logger }: Pick<Services, "hub" | "logger">,
  topic: string,
  readNews: (notice: Notice) => Promise<T[]>,
): Promise<AsyncIterableIterator<T>> {
  let unread: Notice | undefined;
  let ended = false;
  let wake = (): void => {};
  const stopListening = hub.on(topic, (notice) => {
    // A move tells only of itself, so several notices become a blank one, which sends its reader to the database.
    unread = unread ? new Notice() : notice;
    wake();
  });

  function end(): IteratorResult<T> {
    ended = true;
    stopListening();
    wake();
    return { done: true, value: undefined };
  }

  function fail(error: unknown): never {
    end();
    throw error;
  }

  async function recover(error: unknown): Promise<T[]> {
    if (error instanceof Refusal) fail(error);
    const isFault = !isOutage(error);
    if (isFault) logger.error({ err: error, gameId: gameOf(error) }, "A subscription could not be refreshed");
    await sleep(isFault ? RETRY_FAULT_MS : RETRY_MS, undefined, { ref: false });
    unread = new Notice();
    return [];
  }

  let unsent = await readNews(new Notice()).catch(fail);
  // Not a generator, whose return() would wait for the next notice before letting go.
  const stream: AsyncIterableIterator<T> = {
    async next(): Promise<IteratorResult<T>> {
      while (!ended) {
        const value = unsent.shift();
        if (value !== undefined) return { done: false, value };
        if (unread) {
          const reading = readNews(unread);
          unread = undefined;
          unsent = await reading.catch(recover);
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
      return end();
    },
    return: async () => end(),
    [Symbol.asyncIterator]: () => stream,
  };
  return stream;
}
