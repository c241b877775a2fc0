import type { ReactNode } from "react";
import { Art } from "../_ui/art";

/** The frame of the pages that lead back into an account, which matches the sign-in page's. */
export function ResetCard({ icon, title, children }: { icon: string; title: string; children: ReactNode }): ReactNode {
  return (
    <div className="panel mx-auto grid max-w-md overflow-hidden md:max-w-3xl md:grid-cols-[2fr_3fr]">
      <Art icon={icon} hue={268} className="max-md:h-20" />
      <div className="grid min-w-0 grid-cols-1 gap-4 p-5 sm:p-8">
        <h1 className="font-display text-2xl font-bold">{title}</h1>
        {children}
      </div>
    </div>
  );
}
