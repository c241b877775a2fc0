// The service worker: push, and a page for when the site cannot be reached. It caches nothing.

const OFFLINE_PAGE = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="refresh" content="20"><title>Anima Table</title>
<style>
body{display:grid;place-content:center;min-height:90dvh;margin:0 24px;background:#0e1119;color:#ece7dc;color-scheme:dark;font:16px/1.5 system-ui,sans-serif;text-align:center}
h1,h2{margin:0;color:#e6d3a3;font-size:22px}p{margin:8px 0 28px;color:#a5acbd}
button{min-height:48px;border:0;border-radius:12px;background:#f2b84b;color:#1d1505;font:inherit;font-weight:600}
</style>
<h1>Anima Table cannot be reached</h1><p>Check your connection. This page tries again by itself.</p>
<h2 lang="zh-Hant">連不上 Anima Table</h2><p lang="zh-Hant">請檢查網路連線，這個頁面會自動重試。</p>
<button onclick="location.reload()">Try again · <span lang="zh-Hant">再試一次</span></button>
<script>ononline=()=>location.reload()</script></html>`;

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
  const headers = { "content-type": "text/html; charset=utf-8" };
  event.respondWith(fetch(event.request).catch(() => new Response(OFFLINE_PAGE, { status: 503, headers })));
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data)));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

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
