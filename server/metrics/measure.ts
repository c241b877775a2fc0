import type { Duplex } from "node:stream";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import type { Handler } from "../work/worker";

type Measured = Pick<Services, "metrics">;

export async function timeMove<T>({ metrics }: Measured, move: () => Promise<T>): Promise<T> {
  const end = metrics?.moves.startTimer();
  try {
    const result = await move();
    end?.({ outcome: "accepted" });
    return result;
  } catch (error) {
    end?.({ outcome: error instanceof Refusal ? "refused" : "failed" });
    throw error;
  }
}

export function timeWork(handle: Handler): Handler {
  return async (services, work) => {
    const end = services.metrics?.work.startTimer({ kind: work.kind });
    try {
      const again = await handle(services, work);
      end?.({ outcome: "done" });
      return again;
    } catch (error) {
      end?.({ outcome: "failed" });
      throw error;
    }
  };
}

export function countSocket({ metrics }: Measured, socket: Duplex): void {
  if (!metrics) return;
  metrics.sockets.inc();
  socket.once("close", () => metrics.sockets.dec());
}
