// What the page needs from a puzzle. Its counterpart in Python is core/puzzle.py.
import type { ComponentType } from "preact";
import type { PuzzleId } from "../api/views";
import type { Fields } from "./link";

export const TABS = [
  "solve",
  "play",
  "explain",
  "explore",
  "check",
  "start",
  "judge",
  "stress",
  "tabulate",
  "guess",
  "grade",
] as const;
export type Tab = (typeof TABS)[number];

export interface TabPage {
  /**
   * The tab's fields: what is saved, and what a link carries. Tabs that name the same field
   * share it. Names and meanings are a stored format, so they must not change.
   */
  defaults: Fields;
  /** The fields that hold the visitor's work, such as code or a game. The rest are settings. */
  work: string[];
  View: ComponentType<{ fields: Fields }>;
  /** Draws the work in the list of earlier work, if its text would tell the visitor nothing. */
  Preview?: ComponentType<{ fields: Fields }>;
}

export interface PuzzlePage {
  id: PuzzleId | "own";
  words: { readonly name: string; readonly source: string };
  tabs: Partial<Record<Tab, TabPage>>;
  /** The tab that it opens on, if that is not its first. */
  opensOn?: Tab;
  /** What the list of earlier work calls the settings that only this puzzle has. */
  labels?(): Record<string, string>;
  /** On the page for a visitor's own problem: the fields of one of its examples. */
  example?(id: string): Fields;
  /** There too: what a first visit opens on. A field that a link leaves out still has its default. */
  opening?: Fields;
}

/** `wanted` if the puzzle has it, else the tab that it opens on. */
export function tabOf({ tabs, opensOn }: PuzzlePage, wanted = ""): Tab {
  return [wanted as Tab, opensOn as Tab, ...TABS].find((tab) => Object.hasOwn(tabs, tab)) as Tab;
}

/** A tab whose view can rely on having every one of its fields. */
export function tabPage<Work extends Fields, Settings extends Fields>(
  work: Work,
  settings: Settings,
  View: ComponentType<{ fields: Work & Settings }>,
  Preview?: ComponentType<{ fields: Work }>,
): TabPage {
  return {
    defaults: { ...work, ...settings },
    work: Object.keys(work),
    View: View as ComponentType<{ fields: Fields }>,
    Preview: Preview as TabPage["Preview"],
  };
}

/** What a tab holds before the visitor has touched it. */
export function untouched({ puzzle, page }: { puzzle: PuzzlePage; page: TabPage }): Fields {
  return { ...page.defaults, ...puzzle.opening };
}

export function sameWork({ work }: TabPage, a: Fields, b: Fields): boolean {
  return work.every((name) => a[name] === b[name]);
}
