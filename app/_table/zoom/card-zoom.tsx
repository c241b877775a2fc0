import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Dialog } from "../../_ui/dialog";
import { CardFace } from "../cards/card-face";
import { useCard } from "../scene";

/** A card opened large, away from any table. */
export function CardZoom({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const t = useTranslations("table.card.kind");
  const card = useCard(id);
  return (
    <Dialog open title={t(card.kind)} onOpenChange={onClose}>
      <CardFace card={card} size="large" />
    </Dialog>
  );
}
