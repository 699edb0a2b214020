// A browser has only the clock, which also counts the time that other work takes from a run.
import { Remote } from "../workers/remote";

const LINGERING_MILLISECONDS = 1900;
const ALL_BUT_WHOLE = 0.8;

const underWay = new Set<Promise<unknown>>();
let lastAlone: Promise<unknown> = Promise.resolve();

/** Do `work`. If it is to be alone, that is after all that has begun, and before all that has not. */
export function onTheProcessor<T>(isAlone: boolean, work: () => Promise<T>): Promise<T> {
  const done = (isAlone ? Promise.all(underWay) : lastAlone).then(work);
  const over: Promise<unknown> = done.catch(() => {}).then(() => underWay.delete(over));
  underWay.add(over);
  if (isAlone) lastAlone = over;
  return done;
}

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

async function measured(): Promise<number> {
  const worker = new Remote<{ spin(): number }>(`onmessage=()=>postMessage({value:(${spin})()})`);
  return worker.call("spin").finally(() => worker.end());
}

/**
 * The per cent of a processor that there is to be had. A clock too coarse to show it gives 0.
 * It is not measured if the run itself was `seen` to have all but the whole.
 */
export async function processorShare(seen: number): Promise<number> {
  if (seen >= 100 * ALL_BUT_WHOLE) return seen;
  let share = await measured();
  if (share && share < ALL_BUT_WHOLE) {
    // The load may be the run just ended, which Chromium lets spin on after its worker is gone.
    await new Promise((done) => setTimeout(done, LINGERING_MILLISECONDS));
    share = await measured();
  }
  return Math.round(100 * share);
}
