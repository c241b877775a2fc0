import { randomUUID } from "node:crypto";

export const PAGE_SIZE = 10;

/** The page's own query, which a test holds this to. */
export const HISTORY = `
  query History($filter: HistoryFilter, $first: Int, $after: String, $last: Int, $before: String) {
    history(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      nodes { id status round endedAt seats { index name isYou isBot cover } winner { name isYou } }
      pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
    }
    historyOpponents { id name }
  }`;

export interface HistoryAnswer {
  history: { nodes: { id: string }[]; pageInfo: { endCursor: string } };
}

/** One account, asking over HTTP with its cookie as the page does. */
export class Client {
  #cookie = "";

  constructor(private readonly url: string) {}

  /** Makes the account, and gives its id. */
  async signUp(name: string): Promise<string> {
    const login = { email: `${randomUUID()}@example.org`, password: randomUUID() };
    const { signUp } = await this.ask<{ signUp: { id: string } }>(
      "mutation($input: SignUpInput!) { signUp(input: $input) { id } }",
      { input: { name, ...login } },
    );
    const { csrfToken } = await this.#fetch<{ csrfToken: string }>("/api/auth/csrf");
    await this.#fetch("/api/auth/callback/credentials", new URLSearchParams({ ...login, csrfToken, json: "true" }));
    return signUp.id;
  }

  async ask<Data>(query: string, variables: object): Promise<Data> {
    const body = new Blob([JSON.stringify({ query, variables })], { type: "application/json" });
    const { data, errors } = await this.#fetch<{ data: Data; errors?: unknown }>("/graphql", body);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  async #fetch<Answer>(path: string, body?: Blob | URLSearchParams): Promise<Answer> {
    const response = await fetch(this.url + path, {
      headers: { cookie: this.#cookie },
      ...(body && { method: "POST", body }),
    });
    for (const line of response.headers.getSetCookie()) this.#cookie += `${line.split(";")[0]}; `;
    return (await response.json()) as Answer;
  }
}
