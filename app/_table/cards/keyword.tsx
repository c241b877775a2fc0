import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { Floating } from "../zoom/floating";
import { type Hover, useHover } from "../zoom/use-hover";
import { InlineButton } from "./inline-button";
import { RuleLink } from "./rule-link";
import { useGlossary } from "./use-glossary";

interface TipProps {
  term: string;
  anchor: HTMLElement;
  hover: Hover;
  /** It was asked for by a press, and so takes the focus. */
  isPinned: boolean;
  onClose: () => void;
}

function Tip({ term, anchor, hover, isPinned, onClose }: TipProps): ReactNode {
  const entry = useGlossary().find((each) => each.term === term);
  const text = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (isPinned && entry) text.current?.querySelector("a")?.focus({ preventScroll: true });
  }, [isPinned, entry]);
  if (!entry) return null;
  return (
    <Floating
      role="dialog"
      aria-label={entry.name}
      aria-description={entry.meaning}
      anchor={anchor}
      onDismiss={onClose}
      className="tip"
      // Tab goes on from the keyword, to which closing gives the focus back.
      onKeyDown={({ key }) => key === "Tab" && onClose()}
      {...hover.shown}
    >
      <p ref={text}>
        <b className="block">{entry.name}</b>
        {entry.meaning} <RuleLink entry={entry} />
      </p>
    </Floating>
  );
}

/** A term of the rules in a sentence, which explains itself. */
export function Keyword({ term, children }: { term: string; children: ReactNode }): ReactElement {
  const word = useRef<HTMLSpanElement>(null);
  const [pinned, setPinned] = useState<HTMLElement | null>(null);
  const [isRepeat, setRepeat] = useState(false);
  const hover = useHover();
  const anchor = pinned ?? hover.anchor;
  // Tab stops at a term once in the log or the prompt, however many of their lines use it.
  useEffect(() => {
    const list = word.current?.closest("[role=log], [role=tabpanel], section, dialog");
    setRepeat((list?.querySelector(`[data-term="${term}"]`) ?? word.current) !== word.current);
  });
  function close(): void {
    pinned?.focus({ preventScroll: true });
    setPinned(null);
    hover.dismiss();
  }
  const toggle = (): void => (pinned ? close() : setPinned(word.current));
  return (
    <>
      <InlineButton
        ref={word}
        tabIndex={isRepeat ? -1 : 0}
        aria-expanded={anchor !== null}
        data-term={term}
        className="keyword"
        onClick={toggle}
        {...hover.trigger}
      >
        {children}
      </InlineButton>
      {anchor && <Tip term={term} anchor={anchor} hover={hover} isPinned={pinned !== null} onClose={close} />}
    </>
  );
}
