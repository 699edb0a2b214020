// Saved work, format 1: one localStorage string for each field, at "gridcount.v1.PUZZLE.FIELD".
// Storage may be blocked or full; the page then carries on, with the address bar as its memory.

import { framed } from "../runtime/framing";
import { Observable } from "../runtime/observable";

const PREFIX = "gridcount.v1.";

/** What storage would not take. It lasts until the page closes. */
const refused = new Map<string, string>();
export const unsaved = new Observable(false);

/** Every use of storage goes through here. A framed page acts as if it had none. */
function attempt<T>(use: () => T): T | undefined {
  if (framed !== null) return undefined;
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function load(key: string): string | undefined {
  return refused.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

export function keysUnder(prefix: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...refused.keys()])].filter((key) => key.startsWith(prefix));
}

/** Would the value under `key` be lost with the page? */
export function isFleeting(key: string): boolean {
  return refused.has(key);
}

/** Store a value for good, if there is room. */
export function store(key: string, value: string): boolean {
  const stored = attempt(() => {
    localStorage.setItem(PREFIX + key, value);
    refused.delete(key);
    return true;
  });
  return !!stored;
}

/** Store values for good, or else for as long as the page lasts. */
export function save(entries: Record<string, string>): void {
  for (const [key, value] of Object.entries(entries)) {
    if (!store(key, value)) refused.set(key, value);
  }
  if (unsaved.value !== refused.size > 0) unsaved.set(!unsaved.value);
}

export function remove(key: string): void {
  refused.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** What `latest` gave as this window was last reloaded, if anything. */
export function acrossReload<T>(key: string, latest: () => T): T | undefined {
  addEventListener("pagehide", () =>
    attempt(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(latest()))),
  );
  // This also fires when Back wakes the page, which then outdates what it had kept.
  addEventListener("pageshow", () => attempt(() => sessionStorage.removeItem(PREFIX + key)));
  return attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? ""));
}

export function uniqueId(): string {
  return Math.random().toString(36).slice(2);
}
