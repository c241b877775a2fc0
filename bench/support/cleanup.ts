/** Takes a step that undoes something which was just done. */
export type Later = (undo: () => unknown) => void;

/** Runs `work`, and then what it left for later, last first. Ctrl-C does so too, or a Postgres would stay behind. */
export async function withCleanup<T>(work: (later: Later) => Promise<T>): Promise<T> {
  const steps: (() => unknown)[] = [];
  let interrupt = (): void => {};
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = () => reject(new Error("Interrupted."));
  });
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt).on("SIGHUP", interrupt);
  try {
    return await Promise.race([work((undo) => steps.push(undo)), interrupted]);
  } finally {
    for (let step = steps.pop(); step; step = steps.pop()) await Promise.resolve().then(step).catch(console.error);
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt).off("SIGHUP", interrupt);
  }
}
