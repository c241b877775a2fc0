import type { ReactElement } from "react";
import { Avatar } from "../../_ui/avatar";
import { nameOf, useScene } from "../scene";

export function SeatAvatar({ seat }: { seat: number }): ReactElement {
  return <Avatar seat={seat} name={nameOf(useScene(), seat)} className="size-6 text-xs" />;
}
