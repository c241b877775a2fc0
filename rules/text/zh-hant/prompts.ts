import type { Fate } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import type { Asked, Moment, Offer } from "../../engine/prompt";
import { DEADLY_MARGIN } from "../../odds";
import { isEmptyOffer, isTrap } from "../facts";
import type { Wording } from "../guidance/words";
import type { Names } from "../names";
import { die, join, keyword, type Phrase, t } from "../parts";
import { targetOf } from "../scene";
import { advantages, and, aTarget, CRISIS, FATES, LEGEND, quoted, SPEED_CHECK, TRAP, who } from "./terms";

/** Cards by name, then those that are only counted. */
export function goods(names: Names, cards: readonly CardId[], unnamed = 0): Phrase {
  const named = join(
    cards.map((card) => quoted(names, card)),
    "、",
  );
  return join([named, unnamed > 0 ? advantages(unnamed) : ""], "和");
}

/** What one side of a trade gives and gets. Either may be nothing. */
export function exchange(given: Phrase, taken: Phrase): Phrase {
  if (given.length === 0) return t`無償取得${taken}`;
  return taken.length === 0 ? t`無償送出${given}` : t`以${given}換取${taken}`;
}

export function offerTerms(names: Names, offer: Offer): Phrase {
  const given = goods(names, [...offer.givenCharacters, ...offer.givenAdvantages]);
  return exchange(given, goods(names, offer.askedCharacters, offer.askedAdvantages));
}

const ROLLS = { fight: "在戰鬥中", check: t`在${SPEED_CHECK}中`, exploration: "探索時", card: "為卡牌效果" } as const;

function momentText(names: Names, moment: Moment): Phrase {
  const player = who(names, moment.seat);
  switch (moment.on) {
    case "play":
      return moment.ability
        ? t`${player}正要使用${quoted(names, moment.card)}的能力`
        : t`${player}打出了${quoted(names, moment.card)}`;
    case "trap":
      return t`${and(moment.victims.map((seat) => who(names, seat)))}觸發了${player}的${TRAP}${quoted(names, moment.card)}`;
    case "encounter":
      return t`${player}即將面對${quoted(names, moment.card)}`;
    case "attempt":
      return t`${player}正要嘗試${quoted(names, moment.card)}`;
    case "death":
      return t`${player}的${quoted(names, moment.card)}即將死亡`;
    case "attack":
      return t`${player}正要攻擊${who(names, moment.defender)}`;
    case "roll": {
      const [own = "", other] = moment.dice.map(die);
      const opponent = moment.defender === null ? "生物" : who(names, moment.defender);
      return t`${player}${ROLLS[moment.of]}擲出 ${own}${other ? t`，${opponent}擲出 ${other}` : ""}`;
    }
  }
}

const CONSEQUENCES: Record<Fate, string> = {
  exhaust: "該角色在下回合前不能使用能力或支付費用。",
  ready: "該角色將可再次行動。",
  nullify: "該角色在下回合前不提供任何數值與能力。",
  kill: "該角色將離開隊伍。",
};

function targetText(names: Names, card: CardId): Wording {
  if (isTrap(names, card)) {
    return [t`要把${quoted(names, card)}設置在哪裡？`, t`移動階段結束時，${TRAP}會影響該處所有隊伍，包括你自己。`];
  }
  const target = targetOf(names, card);
  return [t`為${quoted(names, card)}選擇${target ? aTarget(target) : "目標"}。`, "確認之前不會付出任何代價。"];
}

export const REVEALING = t`最先完成的人獲勝，${CRISIS}也會開始倒數。`;

