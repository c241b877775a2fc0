import type { ReactNode } from "react";
import { loadSamples } from "../_rulebook/load-samples";
import { Hero } from "../_welcome/hero";
import { FarApart, ReadOn, Steps } from "../_welcome/pitch";

/** What a visitor who is not signed in sees first. */
export async function Welcome(): Promise<ReactNode> {
  const samples = await loadSamples();
  return (
    <div className="grid grid-cols-1 gap-10 md:gap-14">
      <Hero samples={samples} />
      <Steps samples={samples} />
      <FarApart />
      <ReadOn />
    </div>
  );
}
