import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Art, type Scene } from "./art";
import { buttonClass } from "./button";

interface NoticeProps extends Scene {
  title: string;
  text: string;
  /** "h2" when the page already has its heading, under which it then takes the whole width. */
  heading?: "h1" | "h2";
  /** The way on from here. The default leads home. */
  children?: ReactNode;
}

/** A card that stands in for a page or a list: an invitation, nothing yet, a dead end. */
export function Notice({ icon, hue, title, text, heading: Heading = "h1", children }: NoticeProps): ReactNode {
  const t = useTranslations("common");
  return (
    <section
      className={`panel mx-auto grid w-full grid-cols-1 overflow-hidden text-center ${Heading === "h1" ? "max-w-md" : "sm:grid-cols-2"}`}
    >
      <Art
        icon={icon}
        hue={hue}
        className={Heading === "h1" ? "h-36" : "min-h-36 sm:min-h-72 *:max-h-52 max-sm:h-36"}
      />
      <div className="grid grid-cols-1 content-center gap-3 p-5 sm:p-6">
        <Heading className="font-display text-xl font-bold text-balance wrap-anywhere">{title}</Heading>
        <p className="mb-2 text-pretty text-muted wrap-anywhere">{text}</p>
        {children ?? (
          <Link href="/" className={buttonClass()}>
            {t("goHome")}
          </Link>
        )}
      </div>
    </section>
  );
}
