import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the component tree that components can follow. */
export class Observable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useObserved<T>(observable: Observable<T>): T {
  const [, setRenders] = useState(0);
  useLayoutEffect(() => observable.subscribe(() => setRenders((count) => count + 1)), [observable]);
  return observable.value;
}
