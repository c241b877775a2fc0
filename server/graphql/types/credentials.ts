import { changeEmail } from "../../accounts/change-email";
import { changeName } from "../../accounts/change-name";
import { changePassword } from "../../accounts/change-password";
import { signOutElsewhere } from "../../accounts/sign-ins";
import { NAME_MAX, PASSWORD_MAX, PASSWORD_MIN } from "../../limits";
import { builder } from "../builder";
import { signedIn } from "../context";
import { UserType } from "./user";
import "./password-reset";

const CURRENT = { description: "The password as it is before this." };

builder.mutationFields((t) => ({
  changeName: t.field({
    description: "Renames the viewer in all their games, past ones too. Rate-limited. Not with an API token.",
    type: UserType,
    args: { name: t.arg.string({ description: `1 to ${NAME_MAX} characters, in any script.` }) },
    resolve: (_root, { name }, context) => changeName(context.services, signedIn(context), name),
  }),
  changeEmail: t.field({
    description:
      "Changes what the viewer signs in with. The old address gets no more game mail or reset links, and is told if it was verified. Not with an API token.",
    type: UserType,
    args: {
      email: t.arg.string({ description: "If game mail went to the old one, this one is sent a link to verify it." }),
      currentPassword: t.arg.string(CURRENT),
    },
    resolve: (_root, input, context) => changeEmail(context.services, signedIn(context), input, context),
  }),
  changePassword: t.boolean({
    description: "Sets the viewer's password, and does what `signOutEverywhere` does. Not with an API token.",
    args: {
      currentPassword: t.arg.string(CURRENT),
      newPassword: t.arg.string({ description: `${PASSWORD_MIN} to ${PASSWORD_MAX} characters.` }),
    },
    async resolve(_root, input, context) {
      await changePassword(context.services, signedIn(context), input);
      return true;
    },
  }),
  signOutEverywhere: t.boolean({
    description:
      "Ends the viewer's other sign-ins, their API tokens and their unused links, and closes their sockets. The sign-in that asks stays. Not with an API token.",
    async resolve(_root, _args, context) {
      await signOutElsewhere(context.services, signedIn(context));
      return true;
    },
  }),
}));