export function wording(names: Names, question: Asked): Wording {
  switch (question.kind) {
    case "keepCharacter":
      return ["要讓誰當隊伍的起始成員？", "留下一名角色，另一名會洗回牌庫。"];
    case "giveUpAdvantage":
      return ["要放棄哪一張優勢卡？", "其餘就是你的起始手牌。"];
    case "reset":
      return ["為新的回合做準備。", "你可以打出重置卡，或棄掉不要的牌。"];
    case "movement":
      return ["隊伍要去哪裡？", t`移動到一個區域去探索，或${keyword("rest", "休息")}讓下回合更強。`];
    case "interaction":
      return ["要攻擊或交易嗎？", "你可以攻擊同區域的對手；若雙方都在可交易的區域，也可以交易。"];
    case "explore":
      return ["擲骰探索所在的區域。", "撐過遭遇就能獲得獎賞。"];
    case "reward":
      return ["請選擇一項獎賞。", "你順利完成了探索。"];
    case "fight":
      return ["擲骰前要出牌嗎？", "戰鬥時雙方各擲一顆骰子加上戰鬥力，總和高的獲勝。"];
    case "hire":
      return ["要僱用角色嗎？", "你的角色最少，可以僱用一名對手剛棄掉的角色。"];
    case "takeAdvantage":
      return ["要拿取優勢卡嗎？", "你的手牌最少，可以拿一張對手剛棄掉的牌。"];
    case "discardArea":
      return ["要棄掉哪個區域？", t`你發現了${quoted(names, question.area)}，但場上的區域已滿。`];
    case "saveArea":
      return [
        t`要棄掉${advantages(1)}來保住${quoted(names, question.area)}嗎？`,
        t`${who(names, question.seeker)}想棄掉${quoted(names, question.area)}，好放入新區域。`,
      ];
    case "reveal":
      return ["任務完成！要公開最終任務嗎？", REVEALING];
    case "steal":
      return [t`要隨機奪取${advantages(1)}嗎？`, t`你擊敗了${who(names, question.loser)}，可以從對方手中抽走一張。`];
    case "moment":
      return [t`${momentText(names, question.moment)}。`, t`要以${keyword("interruption", "中斷")}回應嗎？`];
    case "pickCharacter":
      if (question.card === null) return ["要犧牲哪一名角色？", `你以 ${DEADLY_MARGIN} 點以上的差距落敗。`];
      return [
        t`${quoted(names, question.card)}：選擇你的一名角色${FATES[question.fate]}。`,
        CONSEQUENCES[question.fate],
      ];
    case "discard":
      return [t`選擇${advantages(question.count)}棄掉。`, t`這是${quoted(names, question.card)}的要求。`];
    case "branch":
      return ["要哪一項效果？", t`${quoted(names, question.card)}讓你從中選一項。`];
    case "destination":
      return ["隊伍要去哪裡？", t`${quoted(names, question.card)}會把你帶到另一個區域。`];
    case "reclaim":
      return ["要拿哪一張優勢卡？", t`${quoted(names, question.card)}讓你從棄牌堆拿一張加入手牌。`];
    case "composeTrade":
      return [
        t`要向${who(names, question.offer.to)}提出什麼條件？`,
        isEmptyOffer(question.offer)
          ? "選擇要給出什麼、想換到什麼。"
          : t`目前的提議：${offerTerms(names, question.offer)}。`,
      ];
    case "answerTrade":
      return [t`要和${who(names, question.from)}交易嗎？`, t`對方想${offerTerms(names, question.offer)}。`];
    case "tradeBack":
      return [t`要把哪一張優勢卡交給${who(names, question.offer.from)}？`, `再交出 ${question.left} 張就完成交易。`];
    case "payer":
      return [t`由誰支付${quoted(names, question.card)}的費用？`, t`該角色會${FATES.exhaust}到下回合。`];
    case "target":
      return targetText(names, question.card);
    case "cost":
      return [
        "要棄掉哪一張優勢卡？",
        t`這是${question.card ? t`使用${quoted(names, question.card)}能力` : t`招募${LEGEND}`}的代價。`,
      ];
  }
}

export function prompt(names: Names, question: Asked): Phrase {
  return join(wording(names, question));
}
