import type { Channel } from "../../../db/schema";
import {
  dismissGuide,
  followSettings,
  readSettings,
  type SettingsView,
  setChannel,
} from "../../notifications/channels";
import { DEVICES_MAX } from "../../notifications/limits";
import { requestVerification } from "../../notifications/mail/address";
import { subscribeDevice, unsubscribeDevice } from "../../notifications/push/devices";
import { keepLocale } from "../../notifications/recipient";
import { sendTest } from "../../notifications/send";
import type { Services } from "../../services";
import { builder, enumOf } from "../builder";
import { type Context, requireBrowserSignIn, viewerId } from "../context";
import { NotificationKindType } from "./notification";

const ChannelType = enumOf<Channel>("Channel", "A way to reach a player who is not looking at the site.", {
  EMAIL: "Mail to one verified address.",
  PUSH: "Web push to each subscribed device.",
});

const EmailStatusType = enumOf<NonNullable<SettingsView["email"]["status"]>>("EmailStatus", "An address's standing.", {
  UNVERIFIED: "A link has been sent, and not yet used.",
  VERIFIED: "Mail can go to it.",
  REFUSED: "Its mail server turned it down for good. It must be verified again, or changed.",
});

const KINDS = "What is sent while the channel is on. At first, everything.";

const EmailType = builder.objectRef<SettingsView["email"]>("EmailChannel").implement({
  description: "The viewer's settings for mail.",
  fields: (t) => ({
    isAvailable: t.exposeBoolean("isAvailable", { description: "False if mail is off on this site." }),
    isOn: t.exposeBoolean("isOn", { description: "Whether it is switched on, with a verified address." }),
    kinds: t.expose("kinds", { type: [NotificationKindType], description: KINDS }),
    address: t.exposeString("address", { description: "The account's own, unless another was given." }),
    status: t.expose("status", { type: EmailStatusType, nullable: true, description: "Null until a link is sent." }),
  }),
});

const PushType = builder.objectRef<SettingsView["push"]>("PushChannel").implement({
  description: "The viewer's settings for web push.",
  fields: (t) => ({
    isOn: t.exposeBoolean("isOn", { description: "Whether it is switched on, with at least one device." }),
    kinds: t.expose("kinds", { type: [NotificationKindType], description: KINDS }),
    publicKey: t.exposeString("publicKey", { description: "The site's `applicationServerKey`, in base64url." }),
    endpoints: t.exposeStringList("endpoints", {
      description: "One for each subscribed device. A browser looks for its own here.",
    }),
  }),
});

const SettingsType = builder.objectRef<SettingsView>("NotificationSettings").implement({
  description: "How the viewer is reached. Messages are in the language in which they last used the site.",
  fields: (t) => ({
    email: t.expose("email", { type: EmailType, description: "Mail." }),
    push: t.expose("push", { type: PushType, description: "Web push." }),
    isAnyOn: t.exposeBoolean("isAnyOn", { description: "Whether any channel reaches the viewer." }),
    isGuideDismissed: t.exposeBoolean("isGuideDismissed", {
      description: "Whether they have asked not to be led through switching one on.",
    }),
  }),
});

const PushSubscriptionInput = builder.inputType("PushSubscriptionInput", {
  description: "The parts of a browser's `PushSubscription.toJSON()`.",
  fields: (t) => ({
    endpoint: t.string({ description: "A public HTTPS address, or one that the host allows." }),
    p256dh: t.string({ description: "From `keys`." }),
    auth: t.string({ description: "From `keys`." }),
  }),
});

/** Makes a change as the viewer, and shows them their settings afterwards. A token cannot redirect their messages. */
async function change(
  context: Context,
  operation: (services: Services, userId: string) => Promise<void>,
): Promise<SettingsView> {
  const userId = requireBrowserSignIn(context);
  await keepLocale(context.services.db, userId, context.locale);
  await operation(context.services, userId);
  return readSettings(context.services, userId);
}

builder.queryField("notificationSettings", (t) =>
  t.field({
    description: "The viewer's channels.",
    type: SettingsType,
    resolve: (_root, _args, context) => readSettings(context.services, viewerId(context)),
  }),
);

builder.subscriptionField("notificationSettingsChanged", (t) =>
  t.field({
    description: "The viewer's channels, at once and after each change, such as a link being used on another device.",
    type: SettingsType,
    subscribe: (_root, _args, context) => followSettings(context.services, viewerId(context)),
    resolve: (settings) => settings,
  }),
);

builder.mutationFields((t) => ({
  setChannel: t.field({
    description: "Changes one channel. Switching it on needs a verified address, or a device.",
    type: SettingsType,
    args: {
      channel: t.arg({ type: ChannelType, description: "Which one." }),
      isOn: t.arg.boolean({ required: false, description: "Unchanged unless given." }),
      kinds: t.arg({
        type: [NotificationKindType],
        required: false,
        description: "All that it is to send. Unchanged unless given.",
      }),
    },
    resolve: (_root, { channel, ...wanted }, context) =>
      change(context, (services, userId) => setChannel(services, userId, channel, wanted)),
  }),
  verifyEmail: t.field({
    description:
      "Mails a link that verifies an address and switches mail on. One that is verified already is just switched on. Rate-limited.",
    type: SettingsType,
    args: { email: t.arg.string({ required: false, description: "`EmailChannel.address` unless given." }) },
    resolve: (_root, { email }, context) =>
      change(context, (services, userId) =>
        requestVerification(services, userId, context.address, email, context.locale),
      ),
  }),
  subscribePush: t.field({
    description: `Adds this device and switches push on, until it signs out. Beyond ${DEVICES_MAX} devices, the oldest goes.`,
    type: SettingsType,
    args: { input: t.arg({ type: PushSubscriptionInput, description: "The browser's subscription." }) },
    resolve: (_root, { input }, context) =>
      change(context, (services, userId) => subscribeDevice(services, userId, context.signInId, input)),
  }),
  unsubscribePush: t.field({
    description: "Removes one of the viewer's devices.",
    type: SettingsType,
    args: { endpoint: t.arg.string({ description: "One that is not theirs is passed over." }) },
    resolve: (_root, { endpoint }, context) =>
      change(context, (services, userId) => unsubscribeDevice(services, userId, endpoint)),
  }),
  sendTestMessage: t.field({
    description: "Sends a message at once, and is refused if nothing took it. Rate-limited.",
    type: SettingsType,
    args: { channel: t.arg({ type: ChannelType, description: "Which one to try." }) },
    resolve: (_root, { channel }, context) =>
      change(context, (services, userId) => sendTest(services, userId, channel, context.locale)),
  }),
  dismissChannelGuide: t.field({
    description: "Sets `isGuideDismissed` for good.",
    type: SettingsType,
    resolve: (_root, _args, context) => change(context, dismissGuide),
  }),
}));
