import { deleteAccount } from "../../accounts/delete-account";
import { signUp, type User } from "../../accounts/users";
import { NAME_MAX, PASSWORD_MAX, PASSWORD_MIN } from "../../limits";
import { builder } from "../builder";
import { viewerId } from "../context";

const UserType = builder.objectRef<User>("User").implement({
  description: "An account.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes." }),
    name: t.exposeString("name", { description: "What other players see. It need not be unique." }),
  }),
});

const SignUpInput = builder.inputType("SignUpInput", {
  description: "A new account.",
  fields: (t) => ({
    name: t.string({ description: `1 to ${NAME_MAX} characters, in any script.` }),
    email: t.string({ description: "Letter case and surrounding spaces make no difference." }),
    password: t.string({ description: `${PASSWORD_MIN} to ${PASSWORD_MAX} characters.` }),
  }),
});

builder.queryField("me", (t) =>
  t.field({
    description: "Who is signed in, if anybody.",
    type: UserType,
    nullable: true,
    resolve: (_root, _args, { user }) => user,
  }),
);

builder.mutationFields((t) => ({
  signUp: t.field({
    description: "Makes an account. Signing in is a separate step, at /api/auth.",
    type: UserType,
    args: { input: t.arg({ type: SignUpInput }) },
    resolve: (_root, { input }, { services }) => signUp(services, input),
  }),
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
