// Saved work, format 1: one localStorage string for each field, at "gridcount.v1.PUZZLE.FIELD".
// Storage may be blocked or full; the page then carries on, with the address bar as its memory.
import { Observable } from "./observable";

const PREFIX = "gridcount.v1.";

export const unsaved = new Observable(false);

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function save(entries: Record<string, string>): void {
  let failed = false;
  for (const [key, value] of Object.entries(entries)) {
    try {
      localStorage.setItem(PREFIX + key, value);
    } catch {
      failed = true;
    }
  }
  if (failed !== unsaved.value) unsaved.set(failed);
}
