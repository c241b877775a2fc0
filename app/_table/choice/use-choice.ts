import { createContext, useContext, useMemo, useState } from "react";
import type { Prompt, Table } from "../types";
import { type Layout, layOut } from "./slots";

/** The viewer's half-made answer to the open prompt. */
export interface Choice extends Layout {
  /** Keys of the touched slots; where several options are picked, ids of pressed buttons too. */
  picked: string[];
  toggle: (key: string) => void;
}

const NO_CHOICE: Choice = { slots: [], buttons: [], picked: [], toggle: () => {} };

export const ChoiceContext = createContext<Choice>(NO_CHOICE);

export function useChoice(): Choice {
  return useContext(ChoiceContext);
}

/** Picks are kept under the prompt's id, so an update clears them only if it brings another prompt. */
export function useChoiceState(prompt: Prompt | null, table: Table, viewer: number | null): Choice {
  const [held, setHeld] = useState<{ promptId: string; keys: string[] } | null>(null);

  return useMemo(() => {
    // The trade composer is self-contained, and applies each touch at once.
    if (!prompt || prompt.kind === "COMPOSE_TRADE") return NO_CHOICE;
    const { id, max } = prompt;
    const picked = held?.promptId === id ? held.keys : [];
    function toggle(key: string): void {
      const keys = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key].slice(-max);
      setHeld({ promptId: id, keys });
    }
    return { ...layOut(prompt, table, viewer), picked, toggle };
  }, [prompt, table, viewer, held]);
}
