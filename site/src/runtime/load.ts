// A browser has only the clock. So that a busy machine changes no verdict, a run that is out of
// time is made again with more, in proportion to how little of a processor there is to be had.
import type { PageRun } from "../api/check";
import { Remote } from "./remote";

const IDLE_SHARE = 0.8;
const MOST_STRETCH = 8;
const LINGERING_MILLISECONDS = 1900;

/** Spins, and counts the time in which the clock was not seen to jump. It runs in a worker. */
function spin(): number {
  const [window, longestStep] = [200, 2];
  const start = performance.now();
  let [last, running] = [start, 0];
  while (last - start < window) {
    const now = performance.now();
    if (now - last <= longestStep) running += now - last;
    last = now;
  }
  return running / (last - start);
}

async function processorShare(): Promise<number> {
  const worker = new Remote<{ spin(): number }>(`onmessage=()=>postMessage({value:(${spin})()})`);
  return worker.call("spin").finally(() => worker.end());
}

/** What `run` gives with the time limit as it is, or else stretched for the machine's load. */
export async function allowingForLoad(run: (stretch: number) => Promise<PageRun>) {
  const first = await run(1);
  if (first.fault !== "time_limit") return first;
  let share = await processorShare();
  if (share && share < IDLE_SHARE) {
    // The load may be that very run, which Chromium lets spin on after its worker is ended.
    await new Promise((done) => setTimeout(done, LINGERING_MILLISECONDS));
    share = await processorShare();
  }
  // A clock too coarse to show anything gives a share of 0.
  return share && share < IDLE_SHARE ? run(Math.min(1 / share, MOST_STRETCH)) : first;
}
