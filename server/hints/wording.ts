import type { Locale } from "../../rules";
import type { Asked } from "../../rules/engine/prompt";

type Wording = Record<Locale, string>;

function say(en: string, zhHant: string): Wording {
  return { en, "zh-Hant": zhHant };
}

// Each fits three lines of a phone, and says something that the prompt itself does not.

const PROMPT_HINTS: Record<Asked["kind"], Wording> = {
  keepCharacter: say(
    "Touch a card, then confirm. Swords are Combat, and the winged foot is Speed.",
    "先點卡牌再按確認，點錯也沒關係。雙劍是戰鬥力，飛足是速度。",
  ),
  giveUpAdvantage: say(
    "Magic, trickery and ki cards need a character with the same symbol. Plots need nobody.",
    "魔法、詭計和氣的牌，要有相同符號的角色才能用；策略牌則不必。",
  ),
  reset: say(
    "Nothing worth playing? Just press “I’m ready”. Your cards keep for later rounds.",
    "沒有想出的牌就按「準備好了」，手牌可以留到之後的回合。",
  ),
  hire: say("This costs nothing, and you still get your reward this round.", "這不必付任何代價，本回合照樣能領獎賞。"),
  takeAdvantage: say(
    "It works both ways: what you discard in Reset may end up with a rival.",
    "反過來也一樣：你在重置階段棄掉的牌，也可能被對手撿走。",
  ),
  movement: say(
    "Each area lists its rewards at the bottom. Early on, go for Recruit: a bigger party wins more.",
    "區域最下面一行是獎賞。開局先去能「招募」的地方，人多才打得贏。",
  ),
  discardArea: say(
    "Keep the areas that your missions need. A rival may pay a card to save your pick.",
    "記得留下任務要用的區域。你選的那一個，對手可以棄牌保住。",
  ),
  saveArea: say(
    "A discarded area is not gone for good: anyone who seeks can bring it back.",
    "被棄掉的區域不會永遠消失，之後探索新區域時還能找回來。",
  ),
  interaction: say(
    "Passing is fine. An attack can backfire: the loser is thrown out, whoever started it.",
    "略過也無妨。攻擊有風險：不論誰先動手，輸的一方都會被逐出。",
  ),
  composeTrade: say(
    "You get one offer a round, and no haggling, so make it worth a yes.",
    "每回合只能提一次，也不能討價還價，開個對方會點頭的條件吧。",
  ),
  answerTrade: say("Yes or no, answering does not use up your own turn.", "不管接受或拒絕，都不會用掉你自己的行動。"),
  tradeBack: say("Only the two of you see which advantages change hands.", "換了哪幾張優勢卡，只有你們兩個人知道。"),
  explore: say(
    "The diamonds on an area are its level. Encounters above that level pass you by.",
    "區域上的菱形是等級，等級比它高的遭遇不會找上你。",
  ),
  reward: say(
    "Missions are hard for a small party. Recruit first, and try one when the odds are good.",
    "人少的隊伍很難完成任務。先招募，等勝算夠高再挑戰。",
  ),
  reveal: say(
    "You can wait and grow stronger first, but any rival with a completed mission can reveal it too.",
    "你可以先養壯隊伍再公開，不過完成任務的對手也能搶先公開。",
  ),
  fight: say(
    "A combat card lasts for this one fight. If the odds are good already, keep it.",
    "戰鬥牌只管這一場。勝算已經夠高的話，就留著下次用。",
  ),
  steal: say(
    "Stealing costs nothing, and only the two of you see which card it was.",
    "奪牌不必付代價，也只有你們兩人看得到是哪一張。",
  ),
  moment: say(
    "Passing costs nothing and is never shown. If time runs out, you pass, or a habit answers.",
    "略過沒有損失，也不會留下紀錄。時間到了就由習慣代答，或自動略過。",
  ),
  pickCharacter: say(
    "Look at skills as well as numbers: the cards in your hand may depend on them.",
    "除了數值也要看技能，你的手牌可能得靠他才打得出來。",
  ),
  discard: say(
    "Start with cards that nobody in your party has the skill to play.",
    "隊伍裡沒人有技能可用的牌，可以優先棄掉。",
  ),
  branch: say("Touch any underlined word to see what it means.", "看不懂的詞，點一下有底線的文字就有說明。"),
  destination: say(
    "A guardian meets you even when a card sends you in.",
    "就算是被卡牌送進去的，還是得面對那裡的起始遭遇。",
  ),
  reclaim: say(
    "The discards are open to all, so your rivals will know what you took.",
    "棄牌堆是公開的，對手會知道你拿了哪一張。",
  ),
  payer: say(
    "Nothing is spent until your last choice, so you can still go back.",
    "做完最後一個選擇才會付出代價，現在還可以返回。",
  ),
  target: say("Rivals see nothing of this play until you confirm it.", "在你確認之前，對手完全看不到你打算出這張牌。"),
  cost: say(
    "Any advantage will do as the price, even one that you cannot play.",
    "任何一張優勢卡都能當代價，就算是你打不出來的牌也行。",
  ),
};

