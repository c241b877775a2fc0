import { useEffect, useState } from "react";
import type { InApp } from "./in-app";

/** The app whose browser this is, if any. Only a phone or a tablet loads the code that tells. */
export function useInApp(): InApp | null {
  const [app, setApp] = useState<InApp | null>(null);
  useEffect(() => {
    // On an iPhone's home screen, the site itself can look like an app's browser.
    if (!/Android|iPhone|iPad/.test(navigator.userAgent) || matchMedia("(display-mode: standalone)").matches) return;
    import("./in-app").then(
      ({ detectInApp }) => setApp(detectInApp(navigator.userAgent)),
      () => undefined,
    );
  }, []);
  return app;
}
