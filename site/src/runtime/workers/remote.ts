// Calling a worker's functions from the page, one call at a time.

import type { Trouble } from "../protocol";
import { Failure, troubles } from "../troubles";

export type Functions<Calls> = { [Name in keyof Calls]: (...args: never[]) => unknown };

/** With a broken runtime Pyodide never settles, so every boot has this deadline. */
export const BOOT_DEADLINE = { milliseconds: 60_000, trouble: troubles.slowBoot };

export class Remote<Calls extends Functions<Calls>> {
  onNotice: (notice: unknown) => void = () => {};
  private readonly worker: Worker;
  private fail: (error: Error) => void = () => {};
  private why: Trouble | undefined;

  constructor(source: string, { sharesOrigin = false } = {}) {
    // Only a module worker from a data: URL starts from file:// in every browser. It also has an
    // origin of its own, and so no way to the page's storage.
    const type = "text/javascript;charset=utf-8";
    const url = sharesOrigin
      ? URL.createObjectURL(new Blob([source], { type }))
      : `data:${type},${encodeURIComponent(source)}`;
    this.worker = new Worker(url, { type: "module" });
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message ? troubles.crashed(event.message) : troubles.tooOld);
    };
  }

  get ended(): boolean {
    return !!this.why;
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.why) return reject(new Failure(this.why));
      this.fail = reject;
      this.worker.onmessage = ({ data }) => {
        if (data?.notice) this.onNotice(data.notice);
        else if (data?.error) reject(new Error(data.error));
        else resolve(data?.value);
      };
      this.worker.postMessage({ name, args });
    });
  }

  /** `work`, unless the deadline comes first and ends the worker. */
  within<T>(deadline: { milliseconds: number; trouble: Trouble }, work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.end(deadline.trouble), deadline.milliseconds);
    return work.finally(() => clearTimeout(timer));
  }

  end(why: Trouble = troubles.stopped): void {
    this.why ??= why;
    this.worker.terminate();
    this.fail(new Failure(why));
  }
}
