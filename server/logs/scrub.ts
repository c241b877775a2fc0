import { DrizzleQueryError } from "drizzle-orm";

const HIDDEN = "[hidden]";
const MOST_CHARACTERS = 1000;
const MOST_CAUSES = 4;

/** What libraries and other servers quote in their messages, and what is kept of each. */
const SECRETS: [RegExp, string][] = [
  // Drizzle's list of a query's parameters, in the message of an error that wraps its own.
  [/\bparams: .*/s, `params: ${HIDDEN}`],
  // Postgres quotes a value that it cannot take, and V8 a piece of JSON that it cannot parse.
  [/(invalid input [^:]*:|malformed \w+ literal:) .*/s, `$1 ${HIDDEN}`],
  [/\bvalue ".*" is out of range/s, `value ${HIDDEN} is out of range`],
  [/(Unexpected token |").* is not valid JSON/s, `${HIDDEN} is not valid JSON`],
  [/\b(?!file:)([a-z][a-z\d+]{1,15}:\/\/)[^\s"'<>]+/gi, `$1${HIDDEN}`],
  [/\/(join|watch|continue|reset-password|mail)\/[^\s"'<>]+/g, `/$1/${HIDDEN}`],
  [/\b(bearer|cookie:|session-token=) ?\S+/gi, `$1 ${HIDDEN}`],
  [/[^\s"'<>(),;:/]+@[^\s"'<>(),;:/]+/g, HIDDEN],
  // Codes, tokens, seeds and hashes. A game's id has dashes, and so stays.
  [/[\da-f]{24,}|(?=[\w-]*[A-Z])(?=[\w-]*\d)[\w-]{32,}/g, HIDDEN],
];

/** For text that we did not write. */
export function scrub(text: string): string {
  // Cut between words: half a secret would not be known for one.
  const start = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS).replace(/\S{1,300}$/, "")}…` : text;
  return SECRETS.reduce((kept, [secret, instead]) => kept.replace(secret, instead), start);
}

/** An error's other fields are left out, since they hold requests, rows and addresses. */
export function describeError(error: unknown, depth = 0): object {
  // Its message quotes the parameters, which may be a password hash or a whole game with its seed.
  if (error instanceof DrizzleQueryError) return { query: error.query, ...describeError(error.cause, depth) };
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  const { name, message, code }: NodeJS.ErrnoException = error;
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  const frames = (error.stack ?? "").replace(message, "").match(/^ {4}at .*/gm);
  return {
    type: name,
    message: scrub(message),
    code: typeof code === "string" ? scrub(code) : undefined,
    stack: frames?.join("\n"),
    cause: cause instanceof Error && depth < MOST_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}
