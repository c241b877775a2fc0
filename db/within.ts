/** Waits for `work`, but no longer than `ms`, and tells whether it ended. A failure counts as an end. */
export async function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  const ended = Promise.allSettled([work]).then(() => true);
  return Promise.race([ended, late]).finally(() => clearTimeout(timer));
}
