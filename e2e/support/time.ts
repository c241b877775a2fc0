// Scenes for tests in which the time of day matters. `Site.pass` moves it on.
import { api, type Caller, hostDoes, openGame } from "./api";

/** Any page gives its player a time zone, and with it a night. This makes a test the same at every hour. */
export async function stayAwake(player: Caller, timeZone = "UTC"): Promise<void> {
  const input = { timeZone, from: 0, to: 0 };
  await api(player, "mutation ($input: SleepHoursInput!) { setSleepHours(input: $input) { timeZone } }", { input });
}

export async function startWithClock(clock: "LIVE" | "DAY" | "THREE_DAYS", host: Caller, guests: Caller[]) {
  const input = { seats: guests.length + 1, clock };
  const game = await openGame(host, input, guests);
  await hostDoes(host, "startGame", game.id);
  return game;
}
