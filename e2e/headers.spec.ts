import { createServer } from "node:http";
import { onLoopback } from "../server/doctor/testing/servers";
import { expect, test } from "./support/fixtures";
import { heading, signIn } from "./support/pages";

test("pages are private and carry their nonce, and built files are kept", async ({ apiPlayer }) => {
  const { request } = await apiPlayer("Ana");
  for (const path of ["/", "/settings", "/rules", "/games/none", "/no-such-page"]) {
    const response = await request.get(path);
    expect(response.headers()["cache-control"], path).toMatch(/private.*no-store/);
    const [, nonce] = /'nonce-(.+?)'/.exec(response.headers()["content-security-policy"])!;
    const inline = (await response.text()).match(/<script(?![^>]* src=)[^>]*>/g);
    expect(new Set(inline.map((tag) => /nonce="(.+?)"/.exec(tag)?.[1])), path).toEqual(new Set([nonce]));
  }
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(await (await request.get("/")).text())!;
  expect((await request.get(script)).headers()).toMatchObject({
    "cache-control": expect.stringContaining("immutable"),
    "x-content-type-options": "nosniff",
  });
  const redirect = await request.get("/sign-in", { maxRedirects: 0 });
  expect([redirect.status(), redirect.headers()["cache-control"]]).toEqual([307, expect.stringContaining("no-store")]);
});

test("a script that is slipped into a page does not run", async ({ page, site }) => {
  await page.goto(`${site.url}/sign-in`);
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) => {
        Object.assign(window, { resolve });
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.insertAdjacentHTML("beforeend", `<img src="/icon.svg" onload="resolve('ran')">`);
      }),
  );
  expect(outcome).toBe("script-src-attr");
});

test("another site may link here, but not use a player's sign-in, which leads nowhere else", async ({
  site,
  apiPlayer,
  newVisitor,
}) => {
  // Another port of one host gets the cookie, so only the server's own check stands in its way.
  const other = await onLoopback(createServer((_, response) => response.setHeader("content-type", "text/html").end()));
  try {
    const page = await newVisitor();
    await page.goto(`/sign-in?next=${encodeURIComponent(`/\\${other.host}`)}`);
    await signIn(page, await apiPlayer("Ana"));
    await page.waitForURL(`${site.url}/`);
    for (const path of [`//${other.host}/`, `/%5C${other.host}/`, `/sign-in?next=/%2F${other.host}`]) {
      await page.goto(site.url + path);
      expect(new URL(page.url()).origin).toBe(site.url);
    }

    await page.goto(`http://${other.host}`);
    const socket = await page.evaluate(
      (url) =>
        new Promise((resolve) => {
          const report = ({ type }) => resolve(type);
          Object.assign(new WebSocket(url, "graphql-transport-ws"), { onopen: report, onerror: report });
        }),
      `${site.url.replace("http", "ws")}/graphql`,
    );
    expect(socket).toBe("error");
    const download = page.waitForResponse(`${site.url}/download/account`);
    await page.evaluate((url) => location.assign(url), `${site.url}/download/account`);
    expect((await download).status()).toBe(403);

    await page.waitForURL(`${site.url}/download/account`);
    await page.goto(`http://${other.host}`);
    await page.evaluate((url) => location.assign(url), site.url);
    await expect(heading(page, "Your games")).toBeVisible();
  } finally {
    await other.close();
  }
});
