import type { RecordEntry } from "../../../rules";
import { applyPatch } from "../../../rules/record/patch";
import type { WholeTable } from "../../../rules/record/record";
import { type Check, Mismatch } from "./check";

/** Shows a check the whole record. Returns what is wrong and where, or null. */
export function walk(record: readonly RecordEntry[], check: Check): string | null {
  let table: WholeTable | undefined;
  let before: WholeTable | undefined;
  let round = 0;
  for (const [at, entry] of record.entries()) {
    try {
      if (entry.kind === "die" || entry.kind === "pick") check.draw(entry);
      else if (entry.kind === "table") table = entry.table;
      else if (!table) throw new Mismatch("the record does not begin with a table");
      else if (entry.kind === "change") table = changed(table, entry);
      else if (entry.kind === "event") {
        round = entry.round;
        const { event, secret } = entry;
        if (secret && secret.event.type !== event.type) throw new Mismatch("an event and its secret are not alike");
        check.moment({ event: secret?.event ?? event, before: before ?? table, table });
        before = table;
      }
    } catch (error) {
      // Anything else means that a patch does not fit, or that an event or table lacks a part.
      const problem = error instanceof Mismatch ? error.message : "this does not fit the entries before it";
      return `record[${at}], round ${round}: ${problem}`;
    }
  }
  return null;
}

function changed(table: WholeTable, { layer, patch }: Extract<RecordEntry, { kind: "change" }>): WholeTable {
  if (typeof layer === "string") return { ...table, [layer]: applyPatch(table[layer], patch) };
  return { ...table, secrets: table.secrets.map((own, seat) => (seat === layer ? applyPatch(own, patch) : own)) };
}
