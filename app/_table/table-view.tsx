import { type ComponentProps, type ReactElement, type ReactNode, useMemo, useState } from "react";
import { Areas } from "./board/areas";
import { Briefing } from "./board/briefing";
import { Header } from "./board/header";
import { MySide } from "./board/my-side";
import { Parties } from "./board/parties";
import { Rivals } from "./board/rivals";
import { panelProps, type Tab, TabBar, useTab } from "./board/tabs";
import { ChoiceContext, useChoiceState } from "./choice/use-choice";
import { Ending } from "./ending/ending";
import { Hints } from "./hints/hints";
import { SidePanel } from "./log/side-panel";
import { Narration } from "./narration/narration";
import { PromptBar } from "./prompt/prompt-bar";
import { type Scene, SceneContext, type Subject } from "./scene";
import type { Asking, Card, Halt, Log, Seat, Table } from "./types";
import { useWide } from "./use-wide";
import { Details } from "./zoom/details";
import "./cards/cards.css";
import "./prompt/prompt.css";
import "./board/area-marks.css";
import "./board/area-tile.css";
import "./board/areas.css";
import "./board/briefing.css";
import "./board/header.css";
import "./board/my-side.css";
import "./board/party-facts.css";
import "./board/rivals.css";
import "./board/tabs.css";
import "./log/log.css";
import "./table.css";

/** What a player's orders add to the table. */
export interface OrderParts {
  /** In the prompt bar, while nothing is asked. */
  bar: ReactNode;
  problem: ReactNode;
  panel: ReactNode;
  sheet: ReactNode;
  forCard: (card: string) => ReactNode;
}

export interface TableViewProps {
  table: Table;
  seats: Seat[];
  cards: ReadonlyMap<string, Card>;
  log: Log;
  waitingOn: number[];
  /** Null until the game is over. */
  result: { winner: number | null } | null;
  /** The question put to the viewer, if there is one. */
  asking: Asking | null;
  halt?: Halt | null;
  recap?: ReactNode;
  goal?: ReactNode;
  orders?: OrderParts;
  /** Takes the place of the prompt and the ending, for someone who only looks on. */
  bar?: ReactNode;
  /** What can be done once the game is over. */
  endActions?: ReactNode;
  /** Shown at the end of the header. */
  tools?: ReactNode;
  /** Shown under the header of a phone, and at the top of a wide table's side. */
  notices?: ReactNode;
}

/** Draws a table and fetches nothing, so a stored table will do as well as a live one. */
export function TableView(props: TableViewProps): ReactElement {
  const { table, seats, cards, log, waitingOn, result, asking, halt, recap, goal, orders, tools, notices } = props;
  const isWide = useWide();
  const lead = !isWide && recap;
  const [subject, open] = useState<Subject | null>(null);
  const viewer = seats.find(({ isYou }) => isYou)?.index ?? null;
  const mine = table.parties.find(({ seat }) => seat === viewer);
  const scene = useMemo<Scene>(() => ({ table, seats, cards, mine, open }), [table, seats, cards, mine]);
  const choice = useChoiceState(asking?.prompt ?? null, table, viewer);
  const [chosenTab, setTab] = useTab(asking?.prompt.id, choice.slots);
  // Orders end with the game, and a replay can leave its seat.
  const tab = chosenTab === "plan" && !orders ? "areas" : chosenTab === "hand" && !mine ? "party" : chosenTab;
  const panel = (each: Tab): ComponentProps<"div"> => (isWide ? {} : panelProps(each, tab));
  const hints = mine && !result && !props.bar && <Hints prompt={asking?.prompt ?? null} log={log} />;
  const news = <div className="table-notices">{notices}</div>;

  return (
    <SceneContext value={scene}>
      <ChoiceContext value={choice}>
        <div className="table-page">
          <Header>{tools}</Header>
          <main className="table-main" data-open-tab={tab}>
            {!isWide && news}
            <Rivals waitingOn={waitingOn} />
            {!isWide && <div className="table-goal">{goal}</div>}
            <div {...panel("areas")} className="table-panel">
              {table.phase === "SETUP" && mine ? <Briefing party={mine} /> : <Areas />}
            </div>
            {!log.replay && <Narration log={log} promptId={asking?.prompt.id} />}
            {props.bar ??
              (result ? (
                <Ending winner={result.winner} actions={props.endActions}>
                  {lead}
                </Ending>
              ) : (
                <PromptBar asking={asking} waitingOn={waitingOn} halt={halt} log={log} planning={orders?.bar}>
                  {lead}
                  {!isWide && hints}
                  {orders?.problem}
                </PromptBar>
              ))}
            {mine ? <MySide party={mine} panel={panel} /> : !isWide && <Parties {...panel("party")} />}
            <div className="table-flank">
              {isWide && (
                <>
                  {news}
                  <div className="table-goal">
                    {goal}
                    {hints}
                  </div>
                  {recap}
                </>
              )}
              <div {...panel("log")} className="table-panel">
                <SidePanel log={log} />
              </div>
              {orders && (
                <div {...panel("plan")} className="table-panel">
                  {orders.panel}
                </div>
              )}
            </div>
          </main>
          {!isWide && <TabBar tab={tab} onTab={setTab} hasPlanTab={orders !== undefined} />}
        </div>
        {orders?.sheet}
        {subject && <Details subject={subject} onClose={() => open(null)} forCard={orders?.forCard} />}
      </ChoiceContext>
    </SceneContext>
  );
}
