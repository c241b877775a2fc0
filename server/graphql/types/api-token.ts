import {
  type ApiToken,
  createApiToken,
  listApiTokens,
  type NewApiToken,
  revokeApiToken,
} from "../../accounts/api-tokens";
import { API_TOKENS_MAX } from "../../accounts/limits";
import { NAME_MAX } from "../../limits";
import { builder } from "../builder";
import { requireBrowserSignIn, signedIn } from "../context";

const ApiTokenType = builder.objectRef<ApiToken>("ApiToken").implement({
  description: "Lets a script play as the viewer. It cannot manage their account.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For revoking it. It is no secret." }),
    name: t.exposeString("name", { description: "What its owner called it." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
    lastUsedAt: t.expose("lastUsedAt", {
      type: "DateTime",
      nullable: true,
      description: "When an operation last came with it, to within five minutes. Null if none has.",
    }),
  }),
});

const NewApiTokenType = builder.objectRef<NewApiToken>("NewApiToken").implement({
  description: "A token that has just been made.",
  fields: (t) => ({
    token: t.expose("token", { type: ApiTokenType, description: "As `apiTokens` lists it." }),
    secret: t.exposeString("secret", {
      description:
        "What to send, as `Authorization: Bearer SECRET`. Only its hash is kept, so it is never shown again.",
    }),
  }),
});

builder.queryField("apiTokens", (t) =>
  t.field({
    description: "The viewer's API tokens, last made first. Not with an API token.",
    type: [ApiTokenType],
    resolve: (_root, _args, context) => listApiTokens(context.services.db, requireBrowserSignIn(context)),
  }),
);

builder.mutationFields((t) => ({
  createApiToken: t.field({
    description: `Makes one of at most ${API_TOKENS_MAX} tokens. Not for a guest, nor with an API token.`,
    type: NewApiTokenType,
    args: { name: t.arg.string({ description: `What it is for, in 1 to ${NAME_MAX} characters.` }) },
    resolve: (_root, { name }, context) => createApiToken(context.services, signedIn(context), name),
  }),
  revokeApiToken: t.boolean({
    description: "Ends a token, and closes its sockets. Not with an API token.",
    args: { id: t.arg.id({ description: "One of the viewer's own." }) },
    async resolve(_root, { id }, context) {
      await revokeApiToken(context.services, requireBrowserSignIn(context), id);
      return true;
    },
  }),
}));
