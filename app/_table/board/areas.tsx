import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement } from "react";
import { useScene } from "../scene";
import { AreaTile } from "./area-tile";
import { useTravel } from "./use-travel";

export function Areas(): ReactElement {
  const t = useTranslations("table.tabs");
  const { areas, parties } = useScene().table;
  useTravel(parties);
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
      <h2 className="sr-only">{t("areas")}</h2>
      {areas.map((area) => (
        <AreaTile key={area.card} area={area} />
      ))}
    </div>
  );
}
