import { Refusal } from "../refusal";
import { MESSAGE_MAX } from "./limits";

// Control characters but for a line break or a tab, and lone surrogates. Postgres can store neither those nor a NUL.
const BROKEN = /[^\P{Cc}\n\t]|\p{Cs}/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{Cc}\u2800]/u;

/** Marks of direction stay, as pasted text is full of them. A page shows each message in isolation. */
export function checkMessage(given: string): string {
  const text = given.replace(/\r\n?/g, "\n").trim();
  if (BROKEN.test(text)) throw new Refusal("hiddenCharacters", "text");
  if (!VISIBLE.test(text) || [...text].length > MESSAGE_MAX) throw new Refusal("messageLength", "text");
  return text;
}
