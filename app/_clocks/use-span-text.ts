import { useTranslations } from "next-intl";
import type { Span } from "./spans";

export function useSpanText(length: "long" | "short"): (span: Span | string) => string {
  const t = useTranslations("clocks.span");
  return (span) => (typeof span === "string" ? span : t(`${length}.${span.unit}`, { count: span.count }));
}
