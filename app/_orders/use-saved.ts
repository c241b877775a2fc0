import { useRef, useState } from "react";

interface Saved<Value> {
  value: Value;
  change: (value: Value) => void;
  problem: string | undefined;
}

/**
 * A setting that is saved as it is changed. It shows the player's choice at once, sends changes one after another so
 * that the last wins, and goes back to the stored value if that fails. `save` resolves to a failure, or to nothing.
 */
export function useSaved<Value>(stored: Value, save: (value: Value) => Promise<string | undefined>): Saved<Value> {
  const [wish, setWish] = useState<{ value: Value } | null>(null);
  const [problem, setProblem] = useState<string>();
  const sending = useRef(Promise.resolve());

  function change(value: Value): void {
    const made = { value };
    setWish(made);
    sending.current = sending.current.then(async () => {
      setProblem(await save(value));
      setWish((latest) => (latest === made ? null : latest));
    });
  }

  return { value: wish ? wish.value : stored, change, problem };
}
