/** @type {NodeJS.Signals[]} */
export const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * npm passes a signal to its shell, and Debian's shell dies without passing it on. So the loss of that parent stands
 * for SIGTERM, or the server would be left holding its port and its data.
 * @returns {void}
 */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  let orphaned = false;
  const watch = setInterval(() => {
    // One tick late, since whatever stopped the parent may be on its way here too.
    if (orphaned) process.kill(process.pid, "SIGTERM");
    orphaned = process.ppid !== parent;
  }, 100).unref();

  for (const signal of stopSignals) {
    process.prependOnceListener(signal, () => {
      // A second signal could cut a clean shutdown short.
      clearInterval(watch);
      // Listening turned off Node's default, which is to stop.
      if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
    });
  }
}
