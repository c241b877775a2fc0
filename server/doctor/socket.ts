import WebSocket from "ws";
import { type Finding, type Patient, within } from "./finding";

const MEND =
  "Let WebSockets through your tunnel or proxy on /graphql. In nginx that takes proxy_http_version 1.1, and the " +
  "Upgrade and Connection headers, as in deploy/nginx.conf.";

/** Opens the socket as a page does, and waits for the API's greeting: some proxies upgrade, and then pass nothing. */
export async function checkSocket({ url, timeoutMs }: Patient): Promise<Finding> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws", { origin: url });
  const trouble = new Promise<string | null>((resolve) => {
    socket
      .on("open", () => socket.send(JSON.stringify({ type: "connection_init" })))
      .on("message", (data) => resolve(String(data).includes("connection_ack") ? null : "gave a strange answer"))
      .on("unexpected-response", (_request, { statusCode }) => resolve(`was refused (HTTP ${statusCode})`))
      .on("error", () => resolve("was cut off"))
      .on("close", () => resolve("was cut off"));
  });
  const what = await within(timeoutMs, trouble).catch(() => "did not answer in time");
  socket.terminate();
  const subject = "WebSocket";
  if (!what) return { subject, verdict: "ok", text: "Live updates get through." };
  return { subject, verdict: "failed", text: `It ${what}, so players do not see each other's moves.`, mend: MEND };
}
