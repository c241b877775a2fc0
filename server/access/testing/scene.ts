import { randomUUID } from "node:crypto";
import { tokenOf } from "../../accounts/testing/operations";
import { does } from "../../clocks/testing/table";
import type { sceneForFile } from "../../notifications/testing/scene";
import { openGame, playUntil, START } from "../../testing/games";
import { Visitor } from "../../testing/visitor";

export type Surroundings = ReturnType<typeof sceneForFile> & { webhookOrigin: string };

/** The player hosts the game, and the token is theirs. The spectator and the stranger are signed in. */
export const ROLES = ["player", "seat", "spectator", "stranger", "signedOut", "token"] as const;
export type Role = (typeof ROLES)[number];
export type Stage = "none" | "lobby" | "running" | "finished";

export const PLAYER_NAME = "Anastasia";
export const CHAT = "Meet me at the marsh";

const idOf = async (person: Visitor): Promise<string> => (await person.get("{ me { id } }")).id;

export async function gather({ site }: Surroundings) {
  const [player, seat, spectator, stranger] = await site.people(PLAYER_NAME, "Bo", "Cy", "Di");
  const { script: token } = await tokenOf(player);
  // Its first use is noted, which is no doing of the field under test.
  await idOf(token);
  const people: Record<Role, Visitor> = { player, seat, spectator, stranger, signedOut: new Visitor(site), token };
  return { ...people, playerId: await idOf(player), seatId: await idOf(seat) };
}

export type People = Awaited<ReturnType<typeof gather>>;

/** A game with all that a game can hold: a spectator link, chat and a webhook. Its lobby has a seat to spare. */
export async function layTable({ webhookOrigin }: Surroundings, { player, seat }: People, stage: Stage) {
  if (stage === "none") return {};
  const { id: gameId, code: inviteCode } = await openGame([player, seat], { seats: 3 });
  const hookSecret = randomUUID();
  const run = (call: string) => player.get(`mutation($id: ID!) { ${call} }`, { id: gameId });
  const { spectatorCode } = await run("setSpectatorLink(gameId: $id, on: true) { spectatorCode }");
  await run(`sendChatMessage(gameId: $id, text: "${CHAT}") { text }`);
  await run(`setTableWebhook(gameId: $id, url: "${webhookOrigin}/${hookSecret}") { host }`);
  if (stage !== "lobby") await player.get(START, { id: gameId });
  if (stage === "finished") await playUntil([player, seat], gameId);
  return { gameId, inviteCode, spectatorCode, hookSecret };
}

export async function proposePause({ player, gameId }): Promise<{ proposalId: string }> {
  return { proposalId: (await does(player, "propose", gameId, "kind: PAUSE")).proposal.id };
}

export async function offerRematch(proposer: Visitor, gameId: string): Promise<string> {
  return (await proposer.get("mutation($id: ID!) { offerRematch(gameId: $id) { id } }", { id: gameId })).id;
}
