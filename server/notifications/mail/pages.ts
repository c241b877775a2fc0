import express, { type RequestHandler, type Router } from "express";
import type { Locale } from "../../../rules";
import type { Services } from "../../services";
import { localeOf } from "../../text/locale";
import type { Destination } from "../outbox";
import { readRecipient } from "../recipient";
import { confirmAddress, unsubscribe } from "./address";
import { html } from "./html";
import { holderOf, type Purpose } from "./tokens";
import { PAGE_WORDING, type Page } from "./wording";

const DEEDS = {
  verify: { perform: confirmAddress, done: "verified" },
  unsubscribe: { perform: unsubscribe, done: "unsubscribed" },
} as const;

/** Where a page's link leads. The others have a button that posts to the page itself. */
const ONWARD: Partial<Record<Page, string>> = { verified: "/", unsubscribed: "/settings", badLink: "/settings" };

const HEADERS = {
  "Cache-Control": "no-store",
  // The address is the secret.
  "Referrer-Policy": "no-referrer",
  "X-Robots-Tag": "noindex",
  "Content-Security-Policy":
    "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; form-action 'self'; frame-ancestors 'none'",
};

// The colours of app/globals.css. These pages stand alone, so that they work with no script and no sign-in.
const STYLE = html`<style>
body{margin:0;background:#0e1119;color:#ece7dc;color-scheme:dark;font:16px/1.5 system-ui,"PingFang TC","Microsoft JhengHei",sans-serif}
header{padding:6px 16px;background:#090c12;border-bottom:1px solid #2a3145}
header a{display:inline-block;padding:8px 0;color:#e6d3a3;font:700 20px/28px Georgia,serif;letter-spacing:.04em;text-decoration:none}
main{box-sizing:border-box;width:min(28rem,100% - 32px);margin:48px auto;padding:24px;background:#171c2a;border:1px solid #2a3145;border-radius:16px}
h1{margin:0 0 12px;font-size:24px;line-height:1.3}
p{margin:0 0 16px;color:#a5acbd;overflow-wrap:anywhere}
strong{color:#ece7dc}
.action{display:block;box-sizing:border-box;width:100%;margin-top:24px;padding:12px 16px;background:#f2b84b;color:#1d1505;border:0;border-radius:12px;font:inherit;font-weight:600;text-align:center;text-decoration:none;cursor:pointer}
:focus-visible{outline:2px solid #ece7dc;outline-offset:2px}
</style>`;

/** The pages behind a mail's links, for mounting at /mail. Scanners fetch links, so only a POST changes anything. */
export function mailPages(services: Services): Router {
  const serve =
    (purpose: Purpose): RequestHandler<{ token?: string }> =>
    async (request, response) => {
      const holder = await holderOf(services, purpose, request.params.token ?? "");
      response.set(HEADERS).type("html");
      if (!holder) return void response.status(404).send(render("badLink", localeOf(request.headers)));
      const isPost = request.method === "POST";
      if (isPost) await DEEDS[purpose].perform(services, holder);
      const { locale } = await readRecipient(services.db, holder.userId);
      const isDone = isPost || (purpose === "verify" && holder.status === "VERIFIED");
      response.send(render(isDone ? DEEDS[purpose].done : purpose, locale, holder));
    };
  const router = express.Router();
  for (const purpose of ["verify", "unsubscribe"] as const) {
    router.route(`/${purpose}{/:token}`).get(serve(purpose)).post(serve(purpose));
  }
  return router;
}

function render(page: Page, locale: Locale, holder?: Destination): string {
  const [heading, text, action] = PAGE_WORDING[locale][page];
  const onward = ONWARD[page];
  return html`<!doctype html>
<html lang="${locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${heading} · Anima Table</title><link rel="icon" href="/icon.svg">${STYLE}</head>
<body><header><a href="/">Anima Table</a></header>
<main><h1>${heading}</h1>
${holder && html`<p><strong>${holder.address}</strong></p>`}
<p>${text}</p>
${onward ? html`<a class="action" href="${onward}">${action}</a>` : html`<form method="post"><button class="action">${action}</button></form>`}
</main></body></html>`.source;
}
