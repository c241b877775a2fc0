import type { ReactNode } from "react";
import type { RuleKey } from "../outline";
import type { Samples } from "../samples";
import { Anatomy, Conditions, Examples } from "./cards";
import { DieTable, FightChances, WorkedCheck, WorkedFight } from "./dice";
import { WhoSees } from "./secrets";
import { Countdown, Phases } from "./time";

/** Each illustration, under the rule that it follows. */
export function figuresFor(samples: Samples): Partial<Record<RuleKey, ReactNode>> {
  const { character, legend, advantage, interruption, trap, area, creature, event, mission, final } = samples;
  return {
    "1_2": <Anatomy kind="character" card={character} />,
    "1_4": character && <Conditions card={character} />,
    "2_4": <Anatomy kind="advantage" card={advantage} />,
    "2_5": <Examples cards={[trap]} />,
    "4_1": <Phases />,
    "5_1": <Anatomy kind="area" card={area} />,
    "7_1": area && <DieTable area={area} />,
    "7_2": <Examples cards={[creature, event]} />,
    "7_7": <Examples cards={[legend]} />,
    "7_8": <Anatomy kind="mission" card={mission} />,
    "8_2": <Examples cards={[final]} />,
    "8_4": <Countdown round={10} rounds={final?.crisis || 3} />,
    "9_4": <WorkedFight creature={creature} />,
    "9_5": <WorkedCheck speed={8} over={11} />,
    "9_7": <FightChances />,
    "10_1": <Examples cards={[interruption]} />,
    "11_3": <WhoSees />,
  };
}
