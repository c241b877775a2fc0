import type { Messages } from "next-intl";

type Namespace = keyof Messages;

/** What the browser is sent of the messages. A namespace in no bundle is for server components alone. */
export const BUNDLES = {
  /** The frame, the lobby and the table, whose cards also show on other pages. */
  everywhere: [
    "site",
    "common",
    "navigation",
    "errors",
    "notifications",
    "home",
    "game",
    "lobby",
    "bots",
    "groups",
    "clocks",
    "table",
    "odds",
    "orders",
    "hints",
    "chat",
    "fairness",
    "guest",
    "rematch",
    "replay",
    "spectators",
  ],
  /** The pages in `app/(site)`. */
  site: ["account", "newGame", "invite", "settings", "gallery", "history", "profile", "summary", "security", "data"],
} satisfies Record<string, Namespace[]>;

export function bundleOf(messages: Messages, bundle: keyof typeof BUNDLES): Partial<Messages> {
  return Object.fromEntries(BUNDLES[bundle].map((namespace) => [namespace, messages[namespace]]));
}
