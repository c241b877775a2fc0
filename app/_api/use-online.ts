import { useTranslations } from "next-intl";
import { useSyncExternalStore } from "react";
import { connection } from "./socket";

function subscribe(onChange: () => void): () => void {
  connection.addEventListener("change", onChange);
  return () => connection.removeEventListener("change", onChange);
}

/** False while the socket to the server is down. */
export function useOnline(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !connection.isDown,
    () => true,
  );
}

/** What to say while the socket is down: `usual`, unless too many tabs are the reason. Null while it is up. */
export function useOfflineNotice(usual: string): string | null {
  const t = useTranslations("site");
  const isCrowded = useSyncExternalStore(
    subscribe,
    () => connection.isCrowded,
    () => false,
  );
  if (useOnline()) return null;
  return isCrowded ? t("tooManyTabs") : usual;
}
