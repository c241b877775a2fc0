import { useSyncExternalStore } from "react";

/** What this browser remembers. Where storage is blocked, it remembers until the page closes. */
const fallback = new Map<string, string>();

export function readStored(key: string): string {
  try {
    return fallback.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    fallback.set(key, value);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

function subscribe(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** The same in every tab. It is empty when nothing is stored, and on the server. */
export function useStored(key: string): string {
  return useSyncExternalStore(
    subscribe,
    () => readStored(key),
    () => "",
  );
}
