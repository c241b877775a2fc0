import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import type { Logger } from "../logger";

/** Gives the address that a request's or an upgrade's sender is counted under. */
export type AddressOf = (request: IncomingMessage) => string;

const NAMED = new Map([
  ["loopback", ["loopback"]],
  ["private", ["loopback", "linklocal", "uniquelocal"]],
]);

export function trustIn(proxies: string[]): (address: string, hop: number) => boolean {
  return proxyAddress.compile(proxies.flatMap((proxy) => NAMED.get(proxy) ?? proxy));
}

/** A name, an address or a range. ipaddr.js alone would take a count of hops, such as 1, for the address 0.0.0.1. */
export function isProxy(text: string): boolean {
  const [address = ""] = text.split("/");
  if (!NAMED.has(text) && !ipaddr.IPv4.isValidFourPartDecimal(address) && !ipaddr.IPv6.isValid(address)) return false;
  try {
    return Boolean(trustIn([text]));
  } catch {
    return false;
  }
}

/** A home or a phone has a whole IPv6 /64 to pick from. Some proxies add the visitor's port. */
function networkOf(text: string): string | null {
  const bare = text.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return null;
  const ip = ipaddr.process(bare);
  return ip instanceof ipaddr.IPv6 ? `${new ipaddr.IPv6([...ip.parts.slice(0, 4), 0, 0, 0, 0])}/64` : ip.toString();
}

export function readAddresses(proxies: string[] | undefined, logger: Logger): AddressOf {
  const isTrusted = trustIn(proxies ?? []);
  const isNearby = trustIn(["private"]);
  let hasAdvised = false;

  // Only a sender on the host's own network is named, or a stranger could have the host trust them.
  function advise(peer: string): void {
    if (hasAdvised || isTrusted(peer, 0) || !isNearby(peer, 0)) return;
    hasAdvised = true;
    const ip = ipaddr.process(peer);
    const setting = [...(proxies ?? []), ip.range() === "loopback" ? "loopback" : ip].join(",");
    logger.warn(
      "Visitors come through a tunnel or proxy, so they all share one address's limits. " +
        `If it is yours, set TRUST_PROXY=${setting} and restart.`,
    );
  }

  return (request) => {
    const peer = request.socket.remoteAddress;
    // It has hung up already.
    if (!peer) return "unknown";
    const isForwarded = request.headers["x-forwarded-for"] !== undefined;
    if (isForwarded) advise(peer);
    return (isForwarded && networkOf(proxyAddress(request, isTrusted))) || networkOf(peer) || peer;
  };
}
