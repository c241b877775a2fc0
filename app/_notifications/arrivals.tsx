import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { chimeOnce, SOUND_KEY, wakeSound } from "./sound";
import { useStored } from "./stored";
import { Toast } from "./toast";
import type { Notification } from "./use-notifications";

/** Rings and shows a toast for what arrives after the page has opened. */
export function Arrivals({ notifications }: { notifications: Notification[] }): ReactNode {
  const pathname = usePathname();
  const seen = useRef(new Set(notifications.map(({ id }) => id)));
  const [toastId, setToastId] = useState<string>();

  const greet = useEffectEvent((arrived: Notification[]) => {
    if (arrived[0]) void chimeOnce(arrived[0].id);
    const elsewhere = arrived.find(({ path }) => path !== pathname);
    if (elsewhere) setToastId(elsewhere.id);
  });
  useEffect(() => {
    greet(notifications.filter(({ id }) => !seen.current.has(id)));
    for (const { id } of notifications) seen.current.add(id);
  }, [notifications]);

  const hasSound = useStored(SOUND_KEY);
  useEffect(() => {
    if (!hasSound) return;
    const listening = new AbortController();
    for (const event of ["click", "keydown"]) addEventListener(event, wakeSound, { signal: listening.signal });
    // Some browsers let a site that is often used make sound untouched.
    wakeSound();
    return () => listening.abort();
  }, [hasSound]);

  // Looked up each time, so that it goes when it is read or answered in another tab.
  const toast = notifications.find(({ id }) => id === toastId);
  if (toast?.path === pathname) setToastId(undefined);
  return (
    <div aria-live="polite" className="fixed top-16 right-3 z-40 max-sm:left-3 sm:w-96">
      {toast && <Toast key={toast.id} notification={toast} onClose={() => setToastId(undefined)} />}
    </div>
  );
}
