import { useTranslations } from "next-intl";
import type { Rematch } from "./documents";

/** Says whom an open rematch waits for, or else who declined. Null if neither applies. */
export function useProgress(): (players: Rematch["players"]) => string | null {
  const t = useTranslations("rematch.progress");
  const comma = useTranslations("common")("comma");
  return (players) => {
    for (const wanted of ["PENDING", "DECLINED"] as const) {
      const names = players.filter(({ answer }) => answer === wanted).map(({ name }) => name);
      if (names.length > 0) return t(wanted, { names: names.join(comma) });
    }
    return null;
  };
}
