import { type Wording, wording } from "../text/wording";

export const INVITATION_REFUSALS = {
  notAnOpponent: wording(
    "NOT_FOUND",
    "You can only invite people you have played with. Send anyone else the link.",
    "只能邀請和你玩過的人。其他人請傳邀請連結給對方。",
  ),
  tooManyInvitations: wording(
    "RATE_LIMITED",
    "That is enough invitations for today. You can still send the link.",
    "今天的邀請次數已經用完了，你仍然可以傳邀請連結給對方。",
  ),
} satisfies Record<string, Wording>;
