import type { Lack } from "../../forecast/quests";
import { keyword, type Phrase, series, t } from "../parts";
import type { Chance, GoalWords } from "./words";

function now(chance: Chance | null): Phrase {
  if (!chance) return "";
  return t`，目前 ${chance.now}${chance.help ? t`（用${chance.help.card}可達 ${chance.help.chance}）` : ""}`;
}

function remedy({ of, amount, canRecruit }: Lack): Phrase {
  if (of === "advantages") return `還要再抽 ${amount} 張優勢卡`;
  const short = `${of === "combat" ? "戰鬥力" : "速度"}還差 ${amount}`;
  return t`${short}，先${canRecruit ? keyword("recruit", "招募") : t`${keyword("rest", "休息")}或抽牌`}`;
}

export const chinese: GoalWords = {
  start: "先完成一個任務，再嘗試最終任務",
  reveal: "公開最終任務，搶先完成它",
  watch: t`你已無法嘗試${keyword("crisis", "危機")}，靜待結果`,
  step: (mission, step, steps) => (steps === 1 ? mission : t`${mission}的第 ${step} 步`),
  attempt: (mission, area, chance) => t`${area ? t`在${area}` : ""}嘗試${mission}${now(chance)}`,
  seek: (mission, kinds) => t`${mission}，先${keyword("seek", "探索新區域")}，找${series(kinds, "、", "或")}`,
  prepare: (mission, lack) => t`${mission}，${remedy(lack)}`,
  crisis: (mission, chance) => t`在${keyword("crisis", "危機")}中嘗試${mission}${now(chance)}`,
};
