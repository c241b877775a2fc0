import { expect, test } from "vitest";
import { chatAppOf, checkMemberId, checkWebhookAddress } from "./chat-apps";
import { payload } from "./payload";

const DISCORD = "https://discord.com/api/webhooks/123/to-ken_1";
const SLACK = "https://hooks.slack.com/services/T0/B0/token";
const time = new Date("2027-01-05T12:00:00Z");
const link = "https://anima.example.org/games/1";
const message = (memberId) => [{ name: "Ana", memberId }, ", by ", { time }, "", "\n", { link }];

test("Discord is sent content, and may mention only who opted in", () => {
  expect(payload("discord", message("123456789012345678"))).toEqual({
    content: `Ana <@123456789012345678>, by <t:1799150400:f>\n<${link}>`,
    allowed_mentions: { parse: [], users: ["123456789012345678"] },
  });
});

test("Slack is sent rich text, and the same as text for its notifications", () => {
  const { text, blocks } = payload("slack", message("U012AB3CD"));
  expect(text).toBe(
    `Ana <@U012AB3CD>, by <!date^1799150400^{date_short_pretty} {time}|2027-01-05 12:00 UTC>\n<${link}>`,
  );
  expect(blocks[0].elements[0].elements).toMatchObject([
    { type: "text", text: "Ana " },
    { type: "user", user_id: "U012AB3CD" },
    { type: "text", text: ", by " },
    { type: "date", timestamp: 1799150400 },
    { type: "text", text: "\n" },
    { type: "link", url: link },
  ]);
});

test("an id from one app is not sent to the other", () => {
  expect(JSON.stringify(payload("discord", message("U012AB3CD")))).not.toContain("U012AB3CD");
  expect(JSON.stringify(payload("slack", message("123456789012345678")))).not.toContain("123456789012345678");
});

test.each([
  "@everyone @here",
  "<@123456789012345678> <@&1> <#1>",
  "<!channel> & <https://example.org|me>",
  "[me](https://example.org)",
  "**a** _b_ ~~c~~ ||d|| ```e \\",
  "# a",
  "- a > b :smile:",
  "www.example.org",
])("the name %s stays text", (name) => {
  const { content, text, blocks, allowed_mentions } = payload("other", [{ name }]);
  expect(allowed_mentions).toEqual({ parse: [], users: [] });
  expect(content.replace(/\\./g, "")).not.toMatch(/[\\*_~`|<>[\]#-]/);
  expect(text).not.toMatch(/[*_~`<>[\]]|&(?!amp;|lt;|gt;)/);
  const [rich] = blocks[0].elements[0].elements;
  for (const each of [content, text, rich.text]) expect(each).not.toMatch(/@\w|:\/\/|:\w|\w\.\w/);
  // What a reader sees is still the name.
  expect(content.replace(/\\(.)/g, "$1").replaceAll("\u200b", "")).toBe(name);
  expect(rich.text.replaceAll("\u200b", "")).toBe(name);
});

test.each([
  [` ${DISCORD}\n`, DISCORD, "discord"],
  [`${DISCORD}/slack?thread_id=7`, `${DISCORD}?thread_id=7`, "discord"],
  [SLACK, SLACK, "slack"],
  ["https://notdiscord.com/hook", "https://notdiscord.com/hook", "other"],
])("%j is kept as %s", (given, kept, app) => {
  expect(checkWebhookAddress(given, [])).toBe(kept);
  expect(chatAppOf(kept)).toBe(app);
});

test.each([
  ["https://discord.com/channels/1/2", "webhookIsPage"],
  ["https://team.slack.com/archives/C0", "webhookIsPage"],
  ["https://192.168.1.20/hook", "webhookNotPublic"],
  ["http://example.org/hook", "webhookNotPublic"],
  ["https://ana:secret@example.org/hook", "webhookCredentials"],
])("%s is refused as %s", (given, reason) => {
  expect(() => checkWebhookAddress(given, [])).toThrow(expect.objectContaining({ reason, field: "url" }));
});

test("a member id must be one of the webhook's own app", () => {
  expect(checkMemberId(" <@123456789012345678> ", "discord")).toBe("123456789012345678");
  expect(checkMemberId("U012AB3CD", "slack")).toBe("U012AB3CD");
  expect(() => checkMemberId("U012AB3CD", "discord")).toThrow("17 to 20 digits");
  expect(() => checkMemberId("123456789012345678", "slack")).toThrow("Slack member ID");
  for (const id of ["everyone", "<@&123456789012345678>", "U012AB3CD> <!here"]) {
    expect(() => checkMemberId(id, "other")).toThrow("Give your");
  }
});
