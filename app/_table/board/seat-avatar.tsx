import type { ReactElement } from "react";
import { Avatar } from "../../_ui/avatar";
import { useScene } from "../scene";

export function SeatAvatar({ seat }: { seat: number }): ReactElement {
  const { name = "", isBot } = useScene().seats.find(({ index }) => index === seat) ?? {};
  // Bots' names differ only in their numbers.
  return <Avatar seat={seat} name={(isBot && name.match(/\d+$/)?.[0]) || name} className="size-6 text-xs" />;
}
