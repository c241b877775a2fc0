import type { ComponentProps, ReactElement } from "react";

/** Wraps a thing on the table. Its button has only a name, so this tells its state as the focus comes in. */
export function Labelled({ label, ...props }: ComponentProps<"div"> & { label: string }): ReactElement {
  // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
  return <div role="group" aria-label={label} {...props} />;
}
