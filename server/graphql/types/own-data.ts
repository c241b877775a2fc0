import { deleteAccount } from "../../accounts/delete-account";
import { builder } from "../builder";
import { viewerId } from "../context";

builder.mutationFields((t) => ({
  deleteAccount: t.boolean({
    description:
      "Erases the viewer's name, email and settings, ends their sign-ins, and hands their running seats to a bot.",
    args: { password: t.arg.string() },
    async resolve(_root, { password }, context) {
      await deleteAccount(context.services, viewerId(context), password);
      return true;
    },
  }),
}));
