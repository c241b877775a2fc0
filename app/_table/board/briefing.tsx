import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TableCard } from "../cards/table-card";
import { missionsOf } from "../choice/slots";
import type { Party } from "../types";

/** Fills the middle of the table at set-up, before there are areas, with what the first choices should serve. */
export function Briefing({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table.briefing");
  return (
    <section className="briefing">
      <div className="col-span-full">
        <h2 className="font-bold font-display text-lg">{t("title")}</h2>
        <p className="text-[13px] text-muted">{t("text")}</p>
      </div>
      {missionsOf(party).map((id) => (
        <TableCard key={id} id={id} size="wide" />
      ))}
    </section>
  );
}
