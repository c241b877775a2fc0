import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { PageTitle } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { Contents } from "./contents";
import { figuresFor } from "./figures";
import { Minute } from "./minute";
import { Online } from "./online";
import { CHAPTERS, type Section } from "./outline";
import { Marked, Rule } from "./rule";
import type { Samples } from "./samples";
import "./rulebook.css";

function Legend(): ReactElement {
  const t = useTranslations("rulebook.marks");
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="font-bold">{t("title")}</h2>
      <p className="-mt-1">{t("plain")}</p>
      {(["ruling", "finer", "departure"] as const).map((mark) => (
        <Marked key={mark} mark={mark}>
          {t(`${mark}.text`)}
        </Marked>
      ))}
    </section>
  );
}

function TopicSection({ topic, icon, rules, samples }: Section & { samples: Samples }): ReactElement {
  const t = useTranslations("rulebook");
  const figures = figuresFor(samples);
  return (
    <section id={topic} className="grid grid-cols-1 gap-6">
      <div className="-mb-2 flex items-center gap-3">
        <span className="grid size-10 shrink-0 place-items-center rounded-full bg-brand text-page">
          <Icon name={icon} className="size-6" />
        </span>
        <h3 className="grow font-bold font-display text-xl">{t(`topics.${topic}`)}</h3>
        <a href="#contents" className="flex min-h-11 shrink-0 items-center gap-1 pl-2 text-muted text-xs lg:hidden">
          <span aria-hidden>↑</span> {t("contents")}
        </a>
      </div>
      {rules.map((rule) => (
        <div key={rule} className="grid grid-cols-1 gap-4">
          <Rule rule={rule} />
          {figures[rule]}
        </div>
      ))}
    </section>
  );
}

export function Rulebook({ samples }: { samples: Samples }): ReactElement {
  const t = useTranslations("rulebook");
  return (
    <div className="rulebook">
      <div className="grid grid-cols-1 gap-3">
        <PageTitle title={t("title")} />
        <p className="mb-2 text-muted">{t("lead")}</p>
        <Minute />
      </div>
      <Contents />
      <Legend />
      {CHAPTERS.map(({ chapter, sections }) => (
        <section key={chapter} className="grid grid-cols-1 gap-10">
          <h2 className="rulebook-chapter -mb-4">{t(`chapters.${chapter}`)}</h2>
          {sections.map((section) => (
            <TopicSection key={section.topic} {...section} samples={samples} />
          ))}
        </section>
      ))}
      <Online />
    </div>
  );
}
