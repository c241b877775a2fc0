import { createContinueLink, type LinkOwner, linkOwner, type SignInLink } from "../../guests/sign-in-links";
import { builder } from "../builder";
import { signedIn } from "../context";

const ContinueLinkType = builder.objectRef<SignInLink>("ContinueLink").implement({
  description: "Signs another device or browser in to the viewer's account, once.",
  fields: (t) => ({
    token: t.exposeString("token", {
      description: "Its page is /continue/TOKEN. A script posts it as `token` to /api/auth/callback/link.",
    }),
    url: t.string({
      nullable: true,
      description: "That page at the site's `PUBLIC_URL`. Null if that is not set.",
      resolve: ({ token }, _args, { services: { config } }) =>
        config.publicUrl ? `${config.publicUrl}/continue/${token}` : null,
    }),
    expiresAt: t.expose("expiresAt", { type: "DateTime", description: "When it stops working." }),
    secondsLeft: t.int({
      description: "How long that is from now, for a device whose clock is wrong.",
      resolve: ({ expiresAt }, _args, { services }) =>
        Math.round((expiresAt.getTime() - services.now().getTime()) / 1000),
    }),
  }),
});

const ContinueAsType = builder.objectRef<LinkOwner>("ContinueAs").implement({
  description: "The account that a continue link leads to.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "Its name." }),
    isYou: t.boolean({
      description: "Whether the viewer is signed in to it already.",
      resolve: ({ id }, _args, { user }) => id === user?.id,
    }),
  }),
});

builder.queryField("continueAs", (t) =>
  t.field({
    description: "Whom a continue link signs in. Needs no sign-in and uses nothing up. Null if it no longer works.",
    type: ContinueAsType,
    nullable: true,
    args: { token: t.arg.string({ description: "The link's token." }) },
    resolve: (_root, { token }, { services }) => linkOwner(services, token),
  }),
);

builder.mutationField("createContinueLink", (t) =>
  t.field({
    description: "Makes a continue link, and ends the viewer's earlier one. An API token may not.",
    type: ContinueLinkType,
    resolve: (_root, _args, context) => createContinueLink(context.services, signedIn(context)),
  }),
);
