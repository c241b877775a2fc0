import { and, isNull, lte } from "drizzle-orm";
import { expect } from "vitest";
import { dueWork, site } from "../../db/schema";
import type { Services } from "../services";

/** A clock that stands still until it is moved. Give a server its `now`. */
export class TestClock {
  #time: number;

  constructor(start = "2027-01-04T12:00:00Z") {
    this.#time = Date.parse(start);
  }

  now = () => new Date(this.#time);

  /** Time that passes while the site is down. */
  skip(ms: number) {
    this.#time += ms;
  }

  /** Time that passes while the site is up. It resolves once all that fell due is done. */
  async pass(services: Services, ms: number) {
    await services.db.update(site).set({ heartbeatAt: new Date(this.#time + ms) });
    this.#time += ms;
    await workDone(services);
  }
}

export async function workDone({ db, hub, now }: Services) {
  const due = () => {
    hub.hear("work");
    return db
      .select()
      .from(dueWork)
      .where(and(lte(dueWork.dueAt, now()), isNull(dueWork.parkedAt)));
  };
  await expect.poll(due, { interval: 10, timeout: 30_000 }).toEqual([]);
}
