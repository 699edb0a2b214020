// What the page needs from a puzzle. Its counterpart in Python is puzzle.py.
import type { ComponentType } from "preact";
import type { Fields } from "../state/link";

export const TABS = ["solve", "play", "explain", "explore", "check"] as const;
export type Tab = (typeof TABS)[number];

export interface TabPage {
  /**
   * The tab's fields: what is saved, and what a link carries. Tabs that name the same field
   * share it. Names and meanings are a stored format, so they must not change.
   */
  defaults: Fields;
  View: ComponentType<{ fields: Fields }>;
}

export interface PuzzlePage {
  id: string;
  words: { readonly name: string; readonly source: string };
  tabs: { solve: TabPage } & Partial<Record<Tab, TabPage>>;
}

/** A tab whose view can rely on having every one of its fields. */
export function tabPage<F extends Fields>(
  defaults: F,
  View: ComponentType<{ fields: F }>,
): TabPage {
  return { defaults, View: View as ComponentType<{ fields: Fields }> };
}
