import type { ReactElement } from "react";

interface PageTabsProps<Page> {
  pages: readonly Page[];
  page: Page;
  labelOf: (page: Page) => string;
  onPage: (page: Page) => void;
  className?: string;
}

export function PageTabs<Page extends string>(props: PageTabsProps<Page>): ReactElement {
  const { pages, page, labelOf, onPage, className = "" } = props;
  return (
    <div className={`flex shrink-0 gap-2 border-line border-b ${className}`}>
      {pages.map((each) => (
        <button
          key={each}
          type="button"
          aria-current={each === page}
          className={`-mb-px h-11 min-w-11 border-b-2 px-2 text-sm ${
            each === page ? "border-text font-semibold" : "border-transparent text-muted hover:text-text"
          }`}
          onClick={() => onPage(each)}
        >
          {labelOf(each)}
        </button>
      ))}
    </div>
  );
}
