import type { ComponentProps, ReactElement } from "react";

/** Words in a sentence that open a dialog. A real button cannot break across lines, and strands the marks beside it. */
export function InlineButton(props: ComponentProps<"span">): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: see above
    <span
      role="button"
      tabIndex={0}
      aria-haspopup="dialog"
      data-inline
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.currentTarget.click();
      }}
      {...props}
    />
  );
}
