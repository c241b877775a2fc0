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
