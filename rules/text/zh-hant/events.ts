import type { CardId } from "../../cards/schema/terms";
import type { EventOf } from "../../engine/events";
import type { Pile } from "../../engine/state";
import { isCreature, standingForm, sum, tradedGoods } from "../facts";
import type { EventLines } from "../language";
import type { Names } from "../names";
import { die, join, keyword, type Phrase, signed, t } from "../parts";
import { exchange, goods, offerTerms } from "./prompts";
import {
  advantages,
  and,
  CRISIS,
  DURATIONS,
  EXPEL,
  FATES,
  foe,
  GUARDIAN,
  LEGEND,
  LOSE_TURN,
  quoted,
  RECRUIT,
  SPEED_CHECK,
  STATS,
  TRAP,
  who,
} from "./terms";

const PHASES = { movement: "移動階段", interaction: "交流階段", exploration: "探索階段", crisis: CRISIS } as const;
const PILES: Record<Pile, string> = { character: "角色", area: "區域", advantage: "優勢", encounter: "遭遇" };
const FORMS = { organization: "組織", faction: "聯盟" } as const;

const ARRIVALS: Record<EventOf<"characterJoined">["how"], Phrase> = {
  start: "的起始角色是",
  recruit: t`${RECRUIT}了`,
  legend: t`${RECRUIT}了${LEGEND}`,
  hire: "僱用了",
  lastLost: "失去了所有角色，補進",
};

function paidBy(names: Names, payer: CardId | null): Phrase {
  return payer ? t`${FATES.exhaust}${quoted(names, payer)}，` : "";
}

function played(names: Names, { seat, card, ability, payer, targetCard, targetSeat }: EventOf<"played">): Phrase {
  const target = join(
    [targetSeat === null ? "" : who(names, targetSeat), targetCard ? quoted(names, targetCard) : ""],
    "的",
  );
  const what = ability ? t`使用了${quoted(names, card)}的能力` : t`打出了${quoted(names, card)}`;
  const aim = target.length > 0 ? t`對${target}` : "";
  return t`${who(names, seat)}${paidBy(names, payer === card ? null : payer)}${aim}${what}。`;
}

function explored(names: Names, { seat, area, die: face, result }: EventOf<"explored">): Phrase {
  const met = result === "special" ? keyword("specialResult", "特殊結果") : `${result} 次遭遇`;
  return t`${who(names, seat)}探索${quoted(names, area)}，擲出 ${die(face)}：${result === 0 ? "無事發生" : met}。`;
}

function fightDecided(names: Names, { seat, against, scores: [own, other], result }: EventOf<"fightDecided">): Phrase {
  const opponent = (): Phrase => {
    if ("seat" in against) return who(names, against.seat);
    return isCreature(names, against.card) ? quoted(names, against.card) : names.creatureKind(against.creatureKind).one;
  };
  const outcome = { won: t`擊敗了${opponent()}`, lost: t`敗給了${opponent()}`, drawn: t`與${opponent()}戰成平手` };
  const onTie = result === "won" && own.value + own.die === other.value + other.die ? "（同分算隊伍獲勝）" : "";
  return t`${who(names, seat)}${outcome[result]}：${sum(own)} 對 ${sum(other)}${onTie}。`;
}

