import { graphql } from "../../_api/graphql";

// What they change comes back through `useChannels`.

export const SetChannel = graphql(`
  mutation SetChannel($channel: Channel!, $isOn: Boolean, $kinds: [NotificationKind!]) {
    setChannel(channel: $channel, isOn: $isOn, kinds: $kinds) { isAnyOn }
  }
`);

export const VerifyEmail = graphql("mutation VerifyEmail($email: String) { verifyEmail(email: $email) { isAnyOn } }");

export const SubscribePush = graphql(`
  mutation SubscribePush($input: PushSubscriptionInput!) { subscribePush(input: $input) { isAnyOn } }
`);

export const UnsubscribePush = graphql(`
  mutation UnsubscribePush($endpoint: String!) { unsubscribePush(endpoint: $endpoint) { isAnyOn } }
`);

export const SendTestMessage = graphql(`
  mutation SendTestMessage($channel: Channel!) { sendTestMessage(channel: $channel) { isAnyOn } }
`);

export const DismissGuide = graphql("mutation DismissGuide { dismissChannelGuide { isAnyOn } }");
