import { needsInvite } from "../../guests/admission";
import { addCredentials } from "../../guests/credentials";
import { type GuestSeat, joinAsGuest } from "../../guests/join";
import { RETRY_KEY } from "../../guests/limits";
import { NAME_MAX, PASSWORD_MAX, PASSWORD_MIN } from "../../limits";
import { Refusal } from "../../refusal";
import type { Services } from "../../services";
import { builder } from "../builder";
import { signedIn } from "../context";
import "./continue-link";
import { UserType } from "./user";

const SiteType = builder.objectRef<Services>("Site").implement({
  description: "What anyone may know of how this site is run.",
  fields: (t) => ({
    publicUrl: t.string({
      nullable: true,
      description: "Its `PUBLIC_URL`, with no slash at the end. Null if that is not set.",
      resolve: ({ config }) => config.publicUrl,
    }),
    needsInvite: t.boolean({
      description: "Whether `signUp` needs an `inviteCode`. False until the site has its first account.",
      resolve: (services) => needsInvite(services, services.db),
    }),
  }),
});

const GuestSeatType = builder.objectRef<GuestSeat>("GuestSeat").implement({
  description: "A guest's seat, and the way to sign in to it.",
  fields: (t) => ({
    gameId: t.exposeID("gameId", { description: "The game that they are seated in." }),
    signInToken: t.exposeString("signInToken", {
      description: "Post it as `token` to /api/auth/callback/link. It works once, within minutes.",
    }),
  }),
});

const JoinAsGuestInput = builder.inputType("JoinAsGuestInput", {
  description: "A friend with an invite link and no account.",
  fields: (t) => ({
    code: t.string({ description: "The invite's code." }),
    name: t.string({ description: `Their nickname: 1 to ${NAME_MAX} characters, in any script.` }),
    retryKey: t.string({
      required: false,
      description: `A secret of ${RETRY_KEY.min} to ${RETRY_KEY.max} random letters, digits or dashes. For a day, the same code and key give the same guest's seat with a fresh token.`,
    }),
  }),
});

const AddCredentialsInput = builder.inputType("AddCredentialsInput", {
  description: "What a guest will sign in with.",
  fields: (t) => ({
    email: t.string({ description: "Letter case and surrounding spaces make no difference." }),
    password: t.string({ description: `${PASSWORD_MIN} to ${PASSWORD_MAX} characters.` }),
  }),
});

builder.queryField("site", (t) =>
  t.field({
    description: "This site. Needs no sign-in.",
    type: SiteType,
    resolve: (_root, _args, { services }) => services,
  }),
);

builder.mutationFields((t) => ({
  joinAsGuest: t.field({
    description: "Makes an account from a nickname alone and seats it, or does neither. For someone signed out.",
    type: GuestSeatType,
    args: { input: t.arg({ type: JoinAsGuestInput, description: "Who joins what." }) },
    resolve: (_root, { input }, { services, user, address }) => {
      // Its sign-in would replace theirs, which may be a guest's only one.
      if (user) throw new Refusal("alreadySignedIn");
      return joinAsGuest(services, address, input);
    },
  }),
  addCredentials: t.field({
    description: "Gives a guest an email and a password. Their games and sign-ins stay. An API token may not.",
    type: UserType,
    args: { input: t.arg({ type: AddCredentialsInput, description: "The email and password." }) },
    resolve: (_root, { input }, context) => addCredentials(context.services, signedIn(context), context.address, input),
  }),
}));
