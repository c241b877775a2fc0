import { type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { type Advice, FileFault } from "./text-file";

/** Several times what any card needs, and little enough for everything that walks a card's effects. */
export const MOST_DEPTH = 32;

const SYNTAX_ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, Advice>> = {
  InvalidSymbol: [
    'names and text go in straight double quotes ("), and the only punctuation between them is , : [ ] { }',
    '名稱和文字要用半形雙引號（"）括住，引號之外只能用半形的 , : [ ] { }',
  ],
  PropertyNameExpected: [
    "a field's name in double quotes should come here. Is there a comma too many before it?",
    "這裡應該是用雙引號括住的欄位名稱。前面是不是多了一個逗號？",
  ],
  ValueExpected: [
    "a value should come here. Is there a comma too many before it?",
    "這裡應該是一個值。前面是不是多了一個逗號？",
  ],
  ColonExpected: ["a colon is missing after a field's name", "欄位名稱後面少了冒號"],
  CommaExpected: ["a comma is missing here, or at the end of the line before", "這裡或上一行的結尾少了逗號"],
  CloseBraceExpected: ["a closing } is missing", "少了結尾的 }"],
  CloseBracketExpected: ["a closing ] is missing", "少了結尾的 ]"],
  EndOfFileExpected: [
    "the set has already ended. Is there a } too many before this?",
    "內容在這之前就結束了。前面是不是多了一個 }？",
  ],
  InvalidCommentToken: ["JSON has no comments, so remove this one", "JSON 不能有註解，請把它刪掉"],
  UnexpectedEndOfString: ['a closing " is missing', '少了結尾的 "'],
  InvalidEscapeCharacter: ["write a backslash in text as \\\\", "文字裡的反斜線要寫成 \\\\"],
  InvalidCharacter: ["text cannot hold a tab or another control character", "文字裡不能有定位字元或其他控制字元"],
};

/** Refuses what `JSON.parse` would, but by line, and also what it would let pass: a doubled key loses a value. */
function checkSyntax(text: string): void {
  const open: Map<string, number>[] = [];
  const enter = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Map()) > MOST_DEPTH)
      throw new FileFault([`brackets are nested over ${MOST_DEPTH} deep`, `括號超過了 ${MOST_DEPTH} 層`], line + 1);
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
          throw new FileFault(
            [
              `the field ${name} was already given on line ${first}. Keep one of them`,
              `第 ${first} 行已經有欄位 ${name}，請只留一個`,
            ],
            line + 1,
          );
        }
        open.at(-1)?.set(key, line + 1);
      },
      onLiteralValue(value, _offset, _length, line) {
        // Postgres cannot store some of these, and a terminal would obey others.
        if (typeof value === "string" && /[\p{Cc}\p{Cs}]/u.test(value.replace(/[\r\n\t]/g, ""))) {
          throw new FileFault(
            [
              "this text holds a control character or half of a character. Remove it",
              "這段文字含有控制字元或不完整的字元，請把它刪掉",
            ],
            line + 1,
          );
        }
      },
      onError(code, offset, length, line, column) {
        const fault = printParseErrorCode(code);
        const stray = JSON.stringify(text.slice(offset, offset + Math.min(length, 20)));
        const found = fault === "InvalidSymbol" ? [`${stray} cannot stand here: `, `這裡不能放 ${stray}：`] : ["", ""];
        const [en, zh] = SYNTAX_ADVICE[fault] ?? ["this value is not written properly", "這個值的寫法不正確"];
        const at = column + 1;
        const advice: Advice = [
          `not valid JSON at column ${at}: ${found[0]}${en}`,
          `第 ${at} 個字不符合 JSON 格式：${found[1]}${zh}`,
        ];
        throw new FileFault(advice, line + 1);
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