const SIGHT_HINTS = {
  crisis: say(
    "No round follows the Crisis, so hold no card back. If nobody succeeds, everybody loses.",
    "危機之後就沒有下一回合，別再留牌了。沒人成功的話，大家一起輸。",
  ),
  death: say(
    "You lost a character, but nobody is ever out. Recruit to fill the place.",
    "你失去了一名角色，不過沒有人會出局，再去招募補上就好。",
  ),
  expelled: say(
    "You were expelled: outside an area there is no reward. Next round you can go anywhere again.",
    "你被逐出了，不在區域裡就領不到獎賞。下回合想去哪裡都可以。",
  ),
  finalMission: say(
    "The final mission is out. Complete one of your own, then be first to finish this one, and you win.",
    "最終任務公開了！只要完成過自己的任務，再搶先達成它就獲勝。",
  ),
  missionCompleted: say(
    "One completed mission opens the way to the final one. Your other mission is only a bonus.",
    "完成一項任務就有資格挑戰最終任務，另一項做不做都可以。",
  ),
  legend: say(
    "A legend fights like any character, but cannot be traded or dismissed.",
    "傳奇角色和其他角色一樣出力，但不能交易，也不能自己棄掉。",
  ),
  nullified: say(
    "A nullified character adds no Combat or Speed and has no abilities, until next round.",
    "被無效化的角色不計戰鬥力與速度，也沒有能力，下回合就會恢復。",
  ),
  exhausted: say(
    "An exhausted character still adds Combat and Speed, and is ready again next round.",
    "橫置的角色照樣計入戰鬥力與速度，下回合就會轉正。",
  ),
  resting: say(
    "A resting party is in no area, safe from attacks. Next round it has +2 Combat and +2 Speed.",
    "休息中的隊伍不在任何區域，不會被攻擊；下回合戰鬥力與速度各 +2。",
  ),
  trap: say(
    "An area has a trap. It springs on everyone there when Movement ends, even its owner.",
    "有區域被設了陷阱。移動階段結束時，那裡的隊伍都會中招，連主人也不例外。",
  ),
  guardian: say(
    "A guardian meets whoever enters its area. Once it is beaten, the way is clear for everyone.",
    "走進有起始遭遇的區域就得先面對它；有人解決之後，大家都能直接進去。",
  ),
  zoom: say(
    "Touch any card, area or rival to see it large. If it has a gold outline, press and hold.",
    "點卡牌、區域或對手就能放大來看；有金色外框的，請改用長按。",
  ),
};

/** One for each kind of prompt, under its name, and one for each other thing that is worth a word. */
export const HINTS = { ...PROMPT_HINTS, ...SIGHT_HINTS };

export type HintKind = keyof typeof HINTS;
