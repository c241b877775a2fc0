import ipaddr from "ipaddr.js";
import type { Config } from "../config";
import type { Echo } from "./echo";
import type { Finding } from "./finding";

const TUNNEL = "Set PUBLIC_URL to the HTTPS address of a tunnel or proxy: see docs/hosting.md.";

/** Plain HTTP is the host's own choice at home, and a fault on the internet. */
export function checkHttps({ publicUrl }: Config, echo: Echo | undefined): Finding[] {
  const subject = "HTTPS";
  if (!publicUrl) {
    const text = "PUBLIC_URL is not set, so friends outside your network have no address for the site.";
    return [{ subject, verdict: "warning", text, mend: TUNNEL }];
  }
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol === "http:") {
    const text = "PUBLIC_URL is plain HTTP, so passwords can be read on their way, and push does not work.";
    return [{ subject, verdict: isAtHome(hostname) ? "warning" : "failed", text, mend: TUNNEL }];
  }
  if (!echo) return [];
  if (echo.isHttps) return [{ subject, verdict: "ok", text: "The certificate is valid." }];
  const text = "The proxy hides the address that visitors came by, so their sign-in cookies may travel unprotected.";
  const mend = "Have it pass on Host, and set X-Forwarded-Proto to https, as deploy/nginx.conf does.";
  return [{ subject, verdict: "failed", text, mend }];
}

function isAtHome(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() !== "unicast" : /^[^.]+$|\.(local|lan)$/.test(bare);
}

export function checkForwarding({ trustProxy = [] }: Config, { forwarding, peer, isHttps }: Echo): Finding[] {
  const subject = "Proxy";
  if (forwarding === "trusted") return [{ subject, verdict: "ok", text: "Visitors' own addresses reach the site." }];
  if (forwarding === "none" && !isHttps) return [];
  const ip = ipaddr.process(peer);
  const setting = `TRUST_PROXY=${[...trustProxy, ip.range() === "loopback" ? "loopback" : ip].join(",")}`;
  const mend = forwarding === "none" ? "Have the proxy set X-Forwarded-For." : `Set ${setting}`;
  return [{ subject, verdict: "warning", text: "All visitors count as one address, and share its limits.", mend }];
}
