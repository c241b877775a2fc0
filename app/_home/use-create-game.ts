import { useRouter } from "next/navigation";
import { useClient } from "urql";
import { graphql, type VariablesOf } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import type { Failure } from "../_ui/form";

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) { id }
  }
`);

/** Creates a game, and goes to it. */
export function useCreateGame(): (input: VariablesOf<typeof CreateGame>["input"]) => Promise<Failure | undefined> {
  const router = useRouter();
  const client = useClient();
  const failureOf = useFailure();
  return async (input) => {
    const result = await client.mutation(CreateGame, { input });
    if (result.data) router.push(`/games/${result.data.createGame.id}`);
    return failureOf(result);
  };
}
