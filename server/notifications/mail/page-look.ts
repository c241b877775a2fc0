import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { RequestHandler } from "express";
import { html } from "./html";
import type { Page } from "./wording";

export const SCENES: Record<Page, { icon: string; hue: number }> = {
  verify: { icon: "envelope", hue: 215 },
  verified: { icon: "ringing-bell", hue: 150 },
  unsubscribe: { icon: "mailbox", hue: 268 },
  unsubscribed: { icon: "night-sleep", hue: 268 },
  badLink: { icon: "direction-signs", hue: 200 },
};

/** The site's own copy has a name that changes with each build. */
export const serveDisplayFont: RequestHandler = (_request, response) => {
  const root = join(dirname(createRequire(import.meta.url).resolve("@fontsource/cinzel/package.json")), "files");
  response.sendFile("cinzel-latin-700-normal.woff2", {
    root,
    headers: { "Cache-Control": "public, max-age=31536000" },
  });
};

const DARK =
  "color-scheme:dark;--page:#0e1119;--bar:#090c12;--panel:#171c2a;--line:#2a3145;--text:#ece7dc;--muted:#a5acbd;--brand:#e6d3a3";

// The look of app/globals.css and `Notice`. These pages stand alone, so that they work with no script and no sign-in.
export const STYLE = html`<style>
@font-face{font-family:Cinzel;font-weight:700;font-display:swap;src:url(/mail/display.woff2)}
html{--page:#f4efe3;--bar:#e9e1ce;--panel:#fffcf5;--line:#d8ceb6;--text:#221d14;--muted:#5a5446;--brand:#6a4b12;--chinese:"PingFang TC","Microsoft JhengHei","Noto Sans CJK TC"}
html[data-theme=dark]{${DARK}}
@media (prefers-color-scheme:dark){html:not([data-theme=light]){${DARK}}}
body{margin:0;background:var(--page);color:var(--text);font:16px/1.5 system-ui,var(--chinese),sans-serif}
header{padding:6px 16px;background:var(--bar);border-bottom:1px solid var(--line)}
header a,h1{font:700 20px/28px Cinzel,var(--chinese),serif}
header a{display:inline-block;padding:8px 0;color:var(--brand);letter-spacing:.025em;text-decoration:none}
main{box-sizing:border-box;width:min(28rem,100% - 32px);margin:32px auto;padding:0 24px 24px;overflow:hidden;background:var(--panel);border:1px solid var(--line);border-radius:16px;text-align:center}
.art{margin:0 -24px 24px;padding-top:18px;background:radial-gradient(circle at 50% 80%,hsl(var(--hue) 62% 54%),hsl(var(--hue) 50% 26%) 58%,hsl(var(--hue) 42% 13%))}
.art img{display:block;margin:auto;opacity:.82}
h1{margin:0 0 12px}
p{margin:0 0 12px;color:var(--muted);overflow-wrap:anywhere}
strong{color:var(--text)}
.action{display:block;box-sizing:border-box;width:100%;margin-top:24px;padding:12px 16px;background:#f2b84b;color:#1d1505;border:0;border-radius:12px;font:inherit;font-weight:600;text-decoration:none;cursor:pointer}
:focus-visible{outline:2px solid var(--text);outline-offset:2px}
</style>`;
