import type { ReactElement } from "react";
import { Avatar } from "../../_ui/avatar";
import { useScene } from "../scene";

export function SeatAvatar({ seat, className = "size-6 text-xs" }: { seat: number; className?: string }): ReactElement {
  const { name = "", isBot } = useScene().seats.find(({ index }) => index === seat) ?? {};
  return <Avatar seat={seat} name={name} isBot={isBot} className={className} />;
}
