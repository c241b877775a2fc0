import type { Lack } from "../../../guidance/missing";
import type { Reason } from "../../../guidance/unplayable";
import type { Names } from "../../names";
import { type Phrase, t } from "../../parts";
import { fact, whenever } from "../../zh-hant/conditions";
import { areaKinds, aTarget, quoted, typeName, who } from "../../zh-hant/terms";

const TIMES = {
  reset: "重置階段輪到你時",
  movement: "移動階段輪到你、還沒移動時",
  combat: "自己的戰鬥中、擲骰之前",
} as const;

export function reason(names: Names, why: Reason): Phrase {
  switch (why.is) {
    case "notYourTurn":
      return "還沒輪到你。";
    case "otherQuestion":
      return "請先做完目前的決定。";
    case "nullified":
      return "被無效化的角色在下回合前沒有能力。";
    case "exhausted":
      return "已橫置的角色在下回合前不能使用能力。";
    case "emptyHand":
      return "需要棄掉一張優勢卡，但你沒有手牌。";
    case "used":
      return "每回合限用一次，這回合已經用過了。";
    case "timing":
      return `只能在${TIMES[why.timing]}使用。`;
    case "otherMoment":
      return t`只有${whenever(names, why.answers)}才能使用。`;
    case "condition":
      return t`只有在你${fact(names, why.when)}時才能使用。`;
    case "target":
      return t`沒有合適的目標：需要${aTarget(why.target)}。`;
    case "payer":
      return t`需要橫置一名${typeName(why.skill)}系角色，但${why.hasSkill ? "你的都已橫置或被無效化" : "你的隊伍裡沒有"}。`;
  }
}

export function lack(names: Names, why: Lack): Phrase {
  switch (why.is) {
    case "apart":
      return "只能攻擊和你在同一個區域的對手。";
    case "sizes":
      return t`不能攻擊${who(names, why.seat)}：雙方隊伍的人數相差超過一名。`;
    case "drew":
      return t`你和${who(names, why.seat)}剛打成平手，這回合不能再戰。`;
    case "noMarket":
      return "要在有交易標誌的區域才能交易。";
    case "partnerAway":
      return t`${who(names, why.seat)}不在有交易標誌的區域。`;
    case "partnerLostTurn":
      return t`${who(names, why.seat)}失去了回合，這回合不能交易。`;
    case "nothingToTrade":
      return t`你和${who(names, why.seat)}之間沒有能交易的牌。`;
    case "sought":
      return "這回合已經有人探索過新區域了。";
    case "noAreasLeft":
      return "已經沒有新區域可以探索。";
    case "noMissionReward":
      return "這個區域沒有任務獎賞，不能在這裡嘗試任務。";
    case "noMissionDone":
      return t`要先完成自己的一個任務，才能嘗試${quoted(names, why.card)}。`;
    case "wrongArea":
      return t`${quoted(names, why.card)}要在${areaKinds(names, why.kinds)}才能嘗試。`;
    case "visited":
      return t`${quoted(names, why.card)}的每一步都要在不同的區域。`;
    case "price":
      return t`你的手牌不夠支付${quoted(names, why.card)}。`;
    case "partyFull":
      return "你的隊伍已滿，不能招募。";
    case "handFull":
      return "你的手牌已滿，不能抽牌。";
    case "noDraw":
      return "受場上卡牌的影響，你在這裡抽不到牌。";
    case "emptyOffer":
      return "提議至少要包含一張牌。";
    case "lastCharacter":
      return t`${who(names, why.seat)}必須至少留下一名角色。`;
    case "overParty":
      return t`${who(names, why.seat)}的隊伍會超過 ${why.limit} 名的上限，請用角色交換來平衡。`;
    case "overHand":
      return t`${who(names, why.seat)}的手牌會超過 ${why.limit} 張的上限，請用優勢卡交換來平衡。`;
  }
}
