import { DAY } from "../../clocks/limits";
import { does } from "../../clocks/testing/table";
import { asSuggested, offerTo } from "../../orders/testing/orders";
import { glance, keenAnswer, openGame, playUntil } from "../../testing/games";
import { ANYONE, everyone, HIDDEN, HOST, NULL, OWN, PLAYERS, type Rows, row, SIGN_IN, YES } from "./outcomes";
import { offerRematch, proposePause } from "./scene";

const byId = ({ gameId }) => ({ id: gameId });
const byInvite = ({ inviteCode }) => ({ code: inviteCode });
const bySpectatorLink = ({ spectatorCode }) => ({ code: spectatorCode });
const byProposal = ({ proposalId }) => ({ proposalId, agree: true });
/** Those who were given no link try the game's id. */
const byWhatTheyHold = ({ role, gameId, spectatorCode }) => ({
  code: role === "stranger" || role === "signedOut" ? gameId : spectatorCode,
});
const LINK_HOLDERS = [YES, YES, YES, HIDDEN, HIDDEN, YES];
const otherSeat = ({ role }) => ({ seat: role === "seat" ? 0 : 1 });
const ownView = ({ role, player, seat }) => (role === "seat" ? seat : player);

const publicly = { opens: ["name", "gameId"] };
const joining = { opens: ["name", "gameId", "playerId", "inviteCode", "spectatorCode"], admits: true };
const guest = (code) => ({ input: { code, name: "Ed" } });
const guestsOnly = (outcome) => ["CONFLICT", "CONFLICT", "CONFLICT", "CONFLICT", outcome, "CONFLICT"];

async function pause(scene) {
  const { proposalId } = await proposePause(scene);
  return does(scene.seat, "vote", scene.gameId, `proposalId: "${proposalId}" agree: true`).then(() => ({}));
}

const rematchBySeat = { prepare: async ({ seat, gameId }) => ({ next: await offerRematch(seat, gameId) }) };

