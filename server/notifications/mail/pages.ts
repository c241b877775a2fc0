import { parse as parseCookies } from "cookie";
import express, { type RequestHandler, type Router } from "express";
import type { Locale } from "../../../rules";
import { SCRIPTLESS_POLICY } from "../../http/headers";
import type { Services } from "../../services";
import { localeOf } from "../../text/locale";
import type { Destination } from "../outbox";
import { readRecipient } from "../recipient";
import { confirmAddress, unsubscribe } from "./address";
import { html } from "./html";
import { SCENES, STYLE, serveDisplayFont } from "./page-look";
import { holderOf, type Purpose } from "./tokens";
import { PAGE_WORDING, type Page } from "./wording";

const DEEDS = {
  verify: { perform: confirmAddress, done: "verified" },
  unsubscribe: { perform: unsubscribe, done: "unsubscribed" },
} as const;

/** Where a page's link leads. The others have a button that posts to the page itself. */
const ONWARD: Partial<Record<Page, string>> = { verified: "/", unsubscribed: "/settings", badLink: "/settings" };

const HEADERS = {
  // The address is the secret. With no referrer at all, a browser would hide the form's origin too.
  "Referrer-Policy": "strict-origin",
  "X-Robots-Tag": "noindex",
  "Content-Security-Policy": SCRIPTLESS_POLICY,
};

/** The pages behind a mail's links, for mounting at /mail. Scanners fetch links, so only a POST changes anything. */
export function mailPages(services: Services): Router {
  const serve =
    (purpose: Purpose): RequestHandler<{ token?: string }> =>
    async (request, response) => {
      const holder = await holderOf(services, purpose, request.params.token ?? "");
      response.set(HEADERS).type("html");
      const { theme } = parseCookies(request.headers.cookie ?? "");
      if (!holder) return void response.status(404).send(render("badLink", localeOf(request.headers), theme));
      const isPost = request.method === "POST";
      if (isPost) await DEEDS[purpose].perform(services, holder);
      const { locale } = await readRecipient(services.db, holder.userId);
      const isDone = isPost || (purpose === "verify" && holder.status === "VERIFIED");
      response.send(render(isDone ? DEEDS[purpose].done : purpose, locale, theme, holder));
    };
  const router = express.Router().get("/display.woff2", serveDisplayFont);
  for (const purpose of ["verify", "unsubscribe"] as const) {
    router.route(`/${purpose}{/:token}`).get(serve(purpose)).post(serve(purpose));
  }
  return router;
}

function render(page: Page, locale: Locale, theme?: string, holder?: Destination): string {
  const [heading, text, action] = PAGE_WORDING[locale][page];
  const onward = ONWARD[page];
  const { icon, hue } = SCENES[page];
  return html`<!doctype html>
<html lang="${locale}" data-theme="${theme}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${heading} · Anima Table</title><link rel="icon" href="/icon.svg">${STYLE}</head>
<body><header><a href="/">Anima Table</a></header>
<main><div class="art" style="--hue:${String(hue)}"><img src="/icons/${icon}.svg" alt="" width="126" height="126"></div>
<h1>${heading}</h1>
${holder && html`<p><strong>${holder.address}</strong></p>`}
<p>${text}</p>
${onward ? html`<a class="action" href="${onward}">${action}</a>` : html`<form method="post"><button class="action">${action}</button></form>`}
</main></body></html>`.source;
}
