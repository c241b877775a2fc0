import { useState } from "react";
import { useClient } from "urql";
import { useErrorMessage } from "../_api/errors";
import { type Message, SendChatMessage } from "./documents";

const GIVE_UP_MS = 15_000;

/** By game. They outlast the sheet, which also closes when a lobby turns into its table. */
const drafts = new Map<string, string>();
/** By game, the last message that was sent with no reply. It may have arrived, so it keeps its key. */
const unanswered = new Map<string, { text: string; key: string }>();

/** Not `randomUUID`, which a page served over plain HTTP does not have. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

const impatient: typeof fetch = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(GIVE_UP_MS) });

export interface Draft {
  text: string;
  isSending: boolean;
  failure: string | undefined;
  type: (text: string) => void;
  send: () => Promise<void>;
}

/** What is typed stays in the box until the server has it. */
export function useDraft(gameId: string, onSent: (message: Message) => void): Draft {
  const client = useClient();
  const messageOf = useErrorMessage();
  const [text, setText] = useState(drafts.get(gameId) ?? "");
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();

  function type(typed: string): void {
    drafts.set(gameId, typed);
    setText(typed);
  }

  async function send(): Promise<void> {
    if (isSending || text.trim() === "") return;
    const earlier = unanswered.get(gameId);
    const message = earlier?.text === text.trim() ? earlier : { text: text.trim(), key: newKey() };
    unanswered.set(gameId, message);
    setSending(true);
    setFailure(undefined);
    const { data, error } = await client.mutation(SendChatMessage, { gameId, ...message }, { fetch: impatient });
    setSending(false);
    if (!data) return setFailure(error && messageOf(error));
    unanswered.delete(gameId);
    // The next message may have been begun meanwhile.
    const typed = drafts.get(gameId) ?? "";
    if (typed.startsWith(text)) type(typed.slice(text.length));
    onSent(data.sendChatMessage);
  }

  return { text, isSending, failure, type, send };
}
