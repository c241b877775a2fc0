import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Icon } from "../../_ui/icon";
import { RichText } from "../cards/rich-text";
import { useChoice } from "../choice/use-choice";
import { reasonsFor } from "../choice/use-unplayable";
import { cardOf, nameOf, useScene } from "../scene";
import type { Option, Prompt } from "../types";
import { useWide } from "../use-wide";

const distinct = (texts: string[]): string[] => [...new Set(texts)];

/** What the touched thing is chiefly for: a card that can be played is not asked about as a discard. */
function useLeading({ max }: Prompt): Option[] {
  const { chosen } = useChoice();
  const uses = chosen.filter(({ kind }) => kind !== "DISCARD");
  return max > 1 ? [] : uses.length > 0 ? uses : chosen;
}

/** What is asked, or once something is touched, what confirming will do. */
export function Question({ prompt }: { prompt: Prompt }): ReactElement {
  const t = useTranslations("table.prompt");
  const format = useFormatter();
  const scene = useScene();
  const leading = useLeading(prompt);
  if (leading.length < 2) return <RichText parts={(leading[0]?.preview ?? prompt).question.parts} />;
  const seat = leading[0]?.seat ?? null;
  if (seat !== null) return <>{t("attackOrTrade", { name: nameOf(scene, seat) })}</>;
  const labels = leading.map(({ label }) => label);
  return <>{t("either", { options: format.list(labels, { type: "disjunction" }) })}</>;
}

function Warning({ text }: { text: string }): ReactElement {
  return (
    <p className="font-semibold text-danger">
      <Icon name="hazard-sign" className="mr-1" />
      {text}
    </p>
  );
}

function Touched({ prompt, option }: { prompt: Prompt; option: Option }): ReactElement {
  const scene = useScene();
  const isWide = useWide();
  const { slots, picked, chosen } = useChoice();
  const { zone, card } = slots.find(({ key }) => picked.includes(key)) ?? {};
  // On a wide table, a card in hand or in the party may be too small for its text.
  const lines = isWide && card && (zone === "hand" || zone === "party") ? cardOf(scene, card).lines : [];
  const reasons = card && option.kind === "DISCARD" && zone === "hand" ? reasonsFor(prompt, card) : "";
  const text = lines.map(({ parts }) => parts.map((part) => part.text).join(""));
  const lacks = prompt.missing.filter(({ seat }) => seat !== null && seat === option.seat);
  const said = [...text, reasons, ...lacks.map((lack) => lack.text)].join(" ").trim();
  const { parts } = option.preview.note;
  const warnings = distinct(chosen.flatMap(({ preview }) => preview.warnings.map((warning) => warning.text)));
  // The question has made way for the pick, and a moment must still say what is being answered.
  const isMoment = prompt.kind === "MOMENT";
  const isTold = isMoment || said !== "" || parts.length + warnings.length > 0;
  return (
    <>
      <p data-inline>
        {isMoment && <RichText parts={prompt.question.parts} />} {said}{" "}
        <RichText parts={isTold ? parts : prompt.why.parts} />
      </p>
      {warnings.map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
    </>
  );
}

/** The quiet lines under the question. */
export function Why({ prompt }: { prompt: Prompt }): ReactElement {
  const t = useTranslations("table.prompt");
  const format = useFormatter();
  const [isOpen, setOpen] = useState(false);
  const [option] = useLeading(prompt);
  if (option) return <Touched prompt={prompt} option={option} />;

  const absent = prompt.missing.filter(({ kind }) => !prompt.options.some((each) => each.kind === kind));
  const texts = distinct(absent.map(({ text }) => text));
  if (prompt.kind === "COMPOSE_TRADE" && texts.length > 0)
    return <p className="prompt-limit font-semibold text-text">{texts[0]}</p>;
  const actions = distinct(absent.map(({ kind }) => t("action", { kind })));
  return (
    <>
      <p data-inline className={prompt.kind === "COMPOSE_TRADE" ? "prompt-limit" : undefined}>
        {isOpen ? texts.join(" ") : <RichText parts={prompt.why.parts} />}{" "}
        {texts.length > 0 && (
          <button type="button" aria-expanded={isOpen} className="link text-text" onClick={() => setOpen(!isOpen)}>
            {t("whyNot", { actions: format.list(actions, { type: "disjunction" }) })}
          </button>
        )}
      </p>
      {prompt.lapse && (
        <p data-inline className="text-danger">
          {t("lapsed")} <RichText parts={prompt.lapse.parts} />
        </p>
      )}
    </>
  );
}
