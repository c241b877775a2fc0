import { expect } from "vitest";
import { LOG_AND_TABLE } from "../../testing/games";
import type { Site } from "../../testing/site";
import { eventually, Visitor } from "../../testing/visitor";
import { spectatorTopic } from "../show";

/** Every field of `Seat`, which a test holds it to. */
export const SEAT = `
  index name playerId isYou isBot botLevel isHost outcome
  timeZone isAsleep bankSeconds dueAt isResponding cover coveredAt nudgeAt handOverAt`;

/** Everything that a watched game shows, but for its id and the time of the reply. */
const PUBLIC = `
  version status isPlayer seatCount round logLength cardSetId isPaused isUnattended startedAt endedAt
  clock { speed } seats { ${SEAT} } waitingOn { index } winner { index } ${LOG_AND_TABLE}`;

export const WATCHED = `query($code: String!) { watchedGame(code: $code) { ${PUBLIC} } }`;
export const FOLLOW = `subscription($code: String!) { watchedGameChanged(code: $code) { ${PUBLIC} } }`;
export const LINK = "version spectatorCode spectatorUrl canSetSpectatorLink";
export const SET_LINK = `mutation($id: ID!, $on: Boolean!) { setSpectatorLink(gameId: $id, on: $on) { ${LINK} } }`;

export async function turnOn(host: Visitor, id: string): Promise<string> {
  return (await host.get(SET_LINK, { id, on: true })).spectatorCode;
}

/** Somebody with no account, who holds a game's link and follows it. */
export async function spectator(site: Site, host: Visitor, id: string) {
  const code = await turnOn(host, id);
  const visitor = new Visitor(site);
  const pushes = visitor.connect().subscribe(FOLLOW, { code });
  /** The view as it stands, once it has also been pushed. */
  async function look() {
    const view = await visitor.get(WATCHED, { code });
    await eventually(() => expect(pushes.values.at(-1)).toEqual(view));
    return view;
  }
  await look();
  const hints = [];
  site.server.services.hub.on(spectatorTopic(code), () => hints.push(code));
  return { code, visitor, pushes, hints, look };
}
