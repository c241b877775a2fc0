import InAppSpy from "inapp-spy";

/** The browser inside a chat app. It has its own cookies, and no push. */
export interface InApp {
  /** inapp-spy's key, if it knows the app. */
  key: string | undefined;
  name: string | undefined;
  isAndroid: boolean;
}

export function detectInApp(userAgent: string): InApp | null {
  const { isInApp, appKey, appName } = InAppSpy({ ua: userAgent });
  if (!isInApp) return null;
  // inapp-spy cannot always tell Facebook from Messenger.
  const name = appKey === "line" ? "LINE" : appKey === "messenger" ? undefined : appName;
  return { key: appKey, name, isAndroid: /Android/.test(userAgent) };
}

/** An address that asks the app to open `url` in the real browser. Null where the app is known to honour none. */
export function wayOut({ key, isAndroid }: InApp, url: string): string | null {
  const target = new URL(url);
  if (key === "wechat") return null;
  if (key === "instagram") return `instagram://extbrowser/?url=${encodeURIComponent(url)}`;
  if (key === "line") {
    target.searchParams.set("openExternalBrowser", "1");
    return target.href;
  }
  if (!isAndroid) return `x-safari-${url}`;
  return `intent://${target.host}${target.pathname}${target.search}#Intent;scheme=${target.protocol.slice(0, -1)};end`;
}
