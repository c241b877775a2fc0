import { randomUUID } from "node:crypto";
import { issueLink } from "../../accounts/links";
import { DAY } from "../../clocks/limits";
import { openGame } from "../../testing/games";
import { PASSWORD } from "../../testing/visitor";
import { ANYONE, everyone, HIDDEN, NO, NULL, OWN, OWN_IN_BROWSER, type Rows, row, SIGN_IN, YES } from "./outcomes";

const newEmail = () => `${randomUUID()}@example.org`;
const spends = { spends: true };
const byToken = ({ linkToken }) => ({ token: linkToken, password: "another horse" });

const link =
  (purpose) =>
  async ({ site, clock, playerId }) => ({
    linkToken: await issueLink(site.db, playerId, purpose, new Date(clock.now().getTime() + DAY)),
  });

/** Gives the player news, and then the caller. */
async function makeNews({ player, seat, spectator, stranger, caller }) {
  const other = [spectator, stranger].find((each) => each !== caller);
  await openGame([player, seat]);
  await openGame([caller, other]);
}

export const ACCOUNT_ROWS: Rows = {
  site: row(ANYONE),
  glossary: row(ANYONE),
  cardSet: row(ANYONE),
  cardSets: row(OWN),
  clocks: row(ANYONE),

  me: row([YES, YES, YES, YES, NULL, YES]),
  signUp: row(ANYONE, "none", () => ({ input: { name: "Ed", email: newEmail(), password: PASSWORD } })),
  // Only a guest may: see the tests of guests.
  addCredentials: row(["CONFLICT", "CONFLICT", "CONFLICT", "CONFLICT", SIGN_IN, NO], "none", () => ({
    input: { email: newEmail(), password: PASSWORD },
  })),
  changeName: row(OWN_IN_BROWSER, "none", { name: "Ed" }),
  changeEmail: row(OWN_IN_BROWSER, "none", () => ({ email: newEmail(), currentPassword: PASSWORD })),
  changePassword: row(OWN_IN_BROWSER, "none", { currentPassword: PASSWORD, newPassword: "another horse" }),
  signOutEverywhere: row(OWN_IN_BROWSER),
  deleteAccount: row(OWN_IN_BROWSER, "none", { password: PASSWORD }),

  canResetByMail: row(ANYONE),
  requestPasswordReset: row(ANYONE, "none", ({ player }) => ({ email: player.email }), { admits: true, ...spends }),
  passwordReset: row(ANYONE, "none", byToken, { prepare: link("resetPassword"), opens: ["name", "email"] }),
  "passwordReset, by a sign-in link": row(everyone(NULL), "none", byToken, { prepare: link("signIn") }),
  resetPassword: row(ANYONE, "none", byToken, {
    prepare: link("resetPassword"),
    opens: ["name", "email"],
    admits: true,
    ...spends,
  }),
  "resetPassword, by a sign-in link": row(everyone(HIDDEN), "none", byToken, { prepare: link("signIn") }),
  createContinueLink: row(OWN_IN_BROWSER),
  continueAs: row(ANYONE, "none", byToken, { prepare: link("signIn"), opens: ["name"] }),
  "continueAs, by a reset link": row(everyone(NULL), "none", byToken, { prepare: link("resetPassword") }),

  apiTokens: row(OWN_IN_BROWSER),
  createApiToken: row(OWN_IN_BROWSER, "none", { name: "A script" }),
  revokeApiToken: row([YES, HIDDEN, HIDDEN, HIDDEN, SIGN_IN, NO], "none", async ({ player }) => {
    return (await player.get("{ apiTokens { id } }"))[0];
  }),

  setLanguage: row(OWN, "none", { language: "EN" }),
  habits: row(OWN),
  setHabits: row(OWN, "none", { habits: [] }),
  setUsualStance: row(OWN, "none", { stance: "NEVER" }),
  hints: row(OWN),
  seeHint: row(OWN, "none", { kind: "BRANCH" }),
  setHintsOn: row(OWN, "none", { isOn: false }),
  resetHints: row(OWN),
  sleepHours: row(OWN),
  setSleepHours: row(OWN, "none", { input: { timeZone: "Asia/Taipei", from: 0, to: 60 } }),
  suggestTimeZone: row(OWN, "none", { timeZone: "Asia/Taipei" }),

  notifications: row(OWN, "running"),
  notificationsChanged: row(OWN, "running"),
  notified: row(OWN, "none", {}, { provoke: makeNews, admits: true }),
  readNotifications: row(OWN, "running", async ({ player }) => ({
    ids: (await player.get("{ notifications { id } }")).map(({ id }) => id),
  })),
  notificationSettings: row(OWN),
  notificationSettingsChanged: row(OWN),
  dismissChannelGuide: row(OWN_IN_BROWSER),
  setChannel: row(OWN_IN_BROWSER, "none", { channel: "EMAIL", isOn: false }),
  verifyEmail: row(OWN_IN_BROWSER),
  subscribePush: row(OWN_IN_BROWSER, "none", ({ pushService }) => ({ input: pushService.newDevice().subscription })),
  unsubscribePush: row(OWN_IN_BROWSER, "none", ({ endpoint }) => ({ endpoint }), {
    prepare: async ({ withPush, player }) => (await withPush(player)).subscription,
  }),
  sendTestMessage: row(
    OWN_IN_BROWSER,
    "none",
    { channel: "PUSH" },
    {
      prepare: async ({ withPush, player, seat, spectator, stranger }) => {
        for (const each of [player, seat, spectator, stranger]) await withPush(each);
        return {};
      },
    },
  ),
};
