import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { CardFace, type Condition } from "../cards/card-face";
import { useCard } from "../scene";
import { TermList } from "./term-list";
import { ZoomDialog } from "./zoom-dialog";

const CONDITION_TERMS = { exhausted: "exhaust", nullified: "nullify" };

interface CardZoomProps {
  id: string;
  onClose: () => void;
  condition?: Condition;
  /** Drawn above the card. */
  lead?: ReactNode;
  /** How the card stands at a table. */
  children?: ReactNode;
}

/** A card opened large, with what its words and symbols mean. */
export function CardZoom({ id, onClose, condition, lead, children }: CardZoomProps): ReactElement {
  const t = useTranslations("table.card");
  const card = useCard(id);
  const title = (
    <>
      <span className="sr-only">{card.name} </span>
      {t(`kind.${card.kind}`)}
    </>
  );
  return (
    <ZoomDialog title={title} onClose={onClose} className="md:max-w-3xl">
      {lead}
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 md:grid-cols-[18rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-2 md:sticky md:top-0">
          <CardFace card={card} size="large" condition={condition} />
          {"copies" in card && <p className="text-center text-muted text-xs">{t("copies", { count: card.copies })}</p>}
        </div>
        <div className="grid grid-cols-1 gap-4">
          {children}
          <TermList terms={condition ? [CONDITION_TERMS[condition], ...card.terms] : card.terms} />
        </div>
      </div>
    </ZoomDialog>
  );
}
