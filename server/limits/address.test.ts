import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { SIGN_UPS_FROM_ADDRESS } from "../guests/limits";
import { createLogger } from "../logger";
import { openGame } from "../testing/games";
import { SIGN_UP, siteForFile } from "../testing/site";
import { PASSWORD, refusalOf, Visitor } from "../testing/visitor";
import { AT_ONCE, MUTATIONS, OPEN_GAMES, REQUEST_BYTES } from ".";
import { readAddresses } from "./address";
import { Wire } from "./testing/wire";

function addressOf(proxies, remoteAddress, forwarded) {
  const lines = [];
  const read = readAddresses(proxies, createLogger({ write: (line) => lines.push(line) }));
  const address = read({ socket: { remoteAddress }, headers: forwarded ? { "x-forwarded-for": forwarded } : {} });
  return { address, advice: /TRUST_PROXY=\S+/.exec(lines.join())?.[0] };
}

test.each([
  [undefined, "::ffff:198.51.100.1", undefined, "198.51.100.1"],
  [undefined, "198.51.100.1", "203.0.113.7", "198.51.100.1"],
  [undefined, "127.0.0.1", "203.0.113.7", "127.0.0.1", "TRUST_PROXY=loopback"],
  [["loopback"], "::ffff:172.18.0.2", "203.0.113.7", "172.18.0.2", "TRUST_PROXY=loopback,172.18.0.2"],
  [["loopback"], "127.0.0.1", undefined, "127.0.0.1"],
  [["loopback"], "::1", "192.0.2.9, 203.0.113.7", "203.0.113.7"],
  [["loopback"], "127.0.0.1", "203.0.113.7:50123", "203.0.113.7"],
  [["loopback"], "127.0.0.1", "anything at all", "127.0.0.1"],
  [["private", "198.51.100.0/24"], "10.0.0.2", "192.0.2.9, 203.0.113.7, 198.51.100.1", "203.0.113.7"],
  [["loopback"], "127.0.0.1", "[2001:db8:1:2:aaaa::1]:50123", "2001:db8:1:2::/64"],
  [undefined, "2001:DB8:1:2:3:4:5:6", undefined, "2001:db8:1:2::/64"],
  [undefined, undefined, "203.0.113.7", "unknown"],
])("trusting %j, %s that forwards %s counts as %s", (proxies, peer, forwarded, address, advice = undefined) => {
  expect(addressOf(proxies, peer, forwarded)).toEqual({ address, advice });
});

describe("behind a tunnel with no TRUST_PROXY", () => {
  const site = siteForFile({ config: { trustProxy: undefined } });
  const newAccount = () => ({ input: { name: "Eve", email: `${randomUUID()}@example.org`, password: PASSWORD } });

  test("a party gets in, a made-up address gains nothing, pages still load, and the log says what to set", async () => {
    const party = await site.people(...Array(20).fill("Friend"));
    const wires = await Promise.all([...party, ...party].map((friend) => Wire.open(friend)));
    expect(wires.filter(({ closeCode }) => closeCode)).toEqual([]);

    for (let made = party.length; made < SIGN_UPS_FROM_ADDRESS.most; made++)
      await new Visitor(site).get(SIGN_UP, newAccount());
    expect(refusalOf(await new Visitor(site).send(SIGN_UP, newAccount())).reason).toBe("tooManySignUps");
    const wire = await Wire.open(new Visitor(site));
    expect(refusalOf(await wire.ask(SIGN_UP, newAccount())).reason).toBe("tooManySignUps");

    // The web app's server asks from loopback too, with no forwarding header.
    const { gate } = site.server.services;
    expect(() => Array.from({ length: MUTATIONS.most }, () => gate.countMutation("127.0.0.1"))).toThrow();
    expect(await new Visitor({ url: site.url }).get("{ site { needsInvite } }")).toEqual({ needsInvite: false });
    expect(site.warnings.filter((line) => line.includes("TRUST_PROXY=loopback"))).toHaveLength(1);
  });

  test("RATE_LIMITS=off lifts rates and counts, and no size", async () => {
    const { config } = site.server.services;
    config.rateLimits = "off";
    onTestFinished(() => void delete config.rateLimits);
    for (let made = 0; made < SIGN_UPS_FROM_ADDRESS.most; made++) await new Visitor(site).get(SIGN_UP, newAccount());
    const ana = await site.person("Ana");
    const { gate } = site.server.services;
    for (let sent = 0; sent <= MUTATIONS.most; sent++) gate.countMutation("ana");
    for (const [what, most] of Object.entries(AT_ONCE)) {
      expect(Array.from({ length: most + 1 }, () => gate.hold(what, "ana"))).not.toContain(null);
    }
    for (let made = 0; made <= OPEN_GAMES; made++) await openGame([ana], { seats: 2 });

    expect((await ana.post(" ".repeat(REQUEST_BYTES + 1))).status).toBe(413);
    const costly = "{ myGames(first: 100) { nodes { log(first: 1000) { nodes { text } } } } }";
    expect(refusalOf(await ana.send(costly)).reason).toBe("tooCostly");
  });
});
