import { useState } from "preact/hooks";
import type { Fields } from "./link";
import { edit } from "./workspace";

export interface Undo {
  /** An edit that can be undone. */
  change(changes: Fields): void;
  undo?: () => void;
  redo?: () => void;
  /** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z, for anything but a text field, which has its own. */
  onKeyDown(event: KeyboardEvent): void;
}

const MOST_REMEMBERED = 500;

export function useUndo(fields: Fields): Undo {
  const [{ past, future }, setStacks] = useState<Record<"past" | "future", Fields[]>>({
    past: [],
    future: [],
  });
  const travel = (to: Fields, past: Fields[], future: Fields[]) => {
    setStacks({ past: past.slice(0, MOST_REMEMBERED), future });
    edit(to);
  };
  const [previous, ...earlier] = past;
  const [next, ...later] = future;
  const undo = previous && (() => travel(previous, earlier, [fields, ...future]));
  const redo = next && (() => travel(next, [fields, ...past], later));
  return {
    change: (changes) => travel(changes, [fields, ...past], []),
    undo,
    redo,
    onKeyDown(event) {
      const typing = (event.target as Element).matches(
        "textarea, input[type=text], input[type=number]",
      );
      const key = event.key.toLowerCase();
      if (
        typing ||
        event.isComposing ||
        !(event.ctrlKey || event.metaKey) ||
        !["y", "z"].includes(key)
      )
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    },
  };
}
