// Short cuts through the public API, with a page's cookies, to set up what a test is not about.
import { expect, type Page } from "playwright/test";
import type { Account } from "./pages";

export async function api(page: Page, query: string, variables = {}) {
  // A kept-alive connection may be to a server that has since been restarted.
  const response = await page.request.post("/graphql", { data: { query, variables }, maxRetries: 1 });
  const { data, errors } = await response.json();
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

export async function signUpByApi(page: Page, { name, email, password }: Account): Promise<void> {
  await api(page, "mutation ($input: SignUpInput!) { signUp(input: $input) { id } }", {
    input: { name, email, password },
  });
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const form = { csrfToken, email, password, json: "true" };
  await expect(await page.request.post("/api/auth/callback/credentials", { form })).toBeOK();
}

/** An open game, with `guests` already seated. `path` is its page and `invite` its invite page. */
export async function openGame(host: Page, input: { seats: number; bots?: number }, guests: Page[] = []) {
  const create = "mutation ($input: CreateGameInput!) { createGame(input: $input) { id inviteCode } }";
  const { id, inviteCode: code } = (await api(host, create, { input })).createGame;
  for (const guest of guests) await api(guest, "mutation ($code: String!) { joinGame(code: $code) { id } }", { code });
  return { id, path: `/games/${id}`, invite: `/join/${code}` };
}

export async function hostDoes(host: Page, mutation: "startGame" | "cancelGame" | "renewInvite", id: string) {
  await api(host, `mutation ($id: ID!) { ${mutation}(gameId: $id) { id } }`, { id });
}

export async function runningGame(host: Page, guests: Page[]) {
  const game = await openGame(host, { seats: guests.length + 1 }, guests);
  await hostDoes(host, "startGame", game.id);
  return game;
}

/** Gives the safe answer for as long as the game asks this player something. Returns the game's status. */
export async function answerAll(page: Page, gameId: string): Promise<string> {
  const fields = "{ status prompt { id defaultOptionIds } }";
  let { game } = await api(page, `query ($gameId: ID!) { game(id: $gameId) ${fields} }`, { gameId });
  while (game.prompt) {
    const input = { gameId, promptId: game.prompt.id, optionIds: game.prompt.defaultOptionIds };
    ({ game } = await api(page, `mutation ($input: ActInput!) { game: act(input: $input) ${fields} }`, { input }));
  }
  return game.status;
}
