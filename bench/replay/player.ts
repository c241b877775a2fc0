const ACCOUNT = { email: "ana@example.org", password: "only for this benchmark" };

export type Ask = <Data>(query: string, variables?: object) => Promise<Data>;

/** Signs up and in at the site, and gives a way to ask its API. */
export async function signedIn(url: string): Promise<Ask> {
  const cookies: string[] = [];
  async function call(path: string, body?: string | URLSearchParams): Promise<Response> {
    const headers = {
      cookie: cookies.join("; "),
      ...(typeof body === "string" && { "content-type": "application/json" }),
    };
    const response = await fetch(url + path, { headers, ...(body && { method: "POST", body }) });
    cookies.push(...response.headers.getSetCookie().map((line) => line.replace(/;.*/, "")));
    return response;
  }
  async function ask<Data>(query: string, variables = {}): Promise<Data> {
    const response = await call("/graphql", JSON.stringify({ query, variables }));
    const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }
  await ask("mutation($input: SignUpInput!) { signUp(input: $input) { id } }", { input: { name: "Ana", ...ACCOUNT } });
  const { csrfToken } = (await (await call("/api/auth/csrf")).json()) as { csrfToken: string };
  await call("/api/auth/callback/credentials", new URLSearchParams({ csrfToken, json: "true", ...ACCOUNT }));
  return ask;
}