export const eventLines: EventLines = {
  dealt: (names, { seat, missions, advantages: hand }) =>
    missions && hand
      ? t`${who(names, seat)}的祕密任務是${goods(names, missions)}，起始手牌是${goods(names, hand)}。`
      : t`${who(names, seat)}拿到了祕密任務與起始手牌。`,
  characterJoined: (names, { seat, card, how }) => t`${who(names, seat)}${ARRIVALS[how]}${quoted(names, card)}。`,
  drew: (names, { seat, count, cards }) =>
    t`${who(names, seat)}${count === 0 ? "沒有抽到牌" : cards ? t`抽到${goods(names, cards)}` : `抽了${advantages(count)}`}。`,
  discarded: (names, { seat, cards }) => t`${who(names, seat)}棄掉了${goods(names, cards)}。`,
  tookAdvantage: (names, { seat, card }) => t`${who(names, seat)}從棄牌堆拿走了${quoted(names, card)}。`,
  stole: (names, { seat, from, card }) =>
    t`${who(names, seat)}從${who(names, from)}手中奪走了${card ? quoted(names, card) : advantages(1)}。`,
  played,
  joined: (names, { seat, card }) => {
    const form = standingForm(names, card);
    return t`${who(names, seat)}加入了${keyword(form, FORMS[form])}${quoted(names, card)}。`;
  },
  trapLaid: (names, { seat, area, payer, card }) =>
    t`${who(names, seat)}${paidBy(names, payer)}在${quoted(names, area)}設置了${TRAP}${card ? quoted(names, card) : ""}。`,
  trapSprung: (names, { seat, area, card, victims }) =>
    t`${and(victims.map((victim) => who(names, victim)))}在${quoted(names, area)}觸發了${who(names, seat)}的${TRAP}${quoted(names, card)}。`,
  cancelled: (names, { card, ability }) =>
    t`${quoted(names, card)}${ability ? "的能力" : ""}被${keyword("cancel", "取消")}了。`,
  moved: (names, { seat, area }) => t`${who(names, seat)}移動到${quoted(names, area)}。`,
  stayed: (names, { seat, area }) => t`${who(names, seat)}留在${quoted(names, area)}。`,
  rested: (names, { seat, bonus }) =>
    t`${who(names, seat)}選擇${keyword("rest", "休息")}：下回合戰鬥力 ${signed(bonus)}、速度 ${signed(bonus)}。`,
  sought: (names, { seat, area, fromDiscards }) =>
    t`${who(names, seat)}${keyword("seek", "探索新區域")}，${fromDiscards ? "從棄牌堆找回" : "發現"}了${quoted(names, area)}。`,
  areaPicked: (names, { seat, area }) => t`${who(names, seat)}打算棄掉${quoted(names, area)}。`,
  areaSaved: (names, { seat, area, card }) =>
    t`${who(names, seat)}棄掉${quoted(names, card)}，保住了${quoted(names, area)}。`,
  areaDiscarded: (names, { area }) => t`${quoted(names, area)}被棄掉，把位置讓給新區域。`,
  expelled: (names, { seat, area }) => t`${who(names, seat)}被${EXPEL}${area ? quoted(names, area) : "了"}。`,
  lostTurn: (names, { seat }) => t`${who(names, seat)}${LOSE_TURN}，本回合不能再行動。`,
  scouted: (names, { seat, area, card }) =>
    t`${who(names, seat)}查看了${quoted(names, area)}的${GUARDIAN}${card ? t`：${quoted(names, card)}` : ""}。`,
  boosted: (names, { seat, card, stat, amount, during }) =>
    t`${quoted(names, card)}使${who(names, seat)}${DURATIONS[during]}的${STATS[stat]} ${signed(amount)}。`,
  foeChanged: (names, { seat, card, amount }) =>
    t`${quoted(names, card)}使${who(names, seat)}的敵人戰鬥力 ${signed(amount)}。`,
  characterFate: (names, { seat, card, fate }) =>
    t`${who(names, seat)}的${quoted(names, card)}${fate === "kill" || fate === "ready" ? "" : "被"}${FATES[fate]}了。`,
  rescued: (names, { seat, card }) => t`${who(names, seat)}的${quoted(names, card)}逃過一死。`,
  offered: (names, { seat, to, offer }) =>
    t`${who(names, seat)}向${who(names, to)}提議交易${offer ? t`：${offerTerms(names, offer)}` : ""}。`,
  declined: (names, { seat, from }) => t`${who(names, seat)}拒絕了${who(names, from)}的交易提議。`,
  traded: (names, event) => {
    const [given, taken] = tradedGoods(event);
    return t`${who(names, event.seat)}與${who(names, event.to)}完成交易，${exchange(goods(names, ...given), goods(names, ...taken))}。`;
  },
  explored,
  met: (names, { seat, card, guards }) =>
    guards
      ? t`${who(names, seat)}遇上了${quoted(names, guards)}的${GUARDIAN}${quoted(names, card)}。`
      : t`${who(names, seat)}遭遇了${quoted(names, card)}。`,
  encounterIgnored: (names, { seat, card, why }) =>
    why === "level"
      ? t`${quoted(names, card)}的等級高於區域，直接棄掉。`
      : t`${who(names, seat)}已無法繼續探索，${quoted(names, card)}直接棄掉。`,
  attacked: (names, { seat, defender }) => t`${who(names, seat)}向${who(names, defender)}發動攻擊。`,
  foeAppeared: (names, { seat, card, creatureKind, combat }) =>
    t`${who(names, seat)}因${quoted(names, card)}對上了${foe(names, creatureKind, combat)}。`,
  escaped: (names, { seat }) => t`${who(names, seat)}${keyword("escape", "逃離")}了戰鬥。`,
  fightDecided,
  checked: (names, { seat, score, over, passed }) =>
    t`${who(names, seat)}的${SPEED_CHECK}${passed ? "成功" : "失敗"}：${sum(score)}，須大於 ${over}。`,
  rolled: (names, { seat, card, die: face }) =>
    t`${who(names, seat)}因${quoted(names, card)}擲骰，結果是 ${die(face)}。`,
  rerolled: (names, { seat, was, die: face, opposing }) =>
    t`${who(names, seat)}重擲了${opposing ? "敵方的" : ""}骰子：${die(was)} 變成 ${die(face)}。`,
  specialTaken: (names, { seat, area }) =>
    t`${who(names, seat)}領取了${quoted(names, area)}的 ${keyword("specialReward", "EX 獎賞")}。`,
  attempted: (names, { seat, card, step, steps, crisis }) =>
    crisis
      ? t`${who(names, seat)}迎戰${quoted(names, card)}的${CRISIS}。`
      : t`${who(names, seat)}嘗試${quoted(names, card)}${steps > 1 ? `（第 ${step} 步，共 ${steps} 步）` : ""}。`,
  stepPassed: (names, { seat, card, step, steps }) =>
    t`${who(names, seat)}通過了${quoted(names, card)}的第 ${step} 步（共 ${steps} 步）。`,
  attemptFailed: (names, { seat, card }) => t`${who(names, seat)}嘗試${quoted(names, card)}失敗。`,
  progressLost: (names, { seat, card }) => t`${who(names, seat)}的${quoted(names, card)}進度歸零。`,
  missionCompleted: (names, { seat, card }) => t`${who(names, seat)}完成了${quoted(names, card)}！`,
  gameBegan: (names, { areas }) => t`遊戲開始，場上的區域有${goods(names, areas)}。`,
  roundBegan: (names, { round, order }) =>
    t`第 ${round} 回合：${join(
      order.map((seat) => who(names, seat)),
      "、",
    )}`,
  phaseBegan: (_, { phase }) => PHASES[phase],
  rolledOff: (names, { rolls }) =>
    t`速度相同，擲骰決定順序：${join(
      rolls.map(({ seat, die: face }) => t`${who(names, seat)}擲出 ${die(face)}`),
      "，",
    )}。`,
  reshuffled: (_, { pile }) => `${PILES[pile]}棄牌堆洗成了新的牌庫。`,
  finalRevealed: (names, { seat, card, crisisRound }) =>
    t`${seat === null ? "最終任務自動公開" : t`${who(names, seat)}公開了最終任務`}：${quoted(names, card)}。${CRISIS}將在第 ${crisisRound} 回合結束後降臨。`,
  areaBroughtIn: (names, { area }) => t`${quoted(names, area)}因最終任務而進場。`,
  gameEnded: (names, { winner }) =>
    winner === null ? t`無人度過${CRISIS}，所有人都輸了。` : t`${who(names, winner)}贏得了遊戲！`,
};
