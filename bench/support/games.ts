import type { Player } from "./player";
import type { TableView } from "./table-page";

type Prompt = NonNullable<TableView["prompt"]>;
type Made = { game: { id: string; inviteCode: string } };

/** Starts a game among people, with the shipped cards and no clock, and gives its id. */
export async function startGame([host, ...guests]: Player[]): Promise<string> {
  if (!host) throw new Error("A game needs a host.");
  const { game } = await host.ask<Made, object>(
    "mutation($seats: Int!) { game: createGame(input: { seats: $seats }) { id inviteCode } }",
    { seats: guests.length + 1 },
  );
  for (const guest of guests) {
    await guest.ask("mutation($code: String!) { joinGame(code: $code) { id } }", { code: game.inviteCode });
  }
  await host.ask("mutation($id: ID!) { startGame(gameId: $id) { id } }", { id: game.id });
  return game.id;
}

const TOWARDS_THE_END = ["REVEAL", "ATTEMPT"];

/** An answer at random, except that it never backs out of a choice, and takes any chance to try a mission. */
export function anyAnswer({ options, min }: Prompt): string[] {
  const rank = ({ kind }: Prompt["options"][number]): number =>
    Math.random() + (kind === "BACK" ? 1 : TOWARDS_THE_END.includes(kind) ? -1 : 0);
  return options
    .map((option) => ({ id: option.id, rank: rank(option) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, Math.max(min, 1))
    .map(({ id }) => id);
}
