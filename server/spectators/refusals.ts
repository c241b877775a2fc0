import { type Wording, wording } from "../text/wording";

export const SPECTATOR_REFUSALS = {
  noSuchSpectatorLink: wording(
    "NOT_FOUND",
    "This spectator link does not work. The game's host may have turned it off.",
    "這個觀戰連結無效，房主可能已經關閉觀戰。",
  ),
} satisfies Record<string, Wording>;
