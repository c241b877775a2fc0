import { type IncomingMessage, request } from "node:http";
import { readControl } from "./control-file";

/** The running server's reply, or null if none is running. Not fetch, which gives up on a long silence. */
export async function callControl(dataDir: string, path: string, body: object = {}): Promise<IncomingMessage | null> {
  const control = await readControl(dataDir);
  if (!control) return null;
  const headers = { authorization: `Bearer ${control.key}`, "content-type": "application/json" };
  const response = await new Promise<IncomingMessage | null>((resolve) => {
    request({ host: "127.0.0.1", port: control.port, path, method: "POST", headers, agent: false }, resolve)
      .on("error", () => resolve(null))
      .end(JSON.stringify(body));
  });
  if (response?.statusCode === 200) return response;
  response?.destroy();
  return null;
}
