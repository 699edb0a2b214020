// Python's replies as component state. The latest request of a view wins.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { build } from "./build";
import type { Reply, Trouble } from "./protocol";
import {
  type Args,
  type Request,
  requestFor,
  sameRequest,
  type Value,
  type ViewName,
} from "./solver/requests";
import { ask } from "./solver/solver";

export interface Query<T> {
  /** The last good value, which may belong to an earlier request. */
  value?: T;
  /** Does `value` answer the present request? */
  fresh: boolean;
  error?: Trouble;
  /** Ask again, if the present request failed or was stopped. */
  retry(): void;
}

function solvedAtBuildTime<T>(request: Request): Reply<T> | undefined {
  const solved = build.replies as unknown as [Request, Reply<T>][];
  return solved.find(([known]) => sameRequest(known, request))?.[1];
}

/** With null for `args`, nothing is asked. */
export function useQuery<Name extends ViewName>(
  name: Name,
  args: Args<Name> | null,
): Query<Value<Name>> {
  type T = Value<Name>;
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ request: Request; reply: Reply<T> }>();
  const latest = useRef<{ request?: Request; attempt: number; value?: T }>({ attempt }).current;
  const wanted = args ? requestFor(name, args) : undefined;
  if (
    !wanted ||
    !latest.request ||
    latest.attempt !== attempt ||
    !sameRequest(latest.request, wanted)
  )
    Object.assign(latest, { request: wanted, attempt });
  const { request } = latest;

  useLayoutEffect(() => {
    if (!args || !request || solvedAtBuildTime(request)) return;
    const asking = new AbortController();
    void ask(name, args, asking.signal).then((reply) => {
      if (!asking.signal.aborted) setSettled({ request, reply });
    });
    return () => asking.abort();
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
