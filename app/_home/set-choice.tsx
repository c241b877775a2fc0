import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { graphql, type ResultOf } from "../_api/graphql";

export const CardSetsQuery = graphql(`
  query CardSets {
    cardSets {
      offered { id name file maxPlayers }
      refused { file problems }
    }
  }
`);

type Shelf = ResultOf<typeof CardSetsQuery>["cardSets"];
export type OfferedSet = Shelf["offered"][number];

interface SetChoiceProps {
  sets: OfferedSet[];
  value: OfferedSet | undefined;
  onChange: (set: OfferedSet) => void;
}

export function SetChoice({ sets, value, onChange }: SetChoiceProps): ReactNode {
  const t = useTranslations("newGame.sets");
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{t("legend")}</legend>
      <div className="grid grid-cols-1 gap-1 rounded-xl border bg-page p-1">
        {sets.map((set) => (
          <label
            key={set.id}
            className="flex cursor-pointer items-center gap-3 rounded-lg px-3 py-1.5 has-checked:bg-raised"
          >
            <input
              type="radio"
              name={group}
              checked={set.id === value?.id}
              onChange={() => onChange(set)}
              className="size-4 shrink-0 accent-brand"
            />
            <span className="grid min-w-0 wrap-anywhere">
              <bdi className="font-semibold">{set.name}</bdi>
              <span className="text-xs text-muted">
                {t("about", { file: set.file ?? t("shipped"), count: set.maxPlayers })}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function RefusedSet({ file, problems }: Shelf["refused"][number]): ReactNode {
  const t = useTranslations("newGame.sets");
  return (
    <details className="rounded-xl border border-danger/50 bg-danger/10 text-sm wrap-anywhere">
      <summary className="cursor-pointer p-3 text-danger">{t("refused", { file })}</summary>
      <div className="grid grid-cols-1 gap-2 px-3 pb-3">
        <p className="text-muted">{t("mend")}</p>
        <ul className="grid list-disc grid-cols-1 gap-1 pl-4">
          {[...new Set(problems)].map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      </div>
    </details>
  );
}
