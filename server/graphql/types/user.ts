import type { Locale } from "../../../rules";
import { readLanguage, setLanguage } from "../../accounts/language";
import type { User } from "../../accounts/users";
import { signUp } from "../../guests/sign-up";
import { NAME_MAX, PASSWORD_MAX, PASSWORD_MIN } from "../../limits";
import { builder } from "../builder";
import { viewerId } from "../context";

const LanguageType = builder.enumType("Language", {
  description: "A language that a player can pick.",
  values: {
    EN: { value: "en" as Locale, description: "English." },
    ZH_HANT: { value: "zh-Hant" as Locale, description: "Traditional Chinese." },
  },
});

export const UserType = builder.objectRef<User>("User").implement({
  description: "The viewer's own account.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes." }),
    name: t.exposeString("name", { description: "What other players see. It need not be unique." }),
    email: t.exposeString("email", { nullable: true, description: "What they sign in with. Null for a guest." }),
    isGuest: t.boolean({
      description: "Whether they joined with a nickname alone, and have yet to add an email and a password.",
      resolve: ({ email }) => email === null,
    }),
    language: t.field({
      description: "The one that they picked, for the site's pages on every device, mail and push. Null until then.",
      type: LanguageType,
      nullable: true,
      resolve: ({ id }, _args, { services }) => readLanguage(services.db, id),
    }),
  }),
});

const SignUpInput = builder.inputType("SignUpInput", {
  description: "A new account.",
  fields: (t) => ({
    name: t.string({ description: `1 to ${NAME_MAX} characters, in any script.` }),
    email: t.string({ description: "Letter case and surrounding spaces make no difference." }),
    password: t.string({ description: `${PASSWORD_MIN} to ${PASSWORD_MAX} characters.` }),
    inviteCode: t.string({
      required: false,
      description: "Seats the account in this invite's game, or makes no account. Needed if `site.needsInvite`.",
    }),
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
    resolve: (_root, { input }, { services, address }) => signUp(services, address, input),
  }),
  setLanguage: t.field({
    description: "Sets the viewer's `language`. The API itself still answers each request in the language it asks for.",
    type: LanguageType,
    args: { language: t.arg({ type: LanguageType, description: "Their choice." }) },
    resolve: (_root, { language }, context) => setLanguage(context.services.db, viewerId(context), language),
  }),
}));
