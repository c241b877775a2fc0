// Loaded into a measured process before its own code, to answer the benchmark's questions about it.
import { Session } from "node:inspector/promises";

const session = new Session();

const answers = {
  usage() {
    const { user, system } = process.cpuUsage();
    return { processorMs: (user + system) / 1000, residentBytes: process.memoryUsage.rss() };
  },
  async startProfile() {
    session.connect();
    await session.post("Profiler.enable");
    return session.post("Profiler.start");
  },
  stopProfile: async () => (await session.post("Profiler.stop")).profile,
};

// Worker threads load this too, and have no channel.
if (process.send) {
  process.on("message", async (question) => process.send(await answers[question]()));
  process.on("disconnect", () => process.exit(1));
}
