import { describe, expect, test } from "vitest";
import { siteForFile } from "../testing/site";
import { PASSWORD, refusalOf, Visitor } from "../testing/visitor";

const PUBLIC_URL = "https://anima.example.org";

const site = siteForFile({
  config: { publicUrl: PUBLIC_URL },
  web: async () => ({
    handleRequest: async (request, response) => void response.end(request.headers["content-security-policy"]),
    handleUpgrade: (_request, socket) => socket.destroy(),
    close: async () => {},
  }),
});
const visitor = new Visitor(site);

describe("headers", () => {
  test.each([
    ["GET", "/healthz", "no-store"],
    ["POST", "/graphql", "no-store"],
    ["GET", "/api/auth/session", "no-store"],
    ["GET", "/api/auth/signin", "no-store"],
    ["GET", "/api/auth/nothing", "no-store"],
    ["GET", "/download/account", "no-store"],
    ["GET", "/download/games/%", "no-store"],
    ["GET", "/mail/verify/abc", "no-store"],
    ["GET", "/icons/no-such-icon.svg", "no-store"],
    ["GET", "/icons/owl.svg", "public"],
    ["GET", "/mail/display.woff2", "public"],
  ])("%s %s runs no script, fits no frame, and is %s", async (method, path, caching) => {
    const headers = Object.fromEntries((await visitor.fetch(path, { method })).headers);
    expect(headers).toMatchObject({
      "cache-control": expect.stringContaining(caching),
      "content-security-policy": expect.stringMatching(/^default-src 'none';.*frame-ancestors 'none'$/),
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-resource-policy": "same-origin",
      "referrer-policy": expect.stringMatching(/^(same|strict)-origin$/),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
    expect(headers["content-security-policy"]).not.toContain("script-src");
  });

  test("each page gets a nonce of its own, which the visitor cannot choose", async () => {
    const policies = new Set();
    for (const path of ["/", "/"]) {
      const response = await visitor.fetch(path, { headers: { "content-security-policy": "script-src 'nonce-a'" } });
      const policy = response.headers.get("content-security-policy");
      expect(policy).toMatch(/script-src 'self' 'nonce-[\w+/]{22}==';/);
      expect(await response.text()).toBe(policy);
      policies.add(policy);
    }
    expect(policies.size).toBe(2);
  });

  test.each([
    [{}, null],
    [{ "x-forwarded-proto": "https" }, null],
    [{ "x-forwarded-host": "anima.example.org", "x-forwarded-proto": "http" }, null],
    [{ "x-forwarded-host": "anima.example.org" }, "max-age=31536000"],
  ])("with %o, HSTS is %s", async (headers, value) => {
    expect((await visitor.fetch("/", { headers })).headers.get("strict-transport-security")).toBe(value);
  });
});

describe("a request from another site", () => {
  const FOREIGN = [
    { origin: "https://other.example" },
    { origin: "null" },
    { origin: "https://anima.example.org.other.example" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];

  test.each([
    ["POST", "/graphql"],
    ["OPTIONS", "/graphql"],
    ["GET", "/GraphQL/?query={me{id}}"],
    ["GET", "/api/auth/session"],
    ["POST", "/api/auth/callback/credentials"],
    ["POST", "/api/auth/signout"],
    ["GET", "/download/account"],
    ["POST", "/mail/verify/abc"],
    ["POST", "/settings"],
  ])("to %s %s is refused, and a script's is not", async (method, path) => {
    for (const headers of FOREIGN) {
      const response = await visitor.fetch(path, { method, headers });
      expect([response.status, refusalOf(await response.json()).code]).toEqual([403, "FORBIDDEN"]);
    }
    for (const headers of [{}, { origin: site.url, "sec-fetch-site": "same-origin" }, { "sec-fetch-site": "none" }]) {
      expect((await visitor.fetch(path, { method, headers })).status).not.toBe(403);
    }
  });

  test.each([
    ["GET", "/join/abc", 200],
    ["GET", "/mail/verify/abc", 404],
    ["POST", "/mail/unsubscribe/abc", 404],
  ])("to %s %s is served", async (method, path, status) => {
    for (const headers of FOREIGN) expect((await visitor.fetch(path, { method, headers })).status).toBe(status);
  });

  test("includes one from a plain HTTP page under the name of an HTTPS site", async () => {
    const headers = { origin: site.url, "x-forwarded-proto": "https" };
    expect((await visitor.fetch("/api/auth/session", { headers })).status).toBe(403);
  });
});

test("next-auth sends nobody off the site, whichever way it is given a destination", async () => {
  const { email } = await site.person("Ana");
  for (const callbackUrl of [
    "https://other.example",
    "//other.example",
    "/\\other.example",
    "/\t/other.example",
    "/.//other.example",
    "%2F%2Fother.example",
    "/%5Cother.example",
    `${site.url}@other.example`,
    `blob:${site.url}/a`,
    "javascript:alert(1)",
  ]) {
    const ana = new Visitor(site);
    const query = new URLSearchParams({ callbackUrl });
    const fields = { email, password: PASSWORD, json: "false" };
    const responses = [
      await ana.submit("callback/credentials", { ...fields, callbackUrl }),
      await ana.submit(`callback/credentials?${query}`, fields),
      await ana.submit("signout", { json: "false", callbackUrl }),
      await ana.fetch(`/api/auth/signin?${query}`),
      await ana.fetch("/api/auth/signin", { headers: { "x-forwarded-host": "other.example" } }),
      await ana.fetch("/api/auth/signin", {
        headers: { cookie: `next-auth.callback-url=${encodeURIComponent(callbackUrl)}` },
      }),
    ];
    for (const { headers } of responses) {
      expect(headers.get("location"), callbackUrl).toBeTruthy();
      const target = new URL(headers.get("location"), site.url);
      const onward = new URL(target.searchParams.get("callbackUrl") ?? "/", site.url);
      for (const { href } of [target, onward]) expect(href.startsWith(`${site.url}/`), href).toBe(true);
    }
  }
});
