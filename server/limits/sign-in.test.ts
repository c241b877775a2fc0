import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { allowanceUses, users } from "../../db/schema";
import { SIGN_IN_WINDOW_MS, SIGN_INS_FROM_ADDRESS, WRONG_FROM_ADDRESS, WRONG_FROM_ANYWHERE } from "../accounts/limits";
import { issueResetPath } from "../accounts/reset";
import { TestClock } from "../testing/clock";
import { Site, siteForFile } from "../testing/site";
import { Visitor } from "../testing/visitor";

const clock = new TestClock();
const site = siteForFile({ now: clock.now });

async function tries(count, visitor, email, password = "not the password") {
  await visitor.fetch("/api/auth/csrf");
  const responses = await Promise.all(Array.from({ length: count }, () => visitor.signIn(email, password)));
  return responses.map(({ status }) => status).sort();
}
const wrong = (count) => Array(count).fill(401);

test.each(["an account", "no account"])("wrong passwords for %s are limited, even all at once", async (whose) => {
  const email = whose === "an account" ? (await site.person("Ana")).email : "nobody@example.org";
  const stranger = new Visitor(site);
  expect(await tries(WRONG_FROM_ADDRESS.most + 2, stranger, email)).toEqual([
    ...wrong(WRONG_FROM_ADDRESS.most),
    429,
    429,
  ]);
  clock.skip(SIGN_IN_WINDOW_MS - 5000);
  const refused = await stranger.signIn(email.toUpperCase());
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "5"]);
  expect((await refused.json()).url).toContain("error=RATE_LIMITED");
  clock.skip(5000);
  expect((await stranger.signIn(email)).status).toBe(whose === "an account" ? 200 : 401);
});

test("strangers keep the owner out of no browser that she has used, and of no other once she resets", async () => {
  const [ana, eve] = await site.people("Ana", "Eve");
  await tries(WRONG_FROM_ADDRESS.most, new Visitor(site, { "x-forwarded-for": ana.address }), ana.email);
  expect((await new Visitor(site).signIn(ana.email)).status).toBe(200);
  for (let made = WRONG_FROM_ADDRESS.most; made < WRONG_FROM_ANYWHERE.most; made += WRONG_FROM_ADDRESS.most) {
    expect(await tries(WRONG_FROM_ADDRESS.most, new Visitor(site), ana.email)).toEqual(wrong(WRONG_FROM_ADDRESS.most));
  }
  const newPhone = new Visitor(site);
  expect((await newPhone.signIn(ana.email)).status).toBe(429);
  expect((await eve.signIn(ana.email)).status).toBe(429);
  await ana.submit("signout");
  expect((await ana.signIn()).status).toBe(200);

  const path = await issueResetPath(site.db, (await ana.get("{ me { id } }")).id, new Date("2100-01-01"));
  await newPhone.get(`mutation { resetPassword(token: "${path.split("/").at(-1)}", password: "a new one") { email } }`);
  expect((await newPhone.signIn(ana.email, "a new one")).status).toBe(200);
});

test("right passwords do not count as wrong, and a known browser has a limit of its own", async () => {
  const ana = await site.person("Ana");
  for (let made = 0; made <= WRONG_FROM_ADDRESS.most; made++) expect((await ana.signIn()).status).toBe(200);
  expect(await tries(WRONG_FROM_ADDRESS.most + 1, ana, ana.email)).toEqual([...wrong(WRONG_FROM_ADDRESS.most), 429]);
});

test("tries from an address are limited over all accounts, before any hash, and then forgotten", async () => {
  const ana = await site.person("Ana");
  const stranger = new Visitor(site);
  for (let made = 0; made < SIGN_INS_FROM_ADDRESS.most; made++) {
    expect((await stranger.signIn(`${made}@example.org`)).status).toBe(401);
  }
  // Checking a password against this would fail, and log an error.
  await site.db.update(users).set({ passwordHash: "not a hash" }).where(eq(users.email, ana.email));
  expect((await stranger.signIn(ana.email)).status).toBe(429);

  clock.skip(365 * SIGN_IN_WINDOW_MS);
  await tries(6, stranger, "later@example.org");
  expect(await site.db.$count(allowanceUses)).toBe(6 * 3);
});

describe.runIf(process.env.TEST_DATABASE_URL)("two nodes", () => {
  test("share one count", async () => {
    const other = await new Site({ now: clock.now }).start(site.database);
    onTestFinished(() => other.server.close());
    const stranger = new Visitor(site);
    const both = [stranger, stranger.with({}, other)].map((each) =>
      tries(WRONG_FROM_ADDRESS.most, each, "two@example.org"),
    );
    expect((await Promise.all(both)).flat().filter((status) => status !== 429)).toEqual(wrong(WRONG_FROM_ADDRESS.most));
  });
});
