import type { Counter, Gauge, Histogram, Registry } from "prom-client";

/** What a node counts as it happens. No label holds an id or anything that a visitor chose. */
export interface Metrics {
  registry: Registry;
  moves: Histogram<"outcome">;
  requests: Histogram<"route" | "status">;
  work: Histogram<"kind" | "outcome">;
  deliveries: Counter<"channel" | "outcome">;
  sockets: Gauge;
}

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export async function createMetrics(): Promise<Metrics> {
  // Imported late, since most sites go without.
  const client = await import("prom-client");
  const registry = new client.Registry();
  const registers = [registry];
  client.collectDefaultMetrics({ register: registry });

  function times<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
    return new client.Histogram({ name, help, labelNames, buckets: SECONDS, registers });
  }

  const moves = times("anima_move_duration_seconds", "People's moves, until committed or turned down.", ["outcome"]);
  // An alert on a rate would miss the first of a series that did not exist.
  for (const outcome of ["accepted", "refused", "failed"]) moves.zero({ outcome });
  return {
    registry,
    moves,
    requests: times("anima_http_request_duration_seconds", "HTTP requests, until answered.", ["route", "status"]),
    work: times("anima_work_duration_seconds", "Due work that this node did.", ["kind", "outcome"]),
    deliveries: new client.Counter({
      name: "anima_deliveries_total",
      help: "Tries at sending a notification or a webhook's post.",
      labelNames: ["channel", "outcome"],
      registers,
    }),
    sockets: new client.Gauge({ name: "anima_sockets", help: "Open WebSockets.", registers }),
  };
}
