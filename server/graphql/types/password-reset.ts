import { findReset, type Reset, requestReset, resetPassword } from "../../accounts/reset";
import { PASSWORD_MAX, PASSWORD_MIN } from "../../limits";
import { builder } from "../builder";

const TOKEN = { description: "The last part of the link's path." };

const ResetType = builder.objectRef<Reset>("PasswordReset").implement({
  description: "The account that a reset link is for.",
  fields: (t) => ({ email: t.exposeString("email", { description: "What to sign in with." }) }),
});

builder.queryFields((t) => ({
  canResetByMail: t.boolean({
    description: "False if this site sends no mail. Its host then makes reset links with a command.",
    resolve: (_root, _args, { services }) => services.mailer !== null,
  }),
  passwordReset: t.field({
    description: "Null unless the reset link still works. Asking does not use it up.",
    type: ResetType,
    nullable: true,
    args: { token: t.arg.string(TOKEN) },
    resolve: (_root, { token }, { services }) => findReset(services, token),
  }),
}));

builder.mutationFields((t) => ({
  requestPasswordReset: t.boolean({
    description:
      "Mails a reset link if the address is an account's. It answers true either way, and is rate-limited either way.",
    args: { email: t.arg.string({ description: "The one that the account signs in with." }) },
    async resolve(_root, { email }, { services, locale, address }) {
      await requestReset(services, address, email, locale);
      return true;
    },
  }),
  resetPassword: t.field({
    description:
      "Uses a reset link up, and ends all the account's sign-ins, links and API tokens. Signing in is a separate step, at /api/auth.",
    type: ResetType,
    args: {
      token: t.arg.string(TOKEN),
      password: t.arg.string({
        description: `${PASSWORD_MIN} to ${PASSWORD_MAX} characters. One that is refused leaves the link working.`,
      }),
    },
    resolve: (_root, { token, password }, { services }) => resetPassword(services, token, password),
  }),
}));
