import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useRef } from "react";
import { ICONS } from "../_table/icons";
import { Icon } from "../_ui/icon";

/** It is uncontrolled, and reports nothing while an IME is composing: half-typed sounds would match no card. */
export function SearchBox({ value, onSearch }: { value: string; onSearch: (text: string) => void }): ReactElement {
  const t = useTranslations("gallery");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <label className="relative block">
      <span className="sr-only">{t("search")}</span>
      <Icon name={ICONS.look} className="absolute top-3.5 left-3.5 size-5 text-muted" />
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={value}
        placeholder={t("placeholder")}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="search"
        className="h-12 w-full rounded-xl border border-edge bg-panel pr-3 pl-11 placeholder:text-muted"
        onChange={({ nativeEvent, currentTarget }) => {
          if (!(nativeEvent instanceof InputEvent && nativeEvent.isComposing)) onSearch(currentTarget.value);
        }}
        onCompositionEnd={({ currentTarget }) => onSearch(currentTarget.value)}
      />
    </label>
  );
}
