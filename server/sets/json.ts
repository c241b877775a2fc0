import { type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { FileFault } from "./text-file";

/** Several times what any card needs, and little enough for everything that walks a card's effects. */
const MOST_DEPTH = 32;

const SYNTAX_ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol:
    'names and text go in straight double quotes ("), and the only punctuation between them is , : [ ] { }',
  PropertyNameExpected: "a field's name in double quotes should come here. Is there a comma too many before it?",
  ValueExpected: "a value should come here. Is there a comma too many before it?",
  ColonExpected: "a colon is missing after a field's name",
  CommaExpected: "a comma is missing here, or at the end of the line before",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "the set has already ended. Is there a } too many before this?",
  InvalidCommentToken: "JSON has no comments, so remove this one",
  UnexpectedEndOfString: 'a closing " is missing',
  InvalidEscapeCharacter: "write a backslash in text as \\\\",
  InvalidCharacter: "text cannot hold a tab or another control character",
};

/** Refuses what `JSON.parse` would, but by line, and also what it would let pass: a doubled key loses a value. */
function checkSyntax(text: string): void {
  const open: Map<string, number>[] = [];
  const enter = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Map()) > MOST_DEPTH) throw new FileFault(`brackets are nested over ${MOST_DEPTH} deep`, line + 1);
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line) {
        const first = open.at(-1)?.get(key);
        if (first) {
          const name = JSON.stringify(key.slice(0, 60));
          throw new FileFault(`the field ${name} was already given on line ${first}. Keep one of them`, line + 1);
        }
        open.at(-1)?.set(key, line + 1);
      },
      onLiteralValue(value, _offset, _length, line) {
        // Postgres cannot store some of these, and a terminal would obey others.
        if (typeof value === "string" && /[\p{Cc}\p{Cs}]/u.test(value.replace(/[\r\n\t]/g, ""))) {
          throw new FileFault("this text holds a control character or half of a character. Remove it", line + 1);
        }
      },
      onError(code, offset, length, line, column) {
        const fault = printParseErrorCode(code);
        const stray = JSON.stringify(text.slice(offset, offset + Math.min(length, 20)));
        const found = fault === "InvalidSymbol" ? `${stray} cannot stand here: ` : "";
        const advice = found + (SYNTAX_ADVICE[fault] ?? "this value is not written properly");
        throw new FileFault(`not valid JSON at column ${column + 1}: ${advice}`, line + 1);
      },
    },
    { disallowComments: true },
  );
}

/** The value, and a tree that knows where each part of it was written. */
export function parseJson(text: string): { value: unknown; tree: Node | undefined } {
  checkSyntax(text);
  return { value: JSON.parse(text), tree: parseTree(text) };
}
