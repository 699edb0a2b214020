import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** True once `on` has been true for `milliseconds` without a break. */
export function useAfter(on: boolean, milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    if (!on) return setElapsed(false);
    const timer = setTimeout(() => setElapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [on, milliseconds]);
  return on && elapsed;
}

/** State that goes back to `initial` whenever `owner` changes, as a page number does with its input. */
export function useStateFor<T>(owner: string, initial: T): [T, (value: T) => void] {
  const [state, setState] = useState({ owner, value: initial });
  return [state.owner === owner ? state.value : initial, (value) => setState({ owner, value })];
}

/** For work that ends late, perhaps after its view has closed. */
export function useMounted(): { current: boolean } {
  const mounted = useRef(true);
  useLayoutEffect(
    () => () => {
      mounted.current = false;
    },
    [],
  );
  return mounted;
}
