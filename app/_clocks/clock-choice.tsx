import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { BankText, usePresets } from "./clock-summary";
import type { Speed } from "./documents";
import { roughSpan } from "./spans";
import { useSpanText } from "./use-span-text";

const SPEEDS: Speed[] = ["LIVE", "DAY", "THREE_DAYS", "NONE"];

interface ClockChoiceProps {
  people: number;
  value: Speed;
  onChange: (speed: Speed) => void;
}

export function ClockChoice({ people, value, onChange }: ClockChoiceProps): ReactNode {
  const t = useTranslations("clocks.choice");
  const id = useId();
  const spanText = useSpanText("long");
  const presets = usePresets(people);
  const chosen = presets.find(({ speed }) => speed === value);

  function lengthOf(speed: Speed): string {
    // Bots answer at once, so alone with them a game takes as long as its player likes.
    if (people === 1 && speed !== "LIVE") return t("ownPace");
    const preset = presets.find((each) => each.speed === speed);
    return preset ? t("length", { span: spanText(roughSpan(preset.expectedSeconds)) }) : "";
  }

  return (
    <fieldset aria-describedby={id} className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{t("legend")}</legend>
      <div className="grid grid-cols-2 gap-1 rounded-xl border bg-page p-1 text-center">
        {SPEEDS.map((speed) => (
          <label
            key={speed}
            className="relative grid h-12 content-center rounded-lg text-muted hover:text-text has-checked:bg-brand has-checked:text-page"
          >
            <input
              type="radio"
              name={id}
              checked={speed === value}
              onChange={() => onChange(speed)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
            <span className="leading-5 font-semibold">{t(`name.${speed}`)}</span>{" "}
            <span className="min-h-4 text-xs">{lengthOf(speed)}</span>
          </label>
        ))}
      </div>
      <p id={id} aria-live="polite" className="mt-2 min-h-15 text-sm text-muted">
        {chosen && <BankText clock={chosen} />}
      </p>
    </fieldset>
  );
}
