import { onDemand } from "../../_ui/on-demand";
import type { TableZoom } from "./table-zoom";

async function load(): Promise<typeof TableZoom> {
  return (await import("./table-zoom")).TableZoom;
}

export const Details = onDemand(load);

// The first sign of a player fetches it, so that it is there for their tap. If that fails, the tap says so.
for (const sign of ["pointerover", "keydown"]) {
  globalThis.document?.addEventListener(sign, () => load().catch(() => {}), { once: true });
}
