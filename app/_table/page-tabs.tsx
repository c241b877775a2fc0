import type { ComponentProps, KeyboardEvent, ReactElement } from "react";

/** What makes a button one of a list of tabs. The Tab key stops at the open one, and the arrow keys open the others. */
export function tabProps<Page>(
  pages: readonly Page[],
  page: Page,
  open: Page,
  onPage: (page: Page) => void,
): ComponentProps<"button"> {
  const at = pages.indexOf(page);
  const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % pages.length, Home: 0, End: -1 };
  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    const to = moves[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const tab = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])].at(to);
    tab?.focus();
    tab?.click();
  }
  const isOpen = page === open;
  return { role: "tab", "aria-selected": isOpen, tabIndex: isOpen ? 0 : -1, onKeyDown, onClick: () => onPage(page) };
}

interface PageTabsProps<Page> {
  pages: readonly Page[];
  page: Page;
  labelOf: (page: Page) => string;
  onPage: (page: Page) => void;
  /** The id of the element that shows the open page. */
  panelId?: string;
  className?: string;
}

export function PageTabs<Page extends string>(props: PageTabsProps<Page>): ReactElement {
  const { pages, page, labelOf, onPage, panelId, className = "" } = props;
  return (
    <div role="tablist" className={`flex shrink-0 gap-2 border-line border-b ${className}`}>
      {pages.map((each) => (
        <button
          key={each}
          type="button"
          aria-controls={panelId}
          className="-mb-px h-11 min-w-11 border-transparent border-b-2 px-2 text-muted text-sm -outline-offset-2 hover:text-text aria-selected:border-text aria-selected:font-semibold aria-selected:text-text"
          {...tabProps(pages, each, page, onPage)}
        >
          {labelOf(each)}
        </button>
      ))}
    </div>
  );
}
