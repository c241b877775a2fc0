"use client";

import type { ReactNode } from "react";
import { Fairness } from "../_fairness/fairness";
import { GroupScore } from "../_profile/group-score";
import { CardsProvider } from "../_table/cards/provider";
import type { Card } from "../_table/types";
import { Combat } from "./combat";
import { type Finished, FinishedContext } from "./finished";
import { Headline } from "./headline";
import { LuckList } from "./luck";
import { Parties } from "./parties";
import "./summary.css";

export function GameSummary({ game, cards }: { game: Finished; cards: Card[] }): ReactNode {
  return (
    <FinishedContext value={game}>
      <CardsProvider cards={cards}>
        <div className="grid grid-cols-1 gap-8">
          <Headline />
          <Combat />
          <Parties />
          <LuckList />
          <GroupScore gameId={game.id} />
          <div className="panel p-4 empty:hidden sm:p-5">
            <Fairness gameId={game.id} />
          </div>
        </div>
      </CardsProvider>
    </FinishedContext>
  );
}
