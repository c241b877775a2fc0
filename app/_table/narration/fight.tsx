import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useScene } from "../scene";
import type { Fight } from "../types";
import { fighterName, Sum, Verdict, Who } from "./duel";
import { useTelling } from "./telling";
import { type Decided, readFight } from "./verdict";

/** Both sides of a fight, their sums, and how it stands. */
export function Duel({ fight }: { fight: Fight | Decided }): ReactElement {
  const t = useTranslations("table.fight");
  const scene = useScene();
  const { ahead, by, headline, note, tone } = readFight(fight, scene.mine?.seat ?? null);
  const name = ahead ? fighterName(scene, fight[ahead]) : "";
  const [attacker, defender] = (["attacker", "defender"] as const).map((side) => (
    <div
      key={side}
      className="duel-side"
      data-standing={side === ahead ? "ahead" : tone && ahead ? "beaten" : "behind"}
    >
      <Who {...fight[side]} />
      <Sum stat="combat" value={fight[side].combat} die={fight[side].die} />
    </div>
  ));
  return (
    <section aria-label={t("label")} className="duel">
      {attacker}
      <span className="duel-versus">{t("versus")}</span>
      {defender}
      <Verdict
        key={`${fight.attacker.die} ${fight.defender.die}`}
        headline={t(headline, { name, by })}
        tone={tone}
        isRolled={fight.attacker.die !== null}
      >
        {t(note, { by, name: fighterName(scene, ahead === "attacker" ? fight.defender : fight.attacker) })}
      </Verdict>
    </section>
  );
}

/** The fight on the table. Once it is decided it keeps the sums that decided it, which a death would change. */
export function FightPanel({ fight }: { fight: Fight }): ReactElement {
  return <Duel fight={useTelling().decision?.fight ?? fight} />;
}
