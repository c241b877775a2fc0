import type { Trigger } from "../../cards/schema/action";
import type { Condition } from "../../cards/schema/modifier";
import type { Names } from "../names";
import { join, type Phrase, t } from "../parts";
import { shareRoll } from "../shapes";
import { areaKinds, or, SPEED_CHECK, TRAP, typeName } from "./terms";

function creatures(names: Names, kinds: readonly string[] | undefined): Phrase {
  return or(kinds?.map((kind) => names.creatureKind(kind).one) ?? ["生物"]);
}

const ROLES = { attacker: "攻擊對手", defender: "抵禦對手攻擊" } as const;

/** It fits both "若你…" and "…時". */
export function fact(names: Names, condition: Condition): Phrase {
  switch (condition.is) {
    case "inArea":
      return t`位於${areaKinds(names, condition.kinds)}`;
    case "fightingCreature":
      return t`與${creatures(names, condition.kinds)}戰鬥`;
    case "fightingParty":
      return condition.as ? ROLES[condition.as] : "與對手戰鬥";
    case "attempting":
      return "嘗試任務";
    case "skilled":
      return t`擁有${typeName(condition.skill)}系角色`;
    case "partyAtMost":
      return condition.size === 1 ? "只有 1 名角色" : `擁有的角色不超過 ${condition.size} 名`;
    case "handAtMost":
      return condition.size === 0 ? "沒有手牌" : `手牌不超過 ${condition.size} 張`;
    case "behind":
      return "完成的任務數落後";
  }
}

/** After a subject, something under way takes 正在. */
export function factNow(names: Names, condition: Condition): Phrase {
  const underWay = ["fightingCreature", "fightingParty", "attempting"].includes(condition.is);
  return t`${underWay ? "正在" : ""}${fact(names, condition)}`;
}

const WHO = { yours: "你", rival: "對手", any: "任一隊伍" } as const;
const ROLLS = { fight: "戰鬥", check: SPEED_CHECK, exploration: "探索" } as const;

function happening(names: Names, trigger: Trigger, [before, after]: (Trigger | undefined)[]): Phrase {
  switch (trigger.on) {
    case "play":
      return trigger.types ? t`打出${or(trigger.types.map(typeName))}系的優勢卡` : "打出優勢卡或使用能力";
    case "trap":
      return t`觸發${TRAP}`;
    case "encounter":
      if (trigger.of === "event") return "遭遇事件";
      return trigger.of || trigger.kinds ? t`遭遇${creatures(names, trigger.kinds)}` : "遭遇生物或事件";
    case "attack":
      return "受到攻擊";
    case "attempt":
      return "嘗試任務";
    case "roll":
      if (!trigger.of) return "擲骰";
      return t`${shareRoll(before, trigger) ? "" : "為"}${ROLLS[trigger.of]}${shareRoll(trigger, after) ? "" : "擲骰"}`;
    case "death":
      return "有角色即將死亡";
  }
}

export function whenever(names: Names, triggers: readonly Trigger[]): Phrase {
  const clauses = triggers.map((trigger, at) =>
    join([
      trigger.whose === triggers[at - 1]?.whose ? "" : WHO[trigger.whose],
      happening(names, trigger, [triggers[at - 1], triggers[at + 1]]),
    ]),
  );
  return triggers.every(({ on }) => on === "roll") ? t`在${or(clauses)}後` : t`當${or(clauses)}時`;
}
