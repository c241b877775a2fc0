import { z } from "zod";

export interface MetricsAddress {
  host: string;
  port: number;
}

const WRONG = "must be a port, such as 9464, or an address of this machine and a port, such as 0.0.0.0:9464";

/** METRICS_PORT. It never follows HOST: a site that is open to the network would then show its metrics too. */
export const metricsAddress: z.ZodType<MetricsAddress, string> = z
  .string()
  .transform((text) => {
    const [, ipv6, other, port] = /^(?:\[(.+)\]:|([^:]+):)?(\d+)$/.exec(text) ?? [];
    return { host: ipv6 ?? other ?? "127.0.0.1", port: Number(port) };
  })
  .pipe(
    z.object({ host: z.union([z.ipv4(), z.ipv6(), z.hostname()], WRONG), port: z.number(WRONG).max(65_535, WRONG) }),
  );
