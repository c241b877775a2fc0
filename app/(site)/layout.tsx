import { getMessages } from "next-intl/server";
import type { ReactNode } from "react";
import { bundleOf } from "../_i18n/bundles";
import { MoreMessages } from "../_i18n/more-messages";
import { Shell } from "../_shell/shell";

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <MoreMessages more={bundleOf(await getMessages(), "site")}>
      <Shell>{children}</Shell>
    </MoreMessages>
  );
}
