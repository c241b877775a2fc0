import { examineSite } from "../doctor/examine";
import type { Services } from "../services";
import { listAccounts, makeResetLink } from "./accounts";
import { disableAccount, enableAccount } from "./disable";

/** What the host can have done. Each takes text and gives JSON, since it may be run by another process. */
export const TASKS = { listAccounts, disableAccount, enableAccount, makeResetLink, examineSite } satisfies Record<
  string,
  (services: Services, subject: string) => Promise<unknown>
>;

export type TaskName = keyof typeof TASKS;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export function isTaskName(name: unknown): name is TaskName {
  return typeof name === "string" && Object.hasOwn(TASKS, name);
}
