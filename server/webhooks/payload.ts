import { type ChatApp, DISCORD_ID, SLACK_ID } from "./chat-apps";

/** A string is the site's own words. Whatever a player typed is a `name`. */
export type Piece = string | { name: string; memberId?: string | undefined } | { time: Date } | { link: string };

const ZERO_WIDTH_SPACE = "\u200b";
const FULL_WIDTH: Record<string, string> = { "*": "＊", _: "＿", "~": "～", "`": "｀", "[": "［", "]": "］" };
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SLACK_TIME = "{date_short_pretty} {time}";

/** The JSON to post. An unknown receiver gets the fields of both apps, as most accept one or the other. */
export function payload(app: ChatApp, pieces: Piece[]): object {
  return { ...(app === "slack" ? {} : forDiscord(pieces)), ...(app === "discord" ? {} : forSlack(pieces)) };
}

function forDiscord(pieces: Piece[]): object {
  const users = pieces.flatMap((piece) => mentionOf(piece, DISCORD_ID) ?? []);
  const content = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("time" in piece) return `<t:${seconds(piece.time)}:f>`;
    // The brackets keep Discord from adding a preview.
    if ("link" in piece) return `<${piece.link}>`;
    return defuse(piece.name).replace(/[\\*_~`|<>[\]()#-]/g, "\\$&") + mentionText(piece, DISCORD_ID);
  });
  return { content: content.join(""), allowed_mentions: { parse: [], users: [...new Set(users)] } };
}

/** Slack's markup has no escape, so the message is rich text, which has no markup. `text` is for its notifications. */
function forSlack(pieces: Piece[]): object {
  const text = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("time" in piece) return `<!date^${seconds(piece.time)}^${SLACK_TIME}|${inUtc(piece.time)}>`;
    if ("link" in piece) return `<${piece.link}>`;
    const name = defuse(piece.name).replace(/[*_~`[\]&<>]/g, (mark) => FULL_WIDTH[mark] ?? ENTITIES[mark] ?? "");
    return name + mentionText(piece, SLACK_ID);
  });
  const section = { type: "rich_text_section", elements: pieces.flatMap(slackElements) };
  return { text: text.join(""), blocks: [{ type: "rich_text", elements: [section] }], unfurl_links: false };
}

function slackElements(piece: Piece): object[] {
  if (typeof piece === "string") return piece ? [{ type: "text", text: piece }] : [];
  if ("link" in piece) return [{ type: "link", url: piece.link }];
  if ("time" in piece) {
    return [{ type: "date", timestamp: seconds(piece.time), format: SLACK_TIME, fallback: inUtc(piece.time) }];
  }
  const id = mentionOf(piece, SLACK_ID);
  const name = defuse(piece.name);
  return id ? [...slackElements(`${name} `), { type: "user", user_id: id }] : slackElements(name);
}

/** Breaks up, unseen, what either app would take for a mention, an emoji's code or an address. */
function defuse(name: string): string {
  return name.replace(/[@:.#]/g, `$&${ZERO_WIDTH_SPACE}`);
}

function mentionOf(piece: Piece, form: RegExp): string | undefined {
  const id = typeof piece === "object" && "name" in piece ? piece.memberId : undefined;
  return id && form.test(id) ? id : undefined;
}

function mentionText(piece: Piece, form: RegExp): string {
  const id = mentionOf(piece, form);
  return id ? ` <@${id}>` : "";
}

function seconds(time: Date): number {
  return Math.floor(time.getTime() / 1000);
}

function inUtc(time: Date): string {
  return `${time.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
