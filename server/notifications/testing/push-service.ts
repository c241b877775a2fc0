import { createDecipheriv, createECDH, type ECDH, hkdfSync, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** A browser's end of a push subscription. */
export class Device {
  readonly #keys: ECDH = createECDH("prime256v1");
  readonly #auth = randomBytes(16);
  /** What `subscribePush` takes. */
  readonly subscription: { endpoint: string; p256dh: string; auth: string };
  /** What was accepted for it, decrypted. */
  readonly pushes: { title: string; body: string; url: string; tag: string }[] = [];
  /** Of every request, accepted or not. */
  readonly headers: IncomingHttpHeaders[] = [];
  /** How the push service answers. */
  reply: { status: number; headers?: Record<string, string> } = { status: 201 };

  constructor(endpoint: string) {
    this.subscription = {
      endpoint,
      p256dh: this.#keys.generateKeys("base64url"),
      auth: this.#auth.toString("base64url"),
    };
  }

  /** RFC 8291, with one record of RFC 8188. */
  receive(body: Buffer) {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#keys.getPublicKey(), senderKey]);
    const secret = Buffer.from(hkdfSync("sha256", this.#keys.computeSecret(senderKey), this.#auth, info, 32));
    const derive = (name: string, size: number) =>
      Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, size));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    this.pushes.push(JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString()));
  }
}

/** A push service on loopback. The site must have its `origin` in OUTBOUND_ALLOW. */
export async function startPushService() {
  const devices = new Map<string, Device>();
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const device = devices.get(origin + request.url);
    if (!device) return void response.writeHead(404).end();
    device.headers.push(request.headers);
    if (device.reply.status === 201) device.receive(body);
    response.writeHead(device.reply.status, device.reply.headers).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    newDevice() {
      const device = new Device(`${origin}/${randomUUID()}`);
      devices.set(device.subscription.endpoint, device);
      return device;
    },
    close: () => server.close().closeAllConnections(),
  };
}
