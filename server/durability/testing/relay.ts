import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";

/**
 * Passes TCP connections on to `target`, as a load balancer does. Each reply waits for `mayReply`, which can
 * have all connections cut instead. It needs no test runner, so browser tests can use it.
 */
export async function startRelay(target: () => { host: string; port: number }, mayReply = async () => true) {
  const open = new Set<Socket>();
  function cut() {
    for (const socket of open) socket.destroy();
  }
  async function* check(replies: AsyncIterable<Buffer>) {
    for await (const reply of replies) {
      if (await mayReply()) yield reply;
      else cut();
    }
  }
  const server = createServer({ noDelay: true }, async (near) => {
    const far = connect({ ...target(), noDelay: true });
    for (const socket of [near, far]) open.add(socket.once("close", () => open.delete(socket)));
    await Promise.allSettled([pipeline(near, far), pipeline(far, check, near)]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      cut();
    },
  };
}
