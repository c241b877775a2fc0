import { graphql, type ResultOf } from "../../_api/graphql";
import { useLive } from "../../_api/use-live";

const ChannelsChanged = graphql(`
  subscription ChannelsChanged {
    notificationSettingsChanged {
      isAnyOn isGuideDismissed
      email { isAvailable isOn kinds address status }
      push { isOn kinds publicKey endpoints }
    }
  }
`);

export type Channels = ResultOf<typeof ChannelsChanged>["notificationSettingsChanged"];
export type Channel = ReturnType<typeof graphql.scalar<"Channel">>;

/** Live, since an address is often confirmed on another device. Undefined until they are known. */
export function useChannels(): Channels | undefined {
  return useLive({ query: ChannelsChanged }).data?.notificationSettingsChanged;
}
