const IN_ANY = [/undefined|null\b|NaN|\[object/, /^\s|\s$|\s\s/];
const FAULTS = {
  en: [
    ...IN_ANY,
    /[\u3000-\u9fff\uff00-\uffef]/,
    / [.,:;)]|[.,:;]{2}/,
    /\b(\w+),? \1\b/i,
    /\ba [aeio]|\ban [^aeiouh]/i,
    /\b(you|they) (is|has|gets|draws)\b/i,
  ],
  "zh-Hant": [
    ...IN_ANY,
    /[a-z]/,
    /[,;:?!()]/,
    / [，。：；、）]|[，。：；、（] /,
    /[，。：；、]{2}/,
    /\d[\u4e00-\u9fff]|[\u4e00-\u9fff]\d/,
  ],
};

/** The patterns of sloppy text that it matches. Names are masked, as their authors may write anything. */
export function faultsIn({ text, parts }, locale) {
  const masked = parts
    .map((part, at) => (part.card === null && part.seat === null ? part.text : locale === "en" ? `N${at}` : "名"))
    .join("");
  const faults = FAULTS[locale].filter((fault) => fault.test(masked)).map((fault) => `${fault} in: ${text}`);
  return text === "" ? ["empty"] : faults;
}
