import { useEffect, useState } from "react";
import { useClient } from "urql";
import { dismissed, FIRST_LESSON, type Lesson, nextLesson, type Sight } from "./choose";
import { DueHints, type HintKind, SeeHint, SetHintsOn } from "./documents";

interface Shown {
  kind: HintKind;
  text: string;
  dismiss: () => void;
  /** Takes it away unseen, to come again another time. */
  withdraw: () => void;
  /** Switches hints off. This one keeps its place, to say so. */
  stop: () => void;
  isStopped: boolean;
}

/** The hint to show now, if any. The account is told of each that has been seen. */
export function useLesson(sight: Sight): Shown | null {
  const client = useClient();
  const [due, setDue] = useState<{ kind: HintKind; text: string }[]>([]);
  const [lesson, setLesson] = useState<Lesson>(FIRST_LESSON);
  const [isStopped, setStopped] = useState(false);

  // Asked once and not followed, or each `seeHint` would fetch the rest again.
  useEffect(() => {
    void client.query(DueHints, {}).then(({ data }) => setDue(data?.hints.due ?? []));
  }, [client]);

  // If this fails, the hint is merely shown once more on another visit.
  const lastSeen = lesson.seen.at(-1);
  useEffect(() => {
    if (lastSeen) void client.mutation(SeeHint, { kind: lastSeen }).toPromise();
  }, [client, lastSeen]);

  const kinds = isStopped ? [] : due.map(({ kind }) => kind);
  const next = due.length > 0 ? nextLesson(lesson, sight, kinds) : lesson;
  if (next !== lesson) setLesson(next);

  const shown = due.find(({ kind }) => kind === next.hint);
  if (!shown || next.isOver) return null;
  return {
    ...shown,
    dismiss: () => setLesson(dismissed),
    withdraw: () => setLesson((now) => ({ ...now, isOver: true })),
    stop() {
      setStopped(true);
      void client.mutation(SetHintsOn, { isOn: false }).then(({ error }) => setStopped(!error));
    },
    isStopped,
  };
}
