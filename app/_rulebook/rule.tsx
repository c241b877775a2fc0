import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../_ui/icon";
import { numberOf, type RuleKey } from "./outline";

const MARKS = { departure: "direction-signs", ruling: "gavel", finer: "magnifying-glass" } as const;

type Mark = keyof typeof MARKS;
type Tag = (text: ReactNode) => ReactNode;

const LINKED = ["interruptions", "guardians", "seeking", "resting", "fights", "trades", "bluffing"];

function linkTo(anchor: string): Tag {
  return (text) => (
    <a href={`#${anchor}`} className="link">
      {text}
    </a>
  );
}

/** The tags that a rule's message may use. One that is a link has its anchor's name. */
const TAGS: Record<string, Tag> = {
  b: (text) => <b className="font-semibold">{text}</b>,
  gap: () => <span className="block h-2" />,
  list: (items) => <ul className="my-1.5 list-disc pl-5">{items}</ul>,
  item: (text) => <li>{text}</li>,
  ...Object.fromEntries(LINKED.map((anchor) => [anchor, linkTo(anchor)])),
};

/** Text that is not the printed game's, under a word and a symbol that say so. */
export function Marked({ mark, children }: { mark: Mark; children: ReactNode }): ReactElement {
  const t = useTranslations("rulebook.marks");
  return (
    <div className="rule-marked" data-mark={mark}>
      <span className="rule-mark">
        <Icon name={MARKS[mark]} /> {t(`${mark}.title`)}
      </span>{" "}
      {children}
    </div>
  );
}

export function Rule({ rule }: { rule: RuleKey }): ReactElement {
  const t = useTranslations("rulebook");
  function part(name: "text" | Mark): ReactNode {
    // Few rules have every part.
    const key = `rules.${rule}.${name}` as "rules.1_1.text";
    return t.has(key) && t.rich(key, TAGS);
  }
  const text = part("text");
  const marks = (Object.keys(MARKS) as Mark[]).map((mark) => ({ mark, said: part(mark) })).filter(({ said }) => said);
  return (
    <div id={`R${numberOf(rule)}`} data-inline className="grid grid-cols-1 gap-2">
      <div className="flex items-baseline justify-between gap-3">
        <h4 className="font-bold">{t(`rules.${rule}.title`)}</h4>
        <span className="shrink-0 text-muted text-xs tabular-nums">{t("ruleNumber", { number: numberOf(rule) })}</span>
      </div>
      {text && <p className="-mt-1">{text}</p>}
      {marks.map(({ mark, said }) => (
        <Marked key={mark} mark={mark}>
          {said}
        </Marked>
      ))}
    </div>
  );
}
