import { expect, test } from "vitest";
import { read, sourcesIn } from "./testing/sources";

/** Every line with Chinese in it but comments, in messages, cards, mail and the service worker alike. */
const LINES = sourcesIn("app", "server", "rules", "public").flatMap((path) =>
  read(path)
    .split("\n")
    .filter((line) => /\p{Script=Han}/u.test(line) && !/^\s*(\/[/*]|\*)/.test(line))
    .map((line) => ({ path, line })),
);

/** The characters of Big5, Taiwan's own encoding. */
function traditionalCharacters() {
  const codes = Array.from({ length: 0xf9dd - 0xa440 }, (_, at) => 0xa440 + at);
  const hanzi = codes.filter((code) => code < 0xc6a1 || code >= 0xc940);
  return new Set(new TextDecoder("big5").decode(Uint8Array.from(hanzi.flatMap((code) => [code >> 8, code & 255, 32]))));
}

const TRADITIONAL = traditionalCharacters();
/** Simplified forms that Big5 holds as rare characters in their own right. */
const LOOKALIKES = "么于与体机万优儿党厂听坏复宁怀惊扰挂据极构柜气洁洒离种网胜触赶适异确价仅伙";
const MAINLAND =
  /用戶|信息|默認|登錄|軟件|硬件|網絡|服務器|視頻|屏幕|鼠標|鏈接|加載|賬|郵箱|界面|菜單|打印|文件夾|激活|刷新|搜索|概率|幾率|質量|數據庫|短信|在線|反饋|卸載|兼容|缺省|字符|程序員|點擊|設置(?=頁|選項)|創建|添加|退出登/g;
const HALF_WIDTH = /\p{Script=Han}(?:[,;:?!()]|\.(?!\w))|(?<!\$\{[^}]*)[,;:?!()]\p{Script=Han}/gu;

const FAULTS = {
  "simplified characters": (line) =>
    line.match(/\p{Script=Han}/gu).filter((each) => !TRADITIONAL.has(each) || LOOKALIKES.includes(each)),
  "mainland terms": (line) => line.match(MAINLAND) ?? [],
  "half-width punctuation": (line) => line.match(HALF_WIDTH) ?? [],
};

test.each(Object.entries(FAULTS))("the Chinese has no %s", (_, faultsIn) => {
  expect(LINES.length).toBeGreaterThan(1000);
  expect(LINES.flatMap(({ path, line }) => faultsIn(line).map((fault) => `${path}: ${fault}`))).toEqual([]);
});

test.each([
  ["simplified characters", "這场遊戲与你", ["场", "与"]],
  ["mainland terms", "請先登錄", ["登錄"]],
  ["half-width punctuation", "好了,Ana!你呢.", ["了,", "!你", "呢."]],
])("%s would be noticed", (kind, line, found) => {
  expect(FAULTS[kind](line)).toEqual(found);
});
