import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { Figure } from "./figure";

const SEEN_BY = {
  party: "all",
  handSize: "all",
  tried: "all",
  hand: "you",
  untried: "you",
  trap: "you",
  hidden: "nobody",
} as const;

function Sees({ isSeen }: { isSeen: boolean }): ReactElement {
  const t = useTranslations("rulebook.figures.secrets");
  return (
    <td className={`whitespace-nowrap ${isSeen ? "font-semibold text-good" : "text-muted"}`}>
      <Icon name={isSeen ? "semi-closed-eye" : "sight-disabled"} /> {t(isSeen ? "seen" : "unseen")}
    </td>
  );
}

export function WhoSees(): ReactElement {
  const t = useTranslations("rulebook.figures.secrets");
  return (
    <Figure title={t("title")}>
      <table className="rule-table">
        <thead>
          <tr>
            <th scope="col" className="text-left">
              {t("what")}
            </th>
            <th scope="col">{t("you")}</th>
            <th scope="col">{t("rivals")}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(SEEN_BY) as (keyof typeof SEEN_BY)[]).map((thing) => (
            <tr key={thing}>
              <th scope="row" className="text-left font-normal">
                {t(thing)}
              </th>
              <Sees isSeen={SEEN_BY[thing] !== "nobody"} />
              <Sees isSeen={SEEN_BY[thing] === "all"} />
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}