export const GAME_ROWS: Rows = {
  game: row(PLAYERS, "running", byId),
  "game, open": row(PLAYERS, "lobby", byId),
  "game, finished": row(PLAYERS, "finished", byId),
  gameChanged: row(PLAYERS, "running"),
  myGames: row(OWN, "running", { first: 2 }),
  createGame: row(OWN, "none", { input: { seats: 2 } }),

  invite: row(ANYONE, "lobby", byInvite, { opens: ["name"] }),
  "invite, by the spectator link": row(everyone(NULL), "lobby", bySpectatorLink),
  joinGame: row(OWN, "lobby", byInvite, joining),
  "joinGame, by the spectator link": row([HIDDEN, HIDDEN, HIDDEN, HIDDEN, SIGN_IN, HIDDEN], "lobby", bySpectatorLink),
  joinAsGuest: row(guestsOnly(YES), "lobby", ({ inviteCode }) => guest(inviteCode), joining),
  "joinAsGuest, by the spectator link": row(guestsOnly(HIDDEN), "lobby", ({ spectatorCode }) => guest(spectatorCode)),
  leaveGame: row(PLAYERS, "lobby"),
  addBot: row(HOST, "lobby"),
  removePlayer: row(HOST, "lobby", otherSeat),
  renewInvite: row(HOST, "lobby"),
  cancelGame: row(HOST, "lobby"),
  startGame: row(HOST, "lobby"),
  pastOpponents: row(PLAYERS, "lobby"),
  inviteOpponent: row(
    PLAYERS,
    "running",
    ({ role, playerId, seatId }) => ({ userId: role === "seat" ? playerId : seatId }),
    {
      prepare: async ({ player, seat }) => ({ gameId: (await openGame([player, seat], { seats: 3 })).id }),
    },
  ),

  act: row(PLAYERS, "running", async (scene) => ({
    input: keenAnswer(scene.gameId, (await glance(ownView(scene), scene.gameId)).prompt),
  })),
  "act, on the player's prompt": row([YES, "STALE_PROMPT", HIDDEN, HIDDEN, SIGN_IN, YES], "running", async (scene) => ({
    input: keenAnswer(scene.gameId, (await glance(scene.player, scene.gameId)).prompt),
  })),
  filePlan: row(
    PLAYERS,
    "running",
    async (scene) => asSuggested(scene.gameId, await offerTo(ownView(scene), scene.gameId)),
    {
      prepare: ({ player, seat, gameId }) =>
        playUntil([player, seat], gameId, ({ prompt }) => prompt?.kind === "MOVEMENT").then(() => ({})),
    },
  ),
  dropPlan: row(PLAYERS, "running"),
  setStance: row(PLAYERS, "running", async ({ player, gameId }) => {
    const { stances } = await player.get("query($id: ID!) { game(id: $id) { stances { card } } }", { id: gameId });
    return { card: stances[0]?.card, stance: "NEVER" };
  }),
  setBluffing: row(PLAYERS, "running", { isBluffing: true }),
  markSeen: row(PLAYERS, "running"),
  setPresence: row(PLAYERS, "running", { isHere: true }),

  nudge: row(PLAYERS, "running", otherSeat),
  coverMe: row(PLAYERS, "running"),
  takeSeatBack: row(PLAYERS, "running"),
  handOverSeat: row(PLAYERS, "running", otherSeat, { prepare: ({ pass }) => pass(4 * DAY).then(() => ({})) }),
  resign: row(PLAYERS, "running"),
  propose: row(PLAYERS, "running", { kind: "PAUSE" }),
  vote: row(PLAYERS, "running", byProposal, { prepare: proposePause }),
  withdrawProposal: row(HOST, "running", byProposal, { prepare: proposePause }),
  resumeGame: row(PLAYERS, "running", {}, { prepare: pause }),

  tableWebhook: row(PLAYERS, "lobby"),
  setTableWebhook: row(HOST, "lobby", ({ webhookOrigin }) => ({ url: `${webhookOrigin}/other` })),
  testTableWebhook: row(PLAYERS, "lobby"),
  removeTableWebhook: row(HOST, "lobby"),
  setWebhookMention: row(PLAYERS, "lobby"),

  setSpectatorLink: row(HOST, "running", { on: false }),
  watchedGame: row(LINK_HOLDERS, "running", byWhatTheyHold, publicly),
  "watchedGame, finished, with the link in any hand": row(ANYONE, "finished", bySpectatorLink, publicly),
  "watchedGame, by the invite link": row(everyone(HIDDEN), "lobby", byInvite),
  watchedGameChanged: row(LINK_HOLDERS, "running", byWhatTheyHold, publicly),
  "watchedGameChanged, open, with the link in any hand": row(ANYONE, "lobby", bySpectatorLink, publicly),

  chat: row(PLAYERS, "running"),
  chatChanged: row(PLAYERS, "running"),
  sendChatMessage: row(PLAYERS, "running", { text: "Hello" }),
  markChatRead: row(PLAYERS, "running", { upTo: 1 }),
  unreadChats: row(OWN, "running"),
  unreadChatsChanged: row(OWN, "running"),

  history: row(OWN, "finished", { first: 2 }),
  "history, against the player": row(OWN, "finished", ({ playerId }) => ({
    first: 2,
    filter: { opponentId: playerId },
  })),
  historyOpponents: row(OWN, "finished"),
  profile: row(PLAYERS, "finished", ({ playerId }) => ({ playerId })),
  gameExport: row(PLAYERS, "finished"),
  "gameExport, running": row(["CONFLICT", "CONFLICT", HIDDEN, HIDDEN, SIGN_IN, "CONFLICT"], "running"),

  rematch: row(PLAYERS, "finished", {}, rematchBySeat),
  rematchChanged: row(PLAYERS, "finished", {}, rematchBySeat),
  offerRematch: row(PLAYERS, "finished"),
  acceptRematch: row(PLAYERS, "finished", {}, rematchBySeat),
  // The other seat proposed it, and leaves it as any lobby.
  declineRematch: row([YES, "CONFLICT", HIDDEN, HIDDEN, SIGN_IN, YES], "finished", {}, rematchBySeat),
  // The other seat has yet to accept, and so has no seat in the rematch.
  releaseSeat: row([YES, HIDDEN, HIDDEN, HIDDEN, SIGN_IN, YES], "finished", ({ seatId }) => ({ playerId: seatId }), {
    prepare: async ({ player, gameId }) => ({ gameId: await offerRematch(player, gameId) }),
  }),
};
