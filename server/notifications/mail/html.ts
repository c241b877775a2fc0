/** Markup that is safe to put in a page as it stands. Only `html` makes it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

type Content = string | Markup | null | undefined | false | readonly Content[];

/** A template in which every string is text, in an element or a quoted attribute alike. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}

function sourceOf(content: Content): string {
  if (!content) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content !== "string") return content.map(sourceOf).join("");
  return content.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
