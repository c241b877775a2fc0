import type { Page } from "playwright/test";

/** Stands between a page and its socket, which must not be open yet. A lost move makes the page fall back on HTTP. */
export async function faultySocket(page: Page, faults: { losesMoves?: boolean; losesReplies?: boolean } = {}) {
  const line = { moves: 0, isOpen: false, ...faults };
  await page.routeWebSocket("/graphql", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      line.isOpen ||= message.includes("subscription TableChanged");
      const isMove = message.includes("mutation Act");
      if (isMove) line.moves++;
      if (!(isMove && line.losesMoves)) server.send(message);
    });
    server.onMessage((message) => line.losesReplies || socket.send(message));
  });
  return line;
}
