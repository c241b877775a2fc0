import { useTranslations } from "next-intl";
import type { CSSProperties, PointerEvent, ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { ICONS } from "../icons";
import { OddsBadge } from "../odds/odds-badge";
import { Preview } from "../zoom/preview";
import { useHold } from "../zoom/use-hold";
import { useHover } from "../zoom/use-hover";
import { useChoice } from "./use-choice";

interface TouchableProps {
  /** The slot that this thing stands for, if it can stand for one. */
  slotKey?: string;
  name: string;
  onOpen: () => void;
  /** The card that a mouse previews. Without it, an area previews itself, and anything else the art under the mouse. */
  card?: string;
  /** Why it cannot be chosen. */
  note?: string | null;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
}

function artUnder({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>): HTMLElement | null {
  const art = document.elementsFromPoint(clientX, clientY).find((each) => each.matches("[data-art]"));
  return art instanceof HTMLElement && currentTarget.parentElement?.contains(art) ? art : null;
}

/**
 * A thing on the table. A touch picks it if the prompt offers it, and opens it large otherwise; a long press or Z
 * always opens it. The button lies over the content instead of around it, so that a screen reader can still walk
 * through the content.
 */
export function Touchable(props: TouchableProps): ReactElement {
  const { slotKey, name, onOpen, note, className = "", style, children } = props;
  const t = useTranslations("table.card");
  const { slots, picked, toggle } = useChoice();
  const slot = slots.find(({ key }) => key === slotKey);
  const pressed = slot && picked.includes(slot.key);
  const card = props.card ?? slotKey?.match(/^areas:(.+):\d+$/)?.[1];
  const hover = useHover(card ? undefined : artUnder);
  function open(): void {
    hover.dismiss();
    onOpen();
  }
  const hold = useHold(slot ? () => toggle(slot.key) : open, open);
  return (
    <div className={`touchable ${className}`} style={style} data-state={slot && (pressed ? "picked" : "offered")}>
      {children}
      <button
        type="button"
        className="touchable-button"
        aria-label={t(slot ? "choose" : "open", { name })}
        aria-description={note ?? undefined}
        aria-pressed={pressed}
        aria-keyshortcuts={slot && "Z"}
        data-offers={slot?.options.map(({ kind }) => kind).join(" ")}
        {...hold}
        {...hover.trigger}
        onPointerDown={(event) => {
          hover.dismiss();
          hold.onPointerDown?.(event);
        }}
        onPointerMove={(event) => {
          hover.trigger.onPointerMove(event);
          hold.onPointerMove?.(event);
        }}
        onKeyDown={({ key, ctrlKey, metaKey, altKey }) => {
          if (key.toUpperCase() === "Z" && !(ctrlKey || metaKey || altKey)) open();
        }}
      />
      {slot && <span aria-hidden className="touchable-key" data-text={t("lookKey")} />}
      {slot && <OddsBadge options={slot.options} className="touchable-odds" />}
      {pressed && (
        <button type="button" tabIndex={-1} className="touchable-look" aria-label={t("open", { name })} onClick={open}>
          <Icon name={ICONS.look} />
        </button>
      )}
      {hover.anchor && <Preview hover={hover} id={card ?? hover.anchor.dataset.art} note={note} />}
    </div>
  );
}
