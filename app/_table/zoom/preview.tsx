import { type ReactNode, useContext } from "react";
import { CardFace, conditionAt } from "../cards/card-face";
import { SceneContext, useShelf } from "../scene";
import { Floating } from "./floating";
import type { Hover } from "./use-hover";

interface PreviewProps {
  hover: Hover;
  id: string | undefined;
  note?: string | null;
}

/** The card under the mouse, large. A screen reader has the card itself, and its dialog. */
export function Preview({ hover: { anchor, dismiss, shown }, id, note }: PreviewProps): ReactNode {
  const card = useShelf().cards.get(id ?? "");
  const scene = useContext(SceneContext);
  if (!anchor || !card) return null;
  return (
    <Floating aria-hidden anchor={anchor} onDismiss={dismiss} className="preview" onClick={dismiss} {...shown}>
      <CardFace card={card} size="large" condition={scene ? conditionAt(scene.table, card.id) : undefined} />
      {note && <p className="tip">{note}</p>}
    </Floating>
  );
}
