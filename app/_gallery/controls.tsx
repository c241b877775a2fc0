import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import type { Card } from "../_table/types";
import { choicesOf, FACETS, type Filter, KINDS } from "./filter";
import { SearchBox } from "./search-box";

function useValueNames(): Record<string, string> {
  const t = useTranslations("table.card");
  return Object.fromEntries([
    ...(["PLOT", "MAGIC", "TRICKERY", "KI"] as const).map((type) => [type.toLowerCase(), t(`type.${type}`)]),
    ...(["RESET", "MOVEMENT", "COMBAT", "INTERRUPTION"] as const).map((at) => [at.toLowerCase(), t(`timing.${at}`)]),
    ...(["TRAP", "ORGANIZATION", "FACTION"] as const).map((form) => [form.toLowerCase(), t(`form.${form}`)]),
    ...(["creature", "event", "trade"] as const).map((word) => [word, t(word)]),
    ...(["recruit", "mission", "special"] as const).map((reward) => [reward, t(`reward.${reward}`)]),
    ...[1, 2, 3].map((level) => [level, t("level", { level })]),
  ]);
}

interface ControlsProps {
  cards: Card[];
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

export function Controls({ cards, filter, onFilter }: ControlsProps): ReactElement {
  const t = useTranslations();
  const names = useValueNames();
  const kinds = KINDS.filter((kind) => cards.some((card) => card.kind === kind));
  const facets = FACETS.map((facet) => ({ facet, choices: choicesOf(cards, filter.kind, facet) })).filter(
    ({ choices }) => choices.length > 0,
  );
  return (
    <search className="grid grid-cols-1 gap-2.5">
      <SearchBox value={filter.q ?? ""} onSearch={(q) => onFilter({ ...filter, q })} />
      <fieldset className="flex flex-wrap gap-1.5">
        <legend className="sr-only">{t("gallery.kind")}</legend>
        {[undefined, ...kinds].map((kind) => (
          <label
            key={kind ?? ""}
            className="relative grid h-11 min-w-11 place-items-center rounded-full border bg-panel px-3.5 font-semibold text-sm hover:border-edge has-checked:bg-text has-checked:text-page"
          >
            <input
              type="radio"
              name="kind"
              checked={filter.kind === kind?.toLowerCase()}
              onChange={() => onFilter({ q: filter.q, kind: kind?.toLowerCase() })}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-full"
            />
            {kind ? t(`table.card.kind.${kind}`) : t("gallery.all")}
          </label>
        ))}
      </fieldset>
      {facets.length > 0 && (
        <div className="grid grid-cols-2 gap-1.5 sm:flex">
          {facets.map(({ facet, choices }) => (
            <select
              key={facet}
              aria-label={t(`gallery.facet.${facet}`)}
              value={filter[facet] ?? ""}
              onChange={({ target }) => onFilter({ ...filter, [facet]: target.value })}
              className="h-11 rounded-xl border border-edge bg-panel px-3 sm:w-48"
            >
              <option value="">{t("gallery.any", { facet: t(`gallery.facet.${facet}`) })}</option>
              {choices.map((choice) => (
                <option key={choice} value={choice}>
                  {names[choice]}
                </option>
              ))}
            </select>
          ))}
        </div>
      )}
    </search>
  );
}
