import { store, useStored } from "../../_notifications/stored";

const KEY = "narration";

/** Whether this device shows animations. */
export function useIsNarrated(): boolean {
  return useStored(KEY) !== "off";
}

export function setNarrated(isOn: boolean): void {
  store(KEY, isOn ? "" : "off");
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
