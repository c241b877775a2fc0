import ipaddr from "ipaddr.js";

export type AddressProblem = "malformed" | "credentials" | "notHttps" | "notPublic";

const ADDRESS_MAX = 2048;
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
/** RFC 6052. On a network with no IPv4, every IPv4 site has an address here. */
const TRANSLATED = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** A name with no dot, or with an ending that is kept for local use. */
const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home|corp|arpa)$/;

/** What is wrong with sending to an address, judged from its text alone. `allowed` holds the host's own origins. */
export function checkAddress(address: string, allowed: readonly string[] = []): AddressProblem | null {
  if (address.length > ADDRESS_MAX || !URL.canParse(address)) return "malformed";
  const url = new URL(address);
  if (url.username || url.password) return "credentials";
  if (isAllowed(url, allowed)) return null;
  if (url.protocol !== "https:") return "notHttps";
  // The URL parser has already turned octal, hexadecimal and short forms of IPv4 into the usual one.
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, "");
  return (ipaddr.isValid(host) ? isPublicIp(host) : !LOCAL_NAME.test(host)) ? null : "notPublic";
}

export function isAllowed(url: URL, allowed: readonly string[]): boolean {
  return /^https?:$/.test(url.protocol) && allowed.includes(url.origin);
}

/** One private address among a name's is enough to refuse it, since a connection may try any of them. */
export function arePublic(addresses: readonly string[]): boolean {
  return addresses.length > 0 && addresses.every(isPublicIp);
}

function isPublicIp(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const ip = ipaddr.process(text);
  if (!(ip instanceof ipaddr.IPv6)) return ip.range() === "unicast";
  if (ip.match(TRANSLATED)) return isPublicIp(ip.toByteArray().slice(12).join("."));
  return ip.match(GLOBAL_UNICAST) && ip.range() === "unicast";
}
