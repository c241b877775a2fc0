import { useEffect } from "react";
import type { Notification } from "./use-notifications";

/** The browser must have service workers, which takes HTTPS or localhost. */
export async function serviceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/sw.js");
  return navigator.serviceWorker.ready;
}

async function closeAnswered(notifications: Notification[]): Promise<void> {
  for (const shown of await (await serviceWorker()).getNotifications()) {
    const path = shown.data?.url;
    if (path !== "/" && !notifications.some((each) => each.path === path)) shown.close();
  }
}

/** Installs the worker for the offline page and push, and takes down the pushes of games that need them no more. */
export function useServiceWorker(notifications: Notification[] | undefined): void {
  useEffect(() => void serviceWorker().catch(() => undefined), []);
  useEffect(() => {
    // A hidden page may be behind the push. The site works without a worker, and the settings say if push cannot.
    if (notifications && !document.hidden) closeAnswered(notifications).catch(() => undefined);
  }, [notifications]);
}
