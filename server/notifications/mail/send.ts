import type { Services } from "../../services";
import type { Entry, Message, Outcome } from "../message";
import type { Destination } from "../outbox";
import { MESSAGE_WORDING } from "../wording";
import { renderMail, type Section } from "./layout";
import { mailLink } from "./tokens";
import { MAIL_WORDING } from "./wording";

export async function sendMail(
  services: Services,
  to: Destination,
  { id, locale, entries }: Message,
): Promise<Outcome> {
  if (!services.mailer) return { is: "refused" };
  const words = MAIL_WORDING[locale];
  const site = await services.siteUrl();
  const unsubscribe = await mailLink(services, "unsubscribe", to);

  function label({ asked, path, gameId }: Entry): string {
    if (asked) return words.play;
    if (!gameId) return words.home;
    return path.startsWith("/join/") ? words.join : words.open;
  }
  const sections = entries.map(
    (entry): Section => ({
      heading: entry.text,
      list: { title: words.happened, lines: entry.happened },
      paragraphs: [entry.asked, entry.deadline?.text].flatMap((each) => each ?? []),
      link: { label: label(entry), url: site + entry.path },
    }),
  );
  const links = [
    { label: words.settings, url: `${site}/settings` },
    { label: words.unsubscribe, url: unsubscribe },
  ];
  const [only] = entries.length === 1 ? entries : [];
  return services.mailer.send({
    id,
    to: to.address,
    subject: only ? (only.gameId ? only.text : only.title) : MESSAGE_WORDING[locale].digest(entries.length),
    ...renderMail(locale, sections, { note: words.why, links }),
    headers: {
      // On one line: some providers do not read a folded one.
      "List-Unsubscribe": { prepared: true, value: `<${unsubscribe}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      "Auto-Submitted": "auto-generated",
    },
  });
}
