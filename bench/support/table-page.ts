import type { ResultOf } from "../../app/_api/graphql";
import { UnreadChatsChanged } from "../../app/_chat/use-unread";
import { NotificationsChanged } from "../../app/_notifications/use-notifications";
import { ActBriefly, GameChanged } from "../../app/_table/live/documents";
import type { Player } from "./player";

export type TableView = ResultOf<typeof GameChanged>["gameChanged"];
type OnError = (error: Error) => void;

/** What every page of the web app follows for a signed-in player. */
export function followEveryPage(player: Player, onError: OnError): void {
  player.follow(NotificationsChanged, {}, () => {}, onError);
  player.follow(UnreadChatsChanged, {}, () => {}, onError);
}

/** What the table's page follows besides. Returns the function that leaves it. */
export function followTable(
  player: Player,
  id: string,
  onView: (view: TableView) => void,
  onError: OnError,
): () => void {
  return player.follow(GameChanged, { id }, ({ gameChanged }) => onView(gameChanged), onError);
}

/** Sends a move by the socket, as the table's page does, and gives the mover's version after it. */
export function sendMove(
  player: Player,
  input: { gameId: string; promptId: string; optionIds: string[] },
): Promise<number> {
  return new Promise((resolve, reject) =>
    player.follow(ActBriefly, { input }, ({ act }) => resolve(act.version), reject),
  );
}
