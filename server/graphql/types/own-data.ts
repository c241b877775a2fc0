import { deleteAccount } from "../../accounts/delete-account";
import { builder } from "../builder";
import { signedIn } from "../context";

builder.mutationFields((t) => ({
  deleteAccount: t.boolean({
    description:
      "Erases the viewer's name, email, settings and chat, ends their sign-ins and tokens, and hands their running " +
      "seats to a bot. The other players keep their games. An API token may not do this.",
    args: {
      password: t.arg.string({ description: "The account's own. A guest has none, and sends an empty string." }),
    },
    async resolve(_root, { password }, context) {
      await deleteAccount(context.services, signedIn(context), password);
      return true;
    },
  }),
}));
