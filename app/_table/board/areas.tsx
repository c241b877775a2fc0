import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import { useScene } from "../scene";
import { AreaTile } from "./area-tile";
import { useTravel } from "./use-travel";

export function Areas(): ReactElement {
  const t = useTranslations();
  const { areas, parties, phase } = useScene().table;
  useTravel(parties);
  if (phase === "SETUP" && areas.length === 0) {
    return (
      <p className="m-auto grid max-w-sm justify-items-center gap-3 text-balance p-8 text-center text-muted">
        <Icon name={ICONS.areas} className="size-12 text-edge" />
        {t("spectators.board.setUp")}
      </p>
    );
  }
  // On a desktop the areas take one row or two even ones. Up to six will share a row when two do not fit.
  const columns = (perRow: number): number => (areas.length <= perRow ? areas.length : Math.ceil(areas.length / 2));
  const rows = areas.length > 4 ? 2 : 1;
  const grid: CSSProperties & Record<`--${string}`, number> = {
    "--roomy": columns(4),
    "--low": columns(6),
    "--rows": rows,
  };
  return (
    <div className="area-grid" data-compact={areas.length > 6 || undefined} data-rows={rows} style={grid}>
      <h2 className="sr-only">{t("table.tabs.areas")}</h2>
      {areas.map((area) => (
        <AreaTile key={area.card} area={area} />
      ))}
    </div>
  );
}
