import { Command } from "commander";
import type { ListedAccount, NamedAccount } from "../host/accounts";
import { COMMAND } from "../installation";
import { runTask } from "./run-task";

const ACCOUNT = ["<account>", "its email, or its id from the list"] as const;

export function accountsCommand(): Command {
  const accounts = new Command("accounts").description("Lists, disables and recovers players' accounts.");
  accounts
    .command("list")
    .description("Lists the accounts, oldest first.")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: true }) => {
      const listed = await runTask("listAccounts");
      print(json ? JSON.stringify(listed, null, 2) : asTable(listed));
    });
  accounts
    .command("disable")
    .description("Signs an account out and keeps it out. Bots cover its seats, and nothing is erased.")
    .argument(...ACCOUNT)
    .action(async (given: string) => print(`${titleOf(await runTask("disableAccount", given))} is disabled.`));
  accounts
    .command("enable")
    .description("Lets a disabled account sign in again.")
    .argument(...ACCOUNT)
    .action(async (given: string) => {
      const account = await runTask("enableAccount", given);
      print(`${titleOf(account)} is enabled.`);
      if (!account.email) print(`A guest gets back in by a link: ${COMMAND} accounts reset-link ${account.id}`);
    });
  accounts
    .command("reset-link")
    .description("Makes a link that sets a new password, or that signs a guest in.")
    .argument(...ACCOUNT)
    .action(async (given: string) => {
      const { account, url, expiresAt } = await runTask("makeResetLink", given);
      const until = `${expiresAt.slice(0, 16).replace("T", " ")} UTC`;
      process.stderr.write(`Send this to ${titleOf(account)} and nobody else. It works once, until ${until}.\n`);
      print(url);
    });
  return accounts;
}

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

function titleOf({ name, email }: NamedAccount): string {
  return `${name} (${email ?? "guest"})`;
}

/** The name comes last, since the width of its characters cannot be known. */
function asTable(accounts: ListedAccount[]): string {
  if (accounts.length === 0) return "There are no accounts yet.";
  const heading = ["ID", "JOINED", "STATUS", "PLAYING", "EMAIL", "NAME"];
  const rows = accounts.map(({ id, createdAt, isDisabled, runningGames, email, name }) => [
    id,
    createdAt.slice(0, 10),
    isDisabled ? "disabled" : "active",
    String(runningGames),
    email ?? "(guest)",
    name,
  ]);
  const widths = heading.map((title, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), title.length),
  );
  const line = (row: string[]): string =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd();
  return [heading, ...rows].map(line).join("\n");
}
