import { useTranslations } from "next-intl";
import { type ReactElement, useMemo, useState } from "react";
import { WatchMenu } from "../_spectators/watch-menu";
import { TableSkeleton } from "../_table/board/table-skeleton";
import { TableView } from "../_table/table-view";
import type { Card, Seat } from "../_table/types";
import { Absent } from "./absent";
import { type Address, gamePath, type Knowledge, momentPath } from "./address";
import { Banner } from "./banner";
import type { Outline, ReplayedGame, Source } from "./documents";
import { ReplayBar } from "./replay-bar";
import { KeysButton } from "./tools";
import { useAddress } from "./use-address";
import { useReel } from "./use-reel";
import { useTransport } from "./use-transport";
import "./replay.css";

/** Clocks and cover tell of the present. */
const TIMELESS = { timeZone: null, isAsleep: false, bankSeconds: null, dueAt: null, isResponding: false, cover: null };

/** The seat whose knowledge is shown sits where the viewer would. With everything shown, all sit alike. */
function seatsFor(seats: Seat[], knowledge: Knowledge | undefined): Seat[] {
  const isYou = (seat: Seat): boolean => (knowledge === "own" ? seat.isYou : seat.index === knowledge);
  return seats.map((seat) => ({ ...seat, ...TIMELESS, isYou: isYou(seat) }));
}

/** Null if the viewer may not have it. */
function allowed(asked: Knowledge, { seats }: ReplayedGame, { canChooseKnowledge }: Outline): Knowledge | null {
  const seat = seats.find(({ index }) => index === asked);
  if (asked === "own" || seat?.isYou) return "own";
  return canChooseKnowledge && (seat || asked === "all") ? asked : null;
}

interface ReplayTableProps {
  source: Source;
  address: Address;
  game: ReplayedGame;
  outline: Outline;
  /** Null until they have come. */
  cards: ReadonlyMap<string, Card> | null;
}

export function ReplayTable({ source, address, game, outline, cards }: ReplayTableProps): ReactElement {
  const t = useTranslations("replay");
  const [asked, setAsked] = useState(address.knowledge);
  const granted = allowed(asked, game, outline);
  const knowledge = granted ?? "own";
  const start = address.at ?? (address.line === null ? 1 : (outline.momentOfLine ?? outline.length));
  const transport = useTransport(outline, start);
  const frames = useReel(source, knowledge, transport.at, outline.length);
  const { frame, problem } = frames;
  const seats = useMemo(() => seatsFor(game.seats, frame?.knowledge), [game.seats, frame?.knowledge]);
  const path = momentPath(source, transport.at, knowledge);
  useAddress(path);

  if (problem === "gone") return <Absent source={source} onRetry={null} />;
  if (!frame || !cards) return problem ? <Absent source={source} onRetry={frames.retry} /> : <TableSkeleton />;
  const { table, lines, moment } = frame;
  return (
    <TableView
      table={table}
      seats={seats}
      cards={cards}
      log={{
        entries: lines,
        loadEarlier: lines[0]?.moment === 1 ? null : frames.loadEarlier,
        replay: { moment, goTo: transport.goTo },
      }}
      waitingOn={[]}
      result={null}
      asking={null}
      bar={<ReplayBar transport={transport} frames={frames} frame={frame} path={path} />}
      notices={
        <Banner source={source} game={game} knowledge={knowledge} onKnowledge={setAsked} isRefused={granted === null} />
      }
      tools={
        <>
          <KeysButton />
          <WatchMenu cardSetId={game.cardSetId} link={{ href: gamePath(source), label: t("back.table") }} />
        </>
      }
    />
  );
}
