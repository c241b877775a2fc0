import { useEffect, useState } from "react";
import { useResync } from "../../_api/use-resync";
import { serviceWorker } from "../service-worker";

export type Obstacle = "insecure" | "install" | "unsupported" | "denied";

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_WITHIN_MS = 20_000;

function findObstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // An iPad calls itself a Mac.
    const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return isIos && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  return (await serviceWorker()).pushManager.getSubscription();
}

async function subscribeAfresh(applicationServerKey: string): Promise<PushSubscription> {
  // One that the site does not know may be another account's, or made for another key.
  await (await currentSubscription())?.unsubscribe();
  return (await serviceWorker()).pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Call it straight from a tap, or Safari will not ask. Null if permission is not given. */
export async function subscribe(publicKey: string): Promise<PushSubscription | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, SUBSCRIBE_WITHIN_MS));
  return Promise.race([subscribeAfresh(publicKey), tooLate]);
}

interface Device {
  obstacle: Obstacle | null;
  /** Its endpoint, if that is among the account's. */
  endpoint: string | undefined;
  look(): void;
}

/** Where this device stands. It looks again on the player's return, as they may have changed its permission. */
export function useDevice(endpoints: string[]): Device {
  const [obstacle, setObstacle] = useState(findObstacle);
  const [endpoint, setEndpoint] = useState<string>();
  function look(): void {
    const found = findObstacle();
    setObstacle(found);
    if (found) return;
    currentSubscription().then(
      (subscription) => setEndpoint(subscription?.endpoint),
      () => setObstacle("unsupported"),
    );
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: another tab of this browser may have subscribed.
  useEffect(look, [endpoints]);
  useResync(look);
  return { obstacle, endpoint: endpoints.find((each) => !obstacle && each === endpoint), look };
}
