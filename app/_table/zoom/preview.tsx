import type { ReactNode } from "react";
import { CardFace, type Condition } from "../cards/card-face";
import { useShelf } from "../scene";
import { Floating } from "./floating";
import type { Hover } from "./use-hover";

interface PreviewProps {
  hover: Hover;
  id: string | undefined;
  condition?: Condition;
  note?: string | null;
}

/** The card under the mouse, large. A screen reader has the card itself, and its dialog. */
export function Preview({ hover: { anchor, dismiss, shown }, id, condition, note }: PreviewProps): ReactNode {
  const card = useShelf().cards.get(id ?? "");
  if (!anchor || !card) return null;
  return (
    <Floating aria-hidden anchor={anchor} onDismiss={dismiss} className="preview" onClick={dismiss} {...shown}>
      <CardFace card={card} size="large" condition={condition} />
      {note && <p className="tip">{note}</p>}
    </Floating>
  );
}
