import type { Locale } from "../../../rules";
import { html, type Markup } from "./html";

export interface Link {
  label: string;
  url: string;
}

export interface Section {
  heading: string;
  list?: { title: string; lines: string[] };
  paragraphs: string[];
  link: Link;
}

interface Footer {
  note: string;
  links: Link[];
}

// Mail programs drop style sheets, and many recolour a dark page, so this one is light and styled inline.
const PAGE = "margin:0;padding:24px 16px;background:#f6f2e9;color:#221d14;font:16px/1.5 system-ui,sans-serif";
const BRAND = "margin:0 0 12px;font:700 18px Georgia,serif;letter-spacing:.04em";
const CARD =
  "margin:0 0 16px;padding:20px;background:#fff;border:1px solid #e2d9c5;border-radius:16px;overflow-wrap:anywhere";
const BUTTON =
  "display:inline-block;padding:12px 20px;background:#f2b84b;color:#1d1505;border-radius:12px;font-weight:600;text-decoration:none";
const MUTED = "color:#625a4b;font-size:14px";

/** The same words twice: as plain text, and as simple HTML with no image. */
export function renderMail(locale: Locale, sections: Section[], footer: Footer): { text: string; html: string } {
  const line = ({ label, url }: Link): string => `${label}${locale === "en" ? ":" : "："}\n${url}`;
  const blocks = sections.flatMap(({ heading, list, paragraphs, link }, at) => [
    ...(at > 0 ? ["* * *"] : []),
    heading,
    ...(list?.lines.length ? [[list.title, ...list.lines.map((each) => `- ${each}`)].join("\n")] : []),
    ...paragraphs,
    line(link),
  ]);
  const links = footer.links.map(
    ({ label, url }) => html`<a href="${url}" style="${MUTED};margin-right:16px">${label}</a> `,
  );
  const page = html`<!doctype html>
<html lang="${locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="${PAGE}"><div style="max-width:560px;margin:0 auto">
<p style="${BRAND}">Anima Table</p>
${sections.map(card)}
<p style="${MUTED}">${footer.note}</p>
<p>${links}</p>
</div></body></html>`;
  return { text: `${[...blocks, `-- \n${footer.note}`, ...footer.links.map(line)].join("\n\n")}\n`, html: page.source };
}

function card({ heading, list, paragraphs, link }: Section): Markup {
  const listed =
    list?.lines.length &&
    html`<p style="${MUTED};margin:0">${list.title}</p>
<ul style="margin:4px 0 16px;padding-left:20px">${list.lines.map((each) => html`<li>${each}</li>`)}</ul>`;
  return html`<div style="${CARD}">
<h2 style="margin:0 0 12px;font-size:19px;line-height:1.35">${heading}</h2>
${listed || null}
${paragraphs.map((each) => html`<p style="margin:0 0 16px">${each}</p>`)}
<a href="${link.url}" style="${BUTTON}">${link.label}</a>
</div>`;
}
