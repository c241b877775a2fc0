import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";

/** Names a game's card set, unless it is the default one. */
export function CustomSet({ name, className = "" }: { name: string | null; className?: string }): ReactNode {
  const t = useTranslations("game");
  if (name === null) return null;
  return (
    <p className={`text-sm wrap-anywhere ${className}`}>
      <Icon name="card-pick" className="mr-1.5 text-brand" />
      {t("customSet", { name })}
    </p>
  );
}
