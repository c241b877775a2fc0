import type { ReactNode } from "react";
import { Avatar } from "./avatar";

/** Several players' tokens, overlapping. */
export function Tokens({ seats }: { seats: { index: number; name: string; isBot: boolean }[] }): ReactNode {
  return (
    <span className="flex shrink-0 -space-x-1">
      {seats.map(({ index, name, isBot }) => (
        <Avatar key={index} seat={index} name={name} isBot={isBot} />
      ))}
    </span>
  );
}
