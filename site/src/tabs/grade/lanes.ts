// Jobs side by side, one to a core. A core takes the next job as soon as it is free.
import { Observable } from "../../runtime/observable";
import type { Trouble } from "../../runtime/protocol";
import { troubleOf } from "../../runtime/troubles";

type Work = (signal: AbortSignal) => Promise<void>;

/** Each may hold a program's whole memory limit. */
const MOST_LANES = 8;
export const LANES = Math.min(navigator.hardwareConcurrency || 1, MOST_LANES);

export class Lanes {
  /** `left` jobs are waiting or under way. `troubles` has, by key, why a job failed. */
  readonly state = new Observable({ left: 0, troubles: new Map<string, Trouble>() });
  private readonly waiting = new Map<string, Work>();
  private readonly underWay = new Map<string, AbortController>();

  /** A key that is already waiting or under way is not done twice. */
  add(jobs: [key: string, work: Work][]): void {
    for (const [key, work] of jobs) {
      this.state.value.troubles.delete(key);
      if (!this.underWay.has(key)) this.waiting.set(key, work);
    }
    this.fill();
  }

  /** Give up every job but these. */
  keepOnly(keys: string[]): void {
    const kept = new Set(keys);
    for (const [key, job] of this.underWay) if (!kept.has(key)) job.abort();
    for (const byKey of [this.waiting, this.underWay, this.state.value.troubles]) {
      for (const key of byKey.keys()) if (!kept.has(key)) byKey.delete(key);
    }
    this.fill();
  }

  private fill(): void {
    for (const [key, work] of this.waiting) {
      if (this.underWay.size >= LANES) break;
      this.waiting.delete(key);
      void this.run(key, work);
    }
    this.state.set({ ...this.state.value, left: this.waiting.size + this.underWay.size });
  }

  private async run(key: string, work: Work): Promise<void> {
    const job = new AbortController();
    this.underWay.set(key, job);
    const trouble = await work(job.signal).then(() => undefined, troubleOf);
    if (job.signal.aborted) return;
    if (trouble) this.state.value.troubles.set(key, trouble);
    this.underWay.delete(key);
    this.fill();
  }
}
