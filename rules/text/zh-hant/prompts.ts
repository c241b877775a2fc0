import type { Fate } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import type { Asked, Moment, Offer } from "../../engine/prompt";
import { DEADLY_MARGIN } from "../../odds";
import { isEmptyOffer, isTrap } from "../facts";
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
  kill: "",
};

function targetText(names: Names, card: CardId): Phrase {
  if (isTrap(names, card)) {
    return t`選擇要設置${quoted(names, card)}的區域。移動階段結束時，${TRAP}會影響該處所有隊伍，包括你自己。`;
  }
  const target = targetOf(names, card);
  return t`為${quoted(names, card)}選擇${target ? aTarget(target) : "目標"}。`;
}

export function prompt(names: Names, question: Asked): Phrase {
  switch (question.kind) {
    case "keepCharacter":
      return "選擇一名角色作為隊伍的起始成員，另一名會洗回牌庫。";
    case "giveUpAdvantage":
      return "選擇一張要放棄的優勢卡，其餘就是你的起始手牌。";
    case "reset":
      return "新的回合開始了。你可以打出重置卡或棄掉不要的牌，然後結束重置。";
    case "movement":
      return t`隊伍要去哪裡？移動到一個區域去探索，或${keyword("rest", "休息")}讓下回合更強。`;
    case "interaction":
      return "你可以攻擊同區域的對手；若雙方都在可交易的區域，也可以交易。";
    case "explore":
      return "擲骰探索所在的區域，撐過遭遇就能獲得獎賞。";
    case "reward":
      return "探索成功！請選擇一項獎賞。";
    case "fight":
      return "戰鬥中：雙方各擲一顆骰子加上戰鬥力。擲骰前要出牌或使用能力嗎？";
    case "hire":
      return "你的角色最少，可以僱用一名對手剛棄掉的角色。";
    case "takeAdvantage":
      return "你的手牌最少，可以拿取一張對手剛棄掉的優勢卡。";
    case "discardArea":
      return t`你發現了${quoted(names, question.area)}，但場上的區域已滿。請選擇一個區域棄掉。`;
    case "saveArea":
      return t`${who(names, question.seeker)}想棄掉${quoted(names, question.area)}，好放入新區域。要棄掉${advantages(1)}來保住它嗎？`;
    case "reveal":
      return t`任務完成！要公開最終任務嗎？最先完成的人獲勝，${CRISIS}也會開始倒數。`;
    case "steal":
      return t`你擊敗了${who(names, question.loser)}。要從對方手中隨機奪取${advantages(1)}嗎？`;
    case "moment":
      return t`${momentText(names, question.moment)}。要以${keyword("interruption", "中斷")}回應嗎？`;
    case "pickCharacter":
      if (question.card === null) return `你以 ${DEADLY_MARGIN} 點以上的差距落敗，必須選擇一名角色死亡。`;
      return t`${quoted(names, question.card)}：選擇你的一名角色${FATES[question.fate]}。${CONSEQUENCES[question.fate]}`;
    case "discard":
      return t`${quoted(names, question.card)}：選擇${advantages(question.count)}棄掉。`;
    case "branch":
      return t`${quoted(names, question.card)}：選擇一項效果。`;
    case "destination":
      return t`${quoted(names, question.card)}：選擇要前往的區域。`;
    case "reclaim":
      return t`${quoted(names, question.card)}：從棄牌堆選擇${advantages(1)}加入手牌。`;
    case "composeTrade": {
      const soFar = isEmptyOffer(question.offer) ? "" : t`目前的提議：${offerTerms(names, question.offer)}。`;
      return t`選擇要給${who(names, question.offer.to)}什麼、想換到什麼。${soFar}`;
    }
    case "answerTrade":
      return t`${who(names, question.from)}向你提議交易，想${offerTerms(names, question.offer)}。要接受嗎？`;
    case "tradeBack":
      return t`選擇要交給${who(names, question.offer.from)}的優勢卡以完成交易（還需 ${question.left} 張）。`;
    case "payer":
      return t`選擇一名角色${FATES.exhaust}，以支付${quoted(names, question.card)}的費用。`;
    case "target":
      return targetText(names, question.card);
    case "cost":
      return t`選擇${advantages(1)}棄掉，以${question.card ? t`使用${quoted(names, question.card)}的能力` : t`招募${LEGEND}`}。`;
  }
}
