import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PILE_LIMIT } from "../../rules/cards/schema/set";
import * as accounts from "../accounts/limits";
import * as chat from "../chat/limits";
import { DAY, HOUR, LIVE_PACE, MINUTE, PROPOSALS_PER_DAY, SLOW_PACE } from "../clocks/limits";
import * as guests from "../guests/limits";
import * as invitations from "../invitations/limits";
import * as notifications from "../notifications/limits";
import { DOWNLOADS } from "../own-data/limits";
import { OFFERS_AFTER_GAME } from "../rematches/limits";
import { LINES_PAGE, MOMENTS_PAGE } from "../replay/limits";
import { MOST_DEPTH } from "../sets/json";
import { MOST_MEGABYTES } from "../sets/text-file";
import { REFUSALS } from "../text/refusals";
import { TESTS } from "../webhooks/limits";
import * as limits from ".";

const { AT_ONCE, DOCUMENT } = limits;
const [table] = /^\| limit \|.*?\n\n/ms.exec(readFileSync("docs/limits.md", "utf8"));
const rows = table
  .trim()
  .split("\n")
  .slice(2)
  .map((line) => line.split("|").map((cell) => cell.trim()))
  .map(([, name, most, past]) => ({ name, most, past }));

function inWords(limit) {
  if (typeof limit !== "object") return limit.toLocaleString("en");
  if (limit.usual) return `${inWords(limit.most)}, or ${limit.usual} unless asked`;
  const [ms, one, several] = [
    [DAY, "a day", "days"],
    [HOUR, "an hour", "hours"],
    [MINUTE, "a minute", "minutes"],
  ].find(([unit]) => limit.perMs % unit === 0);
  return `${limit.most} ${limit.perMs === ms ? one : `in ${limit.perMs / ms} ${several}`}`;
}
const nudges = (pace) => inWords({ most: 1, perMs: pace.betweenNudges });

/** In the page's order, each with how its row begins. */
const IN_CODE = [
  ["A request's body", `${limits.REQUEST_BYTES / 1e3} kB`],
  ["Tokens", DOCUMENT.tokens],
  ["Depth of an", DOCUMENT.depth],
  ["Aliases", DOCUMENT.aliases],
  ["Directives", DOCUMENT.directives],
  ["[Cost]", DOCUMENT.cost],
  ["Parts of replays", limits.READS_PER_REQUEST],
  ["Characters in a name", limits.NAME_MAX],
  ["Characters in an email", limits.EMAIL_MAX],
  ["Characters in a password", `${limits.PASSWORD_MIN} to ${limits.PASSWORD_MAX}`],
  ["Characters in a chat", chat.MESSAGE_MAX],
  ["`myGames`", limits.GAMES_PAGE],
  ["A game's `log`", limits.LOG_PAGE],
  ["A chat's", chat.CHAT_PAGE],
  ["A replay's", MOMENTS_PAGE],
  ["Moments in", LINES_PAGE],
  ["A set's file", `${MOST_MEGABYTES} MB`],
  ["Different cards", PILE_LIMIT],
  ["Depth of brackets", MOST_DEPTH],
  ["Lobbies", limits.OPEN_GAMES],
  ["API tokens", accounts.API_TOKENS_MAX],
  ["Push devices", notifications.DEVICES_MAX],
  ["Unread notifications", notifications.INBOX_MAX],
  ["Of an account", AT_ONCE.sockets],
  ["Signed out", AT_ONCE.signedOutSockets],
  ["Not yet", AT_ONCE.openingSockets],
  ["Time to send", `${limits.SOCKET_INIT_MS / 1e3} s`],
  ["Subscriptions", AT_ONCE.subscriptions],
  ["Queries", AT_ONCE.requests],
  ["Unread on", `${limits.UNREAD_BYTES / 1e6} MB`],
  ["Moves", limits.MUTATIONS],
  ["[Sign-ins]", accounts.SIGN_INS_FROM_ADDRESS],
  ["Wrong passwords for an account, from an address", accounts.WRONG_FROM_ADDRESS],
  ["Wrong passwords for an account, from anywhere", accounts.WRONG_FROM_ANYWHERE],
  ["Tries at", accounts.PASSWORD_TRIES],
  ["Sign-ups", guests.SIGN_UPS_FROM_ADDRESS],
  ["Accounts from", guests.ACCOUNTS_FROM_INVITE],
  ["Reset links and", limits.MAILS_FROM_ADDRESS],
  ["Reset links to", accounts.RESETS_TO_ADDRESS],
  ["Links to verify, from", notifications.LINKS_FROM_PLAYER],
  ["Links to verify, to", notifications.LINKS_TO_ADDRESS],
  ["Test messages", notifications.TEST_MESSAGES],
  ["Tests of webhooks", TESTS],
  ["Invitations from an account †", invitations.INVITATIONS_FROM_PLAYER],
  ["Invitations from an account to", invitations.INVITATIONS_TO_OPPONENT],
  ["A player's offers", OFFERS_AFTER_GAME],
  ["Chat messages", chat.MESSAGES_FROM_PLAYER],
  ["Changes of name", accounts.NAME_CHANGES],
  ["Downloads", DOWNLOADS],
  ["Nudges", `${nudges(SLOW_PACE)}, or ${nudges(LIVE_PACE)} in a live game`],
  ["A player's proposals", { most: PROPOSALS_PER_DAY, perMs: DAY }],
];

test("docs/limits.md has the code's figures", () => {
  const stated = rows
    .filter(({ most }) => most)
    .map(({ name, most }, at) => [name.slice(0, IN_CODE[at]?.[0].length), most]);
  expect(stated).toEqual(IN_CODE.map(([name, limit]) => [name, inWords(limit)]));
});

test("it has each reason under its code, and every rate", () => {
  let code: string;
  const stated = new Map();
  for (const { most, past } of rows) {
    const [, word] = /^`(\w+)`/.exec(past) ?? [];
    if (!most) code = word;
    else if (word) stated.set(word, code);
  }
  expect([...stated]).toEqual([...stated.keys()].map((reason) => [reason, REFUSALS[reason]?.code]));
  const unstated = Object.keys(REFUSALS).filter(
    (reason) => REFUSALS[reason].code === "RATE_LIMITED" && !stated.has(reason),
  );
  // next-auth answers for it, with a status.
  expect(unstated).toEqual(["tooManySignIns"]);
});
