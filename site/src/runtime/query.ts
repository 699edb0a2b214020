// Python's replies as component state. The latest request of a view wins.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { build } from "../build";
import type { Args, Problem, Reply, Request } from "./protocol";
import { ask } from "./solver";

export interface Query<T> {
  /** The last good value, which may belong to an earlier request. */
  value?: T;
  /** Does `value` answer the present request? */
  fresh: boolean;
  error?: Problem;
  /** Ask again, if the present request failed or was stopped. */
  retry(): void;
}

function sameArgs(a: Args, b: Args): boolean {
  // Empty and zero are every view's defaults, so they equal an argument left out.
  return Object.keys({ ...a, ...b }).every((name) => (a[name] || "") === (b[name] || ""));
}

function solvedAtBuildTime<T>({ puzzle, view, args }: Request): Reply<T> | undefined {
  const match = ([known]: [Request, unknown]) =>
    known.puzzle === puzzle && known.view === view && sameArgs(known.args, args);
  return build.replies.find(match)?.[1] as Reply<T> | undefined;
}

/** With null for `args`, nothing is asked. */
export function useQuery<T>(puzzle: string, view: string, args: Args | null): Query<T> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ request: Request; reply: Reply<T> }>();
  const latest = useRef<{ request?: Request; attempt: number; value?: T }>({ attempt }).current;
  if (!args) {
    latest.request = undefined;
  } else if (
    !latest.request ||
    latest.attempt !== attempt ||
    !sameArgs(latest.request.args, args)
  ) {
    Object.assign(latest, { request: { puzzle, view, args }, attempt });
  }
  const { request } = latest;

  useLayoutEffect(() => {
    if (!request || solvedAtBuildTime(request)) return;
    const wanted = new AbortController();
    void ask<T>(request, wanted.signal).then((reply) => {
      if (!wanted.signal.aborted) setSettled({ request, reply });
    });
    return () => wanted.abort();
  }, [request]);

  const reply =
    request && (settled?.request === request ? settled.reply : solvedAtBuildTime<T>(request));
  latest.value = reply?.value ?? latest.value;
  return {
    value: latest.value,
    fresh: reply?.value !== undefined,
    error: reply?.error,
    retry: () => reply?.error && setAttempt(attempt + 1),
  };
}
