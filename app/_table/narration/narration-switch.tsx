import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Check } from "../../_ui/check";
import { setNarrated, useIsNarrated } from "./setting";

/** For the table's menu: whether this device shows animations. */
export function NarrationSwitch(): ReactElement {
  const t = useTranslations("table.narration");
  return (
    <Check checked={useIsNarrated()} onChange={setNarrated}>
      {t("setting")}
    </Check>
  );
}
