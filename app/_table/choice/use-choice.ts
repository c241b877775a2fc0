import { usePathname } from "next/navigation";
import { createContext, useContext, useMemo, useState } from "react";
import { moveFor } from "../live/outbox";
import type { Option, Prompt, Table } from "../types";
import { type Held, picksFor, questionKey, storedHeld, storeHeld } from "./held";
import { type Layout, layOut } from "./slots";

/** The viewer's half-made answer to the open prompt. */
export interface Choice extends Layout {
  prompt: Prompt | null;
  /** Keys of the touched slots, and ids of the pressed buttons. */
  picked: string[];
  /** The options of all that is picked. */
  chosen: Option[];
  toggle: (key: string) => void;
  /** Notes that the prompt has been answered, so that its picks are not carried into the next. */
  commit: (sent: Option[]) => void;
}

const NO_CHOICE: Choice = { prompt: null, slots: [], buttons: [], picked: [], chosen: [], toggle() {}, commit() {} };

export const ChoiceContext = createContext<Choice>(NO_CHOICE);

export function useChoice(): Choice {
  return useContext(ChoiceContext);
}

export function useChoiceState(prompt: Prompt | null, table: Table, viewer: number | null): Choice {
  const [held, setHeld] = useState(storedHeld);
  const place = `${usePathname()} ${viewer}`;

  return useMemo(() => {
    // The trade composer is self-contained, and applies each touch at once.
    if (!prompt || prompt.kind === "COMPOSE_TRADE") return { ...NO_CHOICE, prompt };
    const { id, max } = prompt;
    const question = questionKey(place, prompt, table);
    const layout = layOut(prompt, table, viewer);
    const picked = picksFor(held, question, prompt, layout);
    const touched = layout.slots.filter(({ key }) => picked.includes(key)).flatMap(({ options }) => options);
    const chosen = [...touched, ...layout.buttons.filter((option) => picked.includes(option.id))];
    function hold(next: Held): void {
      setHeld(next);
      storeHeld(next);
    }
    return {
      ...layout,
      prompt,
      picked,
      chosen,
      toggle(key) {
        if (moveFor(id)) return;
        const keys = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key].slice(-max);
        hold({ question, keys });
      },
      commit(sent) {
        if (held?.question !== question) return;
        const keys = sent.some((option) => chosen.includes(option)) ? picked : [];
        // R10.2: if a rival's answer goes first, this one stays unspent and the moment is asked afresh.
        hold({ question, keys, sentFor: prompt.kind === "MOMENT" ? undefined : id });
      },
    };
  }, [prompt, table, viewer, place, held]);
}
