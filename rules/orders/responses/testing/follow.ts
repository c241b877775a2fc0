import { NO_ORDERS } from "../../orders";
import { answerUnattended, respond } from "..";

/** Orders with these habits, each a kind or a `{ kind, percent }`. */
export const habits = (...list) => ({ habits: list.map((each) => (typeof each === "string" ? { kind: each } : each)) });

function send(player, { optionIds }) {
  player.table.send({ seat: player.seat, promptId: player.prompt.id, optionIds });
}

/** Lets a player's orders answer for as long as they have an answer. Gives the notes that they left. */
export function follow(player, orders = {}) {
  const notes = [];
  while (player.prompt) {
    const reply = respond(player.table.set, player.view, { ...NO_ORDERS, ...orders });
    if (!reply) break;
    if (reply.note) notes.push(reply.note);
    send(player, reply);
  }
  return notes;
}

/** Whether the player's open prompt is left for them to answer. */
export function isAsked(player, orders = {}) {
  if (!player.prompt) throw new Error("The player has no prompt");
  return respond(player.table.set, player.view, { ...NO_ORDERS, ...orders }) === null;
}

/** Lets the player's time run out once. Gives the notes that were left. */
export function timeOut(player, orders = {}) {
  const notes = [];
  do {
    const reply = answerUnattended(player.table.set, player.view, { ...NO_ORDERS, ...orders });
    if (reply.note) notes.push(reply.note);
    send(player, reply);
  } while (player.prompt && (player.view.engine.deciding.draft.length > 0 || notes.length === 0));
  return notes;
}
