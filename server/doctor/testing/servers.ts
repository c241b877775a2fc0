import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";

/** Makes `site.crt` and `site.key` in a folder, for 127.0.0.1. */
export function selfSign(folder: string) {
  const [cert, key] = [join(folder, "site.crt"), join(folder, "site.key")];
  const options = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...options.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  return { cert: readFileSync(cert), key: readFileSync(key) };
}

/** Puts any server on a loopback port. Closing it hangs up on its callers. */
export async function onLoopback(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  async function close() {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), "close");
  }
  return { host: `127.0.0.1:${server.address().port}`, close };
}

/** A proxy's handler of requests. Like nginx's default, it passes on no Upgrade header. */
export function forwardTo(port: number, added = {}) {
  return (incoming, response) => {
    const { upgrade, connection, ...kept } = incoming.headers;
    const options = { host: "127.0.0.1", port, path: incoming.url, headers: { ...kept, ...added } };
    request(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))).end();
  };
}

/** A proxy's handler of upgrades. With `isMute` it passes on the handshake, and nothing after that. */
export function upgradeTo(port: number, isMute = false) {
  return (incoming, socket) => {
    const site = connect(port, "127.0.0.1").on("error", () => socket.destroy());
    const lines = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    site.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    site.pipe(socket).on("close", () => site.destroy());
    if (!isMute) socket.pipe(site);
  };
}
