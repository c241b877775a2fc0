import { randomBytes } from "node:crypto";
import { type Client, createClient } from "graphql-ws";
import { expect, vi } from "vitest";
import WebSocket from "ws";

export const PASSWORD = "correct horse";

/** Waits for something that is bound to happen. The limit only catches a hang. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 40_000, interval: 15 });
}

/** One browser or script, with its cookies, talking to a real server. */
export class Visitor {
  cookies = new Map<string, string>();
  email = "";
  address = `10.${randomBytes(3).join(".")}`;

  constructor(
    public site: { url: string; isProxied?: boolean },
    public headers: Record<string, string> = {},
  ) {}

  /** The same sign-in, with other headers or on another node. */
  with(headers: Record<string, string>, site = this.site): Visitor {
    return Object.assign(new Visitor(site, headers), {
      cookies: new Map(this.cookies),
      email: this.email,
      address: this.address,
    });
  }

  get allHeaders() {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { cookie, ...(this.site.isProxied && { "x-forwarded-for": this.address }), ...this.headers };
  }

  async fetch(path: string, init: RequestInit = {}) {
    const headers = { ...this.allHeaders, ...init.headers };
    const response = await fetch(this.site.url + path, { redirect: "manual", ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  post(body: string) {
    return this.fetch("/graphql", { method: "POST", headers: { "content-type": "application/json" }, body });
  }

  async send(query: string, variables = {}) {
    return (await this.post(JSON.stringify({ query, variables }))).json();
  }

  /** The value of an operation's one field, which must succeed. */
  async get(query: string, variables = {}) {
    const { data, errors } = await this.send(query, variables);
    expect(errors).toBeUndefined();
    return data[Object.keys(data)[0]];
  }

  async submit(path: string, fields: Record<string, string> = {}) {
    const { csrfToken } = await (await this.fetch("/api/auth/csrf")).json();
    return this.fetch(`/api/auth/${path}`, {
      method: "POST",
      body: new URLSearchParams({ csrfToken, json: "true", ...fields }),
    });
  }

  signIn(email = this.email, password = PASSWORD) {
    return this.submit("callback/credentials", { email, password });
  }

  connect(connectionParams = {}): Socket {
    return new Socket(this, connectionParams);
  }
}

export class Socket {
  readonly client: Client;
  closeCode: number | undefined;

  constructor({ site, allHeaders }: Visitor, connectionParams: Record<string, unknown>) {
    this.client = createClient({
      url: `${site.url.replace("http", "ws")}/graphql`,
      connectionParams,
      retryAttempts: 0,
      lazyCloseTimeout: 600_000,
      on: { closed: (event) => Object.assign(this, { closeCode: event.code }) },
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers: allHeaders });
        }
      },
    });
  }

  /** Collects what arrives: the value of the operation's one field each time, and any errors. */
  subscribe(query: string, variables = {}) {
    const feed = { values: [], errors: [], ended: false };
    this.client.subscribe(
      { query, variables },
      {
        next({ data, errors = [] }) {
          if (data) feed.values.push(Object.values(data)[0]);
          feed.errors.push(...errors);
        },
        error: (errors) => Object.assign(feed, { ended: true, errors: [errors].flat() }),
        complete: () => Object.assign(feed, { ended: true }),
      },
    );
    return feed;
  }

  async run(query: string, variables = {}) {
    const feed = this.subscribe(query, variables);
    await eventually(() => expect(feed.ended).toBe(true));
    return feed;
  }
}

/** The `extensions` of a result's one error, which must be fit to show to a player. */
export function refusalOf(result) {
  expect(result.errors).toHaveLength(1);
  const [error] = result.errors;
  expect(error.message).toMatch(/^.{5,400}$/s);
  expect(JSON.stringify(error)).not.toMatch(/stack|node_modules|\.ts:\d|select |insert |\$1|postgres/i);
  return error.extensions;
}
