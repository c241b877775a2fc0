// The service worker: push, and a page for when the site cannot be reached. It caches nothing.

// Only the page can read the cookies, so it holds both languages and both themes, and picks as the site would.
const OFFLINE_PAGE = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Anima Table</title>
<script nonce="NONCE">
const saved = (name) => document.cookie.match("(?:^|; )" + name + "=([^;]*)")?.[1];
const language = [saved("locale"), ...navigator.languages].find((tag) => /^(en|zh)(-|$)/i.test(tag));
const theme = saved("theme");
if (/^zh/i.test(language)) document.documentElement.lang = "zh-Hant";
if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
ononline = () => location.reload();
onclick = ({ target }) => target.matches("button") && location.reload();
setTimeout(ononline, 20000);
</script>
<style>
html{color-scheme:light dark}
html:lang(en) [lang=zh-Hant],html:lang(zh) [lang=en]{display:none}
body{display:grid;place-items:center;min-height:100dvh;margin:0;background:light-dark(#f4efe3,#0e1119);color:light-dark(#221d14,#ece7dc);font:16px/1.5 system-ui,"PingFang TC","Microsoft JhengHei","Noto Sans CJK TC",sans-serif;text-align:center}
main{box-sizing:border-box;width:min(28rem,100% - 32px);padding:0 24px 24px;overflow:hidden;background:light-dark(#fffcf5,#171c2a);border:1px solid light-dark(#d8ceb6,#2a3145);border-radius:16px}
svg{display:block;width:calc(100% + 48px);height:144px;margin:0 -24px 24px;background:radial-gradient(circle at 50% 80%,#417ed2,#213d63 58%,#131f2f);fill:#0b131e}
h1{margin:0;font:small-caps 700 22px/1.3 Georgia,"PingFang TC","Microsoft JhengHei","Noto Sans CJK TC",serif}
p{margin:12px 0 24px;color:light-dark(#5a5446,#a5acbd)}
button{width:100%;min-height:48px;border:0;border-radius:12px;background:#f2b84b;color:#1d1505;font:inherit;font-weight:600;cursor:pointer}
</style>
<main><svg aria-hidden="true" viewBox="0 0 448 144" preserveAspectRatio="xMidYMax slice">
<path d="M0 144v-24q70-26 130 0 36 10 72-8l6-56-8-8V26h10v8h9v-8h10v8h9v-8h10v22l-8 8 6 56q50 22 96 6 50-20 106-4v30z"/>
<path d="M220 78V67a4 4 0 0 1 8 0v11zM322 22a17 17 0 1 0 16 25 15 15 0 0 1-16-25z" fill="#e6d3a3"/></svg>
<div lang="en"><h1>Anima Table cannot be reached</h1><p>Your games are safe. Check your connection: this page tries again by itself.</p>
<button>Try again</button></div>
<div lang="zh-Hant"><h1>連不上 Anima Table</h1><p>遊戲進度都還在。請檢查網路連線，這個頁面會自動重試。</p>
<button>再試一次</button></div></main></html>`;

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Where a browser can, everything but a page load goes straight to the network, without waking this worker.
  const direct = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(event.addRoutes?.(direct).catch(() => undefined));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  event.respondWith(fetch(event.request).catch(offlinePage));
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data)));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

function offlinePage() {
  const nonce = crypto.randomUUID();
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": `default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'`,
  };
  return new Response(OFFLINE_PAGE.replace("NONCE", nonce), { status: 503, headers });
}

/**
 * Something is shown even for a push that cannot be read: browsers end a subscription whose pushes show nothing.
 * @param {PushMessageData | null} data
 */
async function show(data) {
  const { title = "Anima Table", body, url = "/", tag = "anima-table" } = await readJson(data).catch(() => ({}));
  const looks = { icon: "/icon-192.png", badge: "/badge.png" };
  // A game's news replaces its earlier news, and rings all the same.
  await self.registration.showNotification(title, { ...looks, body, tag, renotify: true, data: { url } });
  // An open page sets the exact count.
  if ((await self.clients.matchAll()).some((page) => page.visibilityState === "visible")) return;
  await navigator.setAppBadge?.((await self.registration.getNotifications()).length);
}

/** @param {PushMessageData | null} data */
async function readJson(data) {
  return { ...data?.json() };
}

/**
 * A tab that shows another page is left alone, as it may hold a half-made move.
 * @param {string} path
 */
async function openPage(path) {
  const url = new URL(path, location.origin);
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = pages.find((page) => new URL(page.url).pathname === url.pathname);
  await (showing ? showing.focus() : self.clients.openWindow(url));
}

/** @param {PushSubscriptionChangeEvent} event */
async function renew({ oldSubscription, newSubscription }) {
  const { push } = (await ask("{ notificationSettings { push { publicKey } } }")).notificationSettings;
  const options = { userVisibleOnly: true, applicationServerKey: push.publicKey };
  const { endpoint, keys } = (newSubscription ?? (await self.registration.pushManager.subscribe(options))).toJSON();
  await ask("mutation ($input: PushSubscriptionInput!) { subscribePush(input: $input) { isAnyOn } }", {
    input: { endpoint, p256dh: keys.p256dh, auth: keys.auth },
  });
  if (!oldSubscription || oldSubscription.endpoint === endpoint) return;
  await ask("mutation ($endpoint: String!) { unsubscribePush(endpoint: $endpoint) { isAnyOn } }", {
    endpoint: oldSubscription.endpoint,
  });
}

/**
 * @param {string} query
 * @param {object} [variables]
 */
async function ask(query, variables) {
  const body = JSON.stringify({ query, variables });
  const response = await fetch("/graphql", { method: "POST", headers: { "content-type": "application/json" }, body });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}
