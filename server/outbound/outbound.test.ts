import { afterAll, describe, expect, test } from "vitest";
import { checkAddress, post, retryAfterMs } from ".";
import { arePublic } from "./address";
import { startReceiver } from "./testing/receiver";

// These are only ever text: nothing is looked up, and nothing is connected to.
describe("the guard", () => {
  const PRIVATE_IPS = `
    0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.8 192.0.2.1
    192.168.1.20 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1 fec0::1 fc00::1 fd12:3456::1 ff02::1 100::1 2001:db8::1 2001::1 4000::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b::127.0.0.1 64:ff9b:1::808:808
    2002:a00:1::1`
    .trim()
    .split(/\s+/);
  const PUBLIC_IPS = ["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::808:808"];
  const urlOf = (ip) => `https://${ip.includes(":") ? `[${ip}]` : ip}/hook`;

  test.each(PRIVATE_IPS)("refuses %s, given outright or among a name's addresses", (ip) => {
    expect(checkAddress(urlOf(ip))).toBe("notPublic");
    expect(arePublic(["8.8.8.8", ip])).toBe(false);
  });

  test.each(PUBLIC_IPS)("accepts %s", (ip) => {
    expect(checkAddress(urlOf(ip))).toBeNull();
    expect(arePublic([ip])).toBe(true);
  });

  test("refuses a name with no addresses, or with one that cannot be read", () => {
    expect([arePublic([]), arePublic(["example.org"])]).toEqual([false, false]);
  });

  test.each([
    ["https://chat.example.org:8443/hook?wait=true", null],
    ["https://example.org./hook", null],
    ["https://2130706433/", "notPublic"],
    ["https://0x7f.1/", "notPublic"],
    ["https://0177.0.0.1/", "notPublic"],
    ["https://127.0.0.1./", "notPublic"],
    ["https://①②⑦.0.0.1/", "notPublic"],
    ["https://LOCALHOST./", "notPublic"],
    ["https://a.localhost/", "notPublic"],
    ["https://printer.local/", "notPublic"],
    ["https://wiki.internal/", "notPublic"],
    ["https://nas/", "notPublic"],
    ["http://example.org/", "notHttps"],
    ["file:///hook", "notHttps"],
    ["https://ana:secret@example.org/", "credentials"],
    ["https://example.org@10.0.0.1/", "credentials"],
    ["example.org/hook", "malformed"],
    ["", "malformed"],
  ])("judges %j as %s", (address, problem) => {
    expect(checkAddress(address)).toBe(problem);
  });

  test("refuses an endless address", () => {
    expect(checkAddress(`https://example.org/${"a".repeat(3000)}`)).toBe("malformed");
  });

  test.each([
    ["http://192.168.1.20:8080/hook", null],
    ["http://192.168.1.20:8081/hook", "notHttps"],
    ["https://192.168.1.20:8080/hook", "notPublic"],
    ["http://192.168.1.200:8080/hook", "notHttps"],
    ["http://ana@192.168.1.20:8080/hook", "credentials"],
    ["blob:http://192.168.1.20:8080/hook", "notHttps"],
  ])("with one origin allowed, judges %s as %s", (address, problem) => {
    expect(checkAddress(address, ["http://192.168.1.20:8080"])).toBe(problem);
  });
});

describe("a post", async () => {
  const receiver = await startReceiver();
  afterAll(receiver.close);
  const send = (path, extra = {}) =>
    post(receiver.origin + path, { headers: { ttl: "60" }, body: "輪到你", ...extra }, [receiver.origin]);

  test("arrives whole", async () => {
    expect((await send("/whole")).status).toBe(204);
    expect(receiver.requests.at(-1)).toMatchObject({ path: "/whole", headers: { ttl: "60" }, body: "輪到你" });
  });

  test("follows no redirect", async () => {
    receiver.replies.set("/moved", (response) => response.writeHead(307, { location: "/elsewhere" }).end());
    expect((await send("/moved")).status).toBe(307);
    expect(receiver.requests.map(({ path }) => path)).not.toContain("/elsewhere");
  });

  test("hangs up on a reply that never ends", async () => {
    const hungUp = new Promise((resolve) =>
      receiver.replies.set("/endless", (response) => response.on("close", resolve).write("more")),
    );
    expect((await send("/endless", { timeoutMs: 3_600_000 })).status).toBe(200);
    await hungUp;
  });

  test("gives up on silence, with an error that does not quote the address", async () => {
    receiver.replies.set("/secret", () => {});
    const error = await send("/secret", { timeoutMs: 50 }).catch((thrown) => thrown);
    expect(error.problem).toBe("unreachable");
    expect(`${error.stack}${JSON.stringify(error)}`).not.toContain("secret");
  });
});

test.each([
  ["120", 120_000],
  ["0.25", 250],
  ["Mon, 04 Jan 2027 12:05:00 GMT", 300_000],
  ["Mon, 04 Jan 2027 11:00:00 GMT", 0],
  ["99999999999", 86_400_000],
  ["soon", 0],
  [undefined, 0],
])("Retry-After: %s is %d ms", (value, ms) => {
  expect(retryAfterMs({ headers: { "retry-after": value } }, new Date("2027-01-04T12:00:00Z"))).toBe(ms);
});
