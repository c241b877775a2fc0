// Short cuts through the public API, to set up what a test is not about.
import { expect, type Page } from "playwright/test";
import type { Account } from "./pages";

/** A page, or a player who has no browser. */
export type Caller = Pick<Page, "request">;

export async function api(page: Caller, query: string, variables = {}) {
  // A kept-alive connection may be to a server that has since been restarted.
  const response = await page.request.post("/graphql", { data: { query, variables }, maxRetries: 1 });
  const { data, errors } = await response.json();
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

export async function signUpByApi(page: Caller, { name, email, password }: Account): Promise<void> {
  await api(page, "mutation ($input: SignUpInput!) { signUp(input: $input) { id } }", {
    input: { name, email, password },
  });
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const form = { csrfToken, email, password, json: "true" };
  await expect(await page.request.post("/api/auth/callback/credentials", { form })).toBeOK();
}

export async function joinByApi(guest: Caller, invite: string): Promise<void> {
  await api(guest, "mutation ($code: String!) { joinGame(code: $code) { id } }", { code: invite.split("/").at(-1) });
}

/** An open game, with `guests` already seated. `path` is its page and `invite` its invite page. */
export async function openGame(host: Caller, input: { seats: number; bots?: number }, guests: Caller[] = []) {
  const create = "mutation ($input: CreateGameInput!) { createGame(input: $input) { id inviteCode } }";
  const { id, inviteCode: code } = (await api(host, create, { input })).createGame;
  const invite = `/join/${code}`;
  for (const guest of guests) await joinByApi(guest, invite);
  return { id, path: `/games/${id}`, invite };
}

export async function hostDoes(host: Caller, mutation: "startGame" | "cancelGame" | "renewInvite", id: string) {
  await api(host, `mutation ($id: ID!) { ${mutation}(gameId: $id) { id } }`, { id });
}

export async function runningGame(host: Caller, guests: Caller[]) {
  const game = await openGame(host, { seats: guests.length + 1 }, guests);
  await hostDoes(host, "startGame", game.id);
  return game;
}

/** In the short set, a player who takes these whenever offered wins in a few rounds. */
export const TO_WIN = ["REVEAL", "ATTEMPT", "MOVE"];

/**
 * Answers for as long as the game asks this player something: with the first kind of option in `preferred` that is
 * offered, or else the safe answer. Returns the game's status.
 */
export async function answerAll(page: Caller, gameId: string, preferred: string[] = []): Promise<string> {
  const fields = "{ status prompt { id defaultOptionIds options { id kind } } }";
  let { game } = await api(page, `query ($gameId: ID!) { game(id: $gameId) ${fields} }`, { gameId });
  while (game.prompt) {
    const { id: promptId, options, defaultOptionIds } = game.prompt;
    const [best] = preferred.flatMap((kind) => options.filter((option) => option.kind === kind));
    const input = { gameId, promptId, optionIds: best ? [best.id] : defaultOptionIds };
    ({ game } = await api(page, `mutation ($input: ActInput!) { game: act(input: $input) ${fields} }`, { input }));
  }
  return game.status;
}
