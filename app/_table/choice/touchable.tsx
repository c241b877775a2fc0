import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { useChoice } from "./use-choice";

interface TouchableProps {
  /** The slot that this thing stands for, if it can stand for one. */
  slotKey?: string;
  name: string;
  onOpen: () => void;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
}

/**
 * A thing on the table. A touch picks it if the prompt offers it, and opens it large otherwise. The button lies over
 * the content instead of around it, so that a screen reader can still walk through the content.
 */
export function Touchable({ slotKey, name, onOpen, className = "", style, children }: TouchableProps): ReactElement {
  const t = useTranslations("table.card");
  const { slots, picked, toggle } = useChoice();
  const slot = slots.find(({ key }) => key === slotKey);
  const pressed = slot && picked.includes(slot.key);
  return (
    <div className={`touchable ${className}`} style={style} data-state={slot && (pressed ? "picked" : "offered")}>
      {children}
      <button
        type="button"
        className="touchable-button"
        aria-label={t(slot ? "choose" : "open", { name })}
        aria-pressed={pressed}
        data-offers={slot?.options.map(({ kind }) => kind).join(" ")}
        onClick={slot ? () => toggle(slot.key) : onOpen}
      />
    </div>
  );
}
