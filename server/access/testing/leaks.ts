import type { Row } from "./outcomes";
import { CHAT, PLAYER_NAME, type Role } from "./scene";

const OWNER: Role[] = ["player", "token"];
const SEATED: Role[] = [...OWNER, "seat"];

/** What a reply shows that the caller may not know, by name. */
export function leaksIn(reply: unknown, scene, { stage, opens = [] }: Row): string[] {
  const isOver = stage === "finished";
  const secrets: [string, string | undefined, Role[]][] = [
    ["email", scene.player.email, OWNER],
    ["name", PLAYER_NAME, SEATED],
    ["gameId", scene.gameId, SEATED],
    ["playerId", scene.playerId, SEATED],
    ["inviteCode", scene.inviteCode, SEATED],
    ["spectatorCode", scene.spectatorCode, SEATED],
    ["chat", CHAT, SEATED],
    ["seed", scene.site.seed, isOver ? SEATED : []],
    ["webhook", scene.hookSecret, []],
    ["passwordHash", "$argon2", []],
  ];
  const text = JSON.stringify(reply);
  const shown = secrets.filter(([name, secret, roles]) => {
    return secret && text.includes(secret) && !roles.includes(scene.role) && !opens.includes(name);
  });
  const seesAll = isOver && SEATED.includes(scene.role);
  const ownSeat = { player: 0, token: 0, seat: 1 }[scene.role];
  return [...shown.map(([name]) => name), ...(seesAll ? [] : hiddenCardsIn(reply, ownSeat))];
}

function hiddenCardsIn(value, ownSeat: number | undefined): string[] {
  if (typeof value !== "object" || value === null) return [];
  const isRival = "handSize" in value && value.seat !== ownSeat;
  const hidden = isRival ? ["hand", "candidates", "secretMissions"] : ["decks"];
  return [
    ...hidden.filter((field) => value[field]),
    ...Object.values(value).flatMap((each) => hiddenCardsIn(each, ownSeat)),
  ];
}
