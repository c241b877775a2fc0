import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CardChip, FaceDownChip, TableCard } from "../cards/table-card";
import { nameOf, useScene } from "../scene";
import type { Area } from "../types";
import { Group } from "./group";
import { SeatAvatar } from "./seat-avatar";

export function AreaState({ area: { card, guardian, traps } }: { area: Area }): ReactElement {
  const t = useTranslations("table.area");
  const scene = useScene();
  const here = scene.table.parties.filter(({ area }) => area === card);
  return (
    <>
      {guardian && (
        <Group title={t("guardian")}>
          {guardian.card === null ? (
            <FaceDownChip label={t("faceDown")} />
          ) : (
            <TableCard id={guardian.card} size="wide" className="col-span-full" />
          )}
        </Group>
      )}
      {traps.length > 0 && (
        <Group title={t("traps")}>
          {traps.map((trap, index) => {
            const label = t("trap", { name: nameOf(scene, trap.owner) });
            const key = `${trap.owner}:${index}`;
            if (trap.card === null) return <FaceDownChip key={key} label={label} />;
            return (
              <CardChip key={key} id={trap.card}>
                {label}
              </CardChip>
            );
          })}
        </Group>
      )}
      {here.length > 0 && (
        <Group title={t("here")}>
          {here.map(({ seat }) => (
            <p key={seat} className="flex items-center gap-2 text-sm">
              <SeatAvatar seat={seat} />
              {nameOf(scene, seat)}
            </p>
          ))}
        </Group>
      )}
    </>
  );
}
