import type { Translated } from "../api/core";
import { framed } from "../runtime/framing";
import { Observable } from "../runtime/observable";
import { load, save } from "./storage";

export type Language = keyof Translated;

function preferred(): Language {
  const known = [framed, load("language"), ...navigator.languages].find((tag) =>
    /^(en|zh)/i.test(tag ?? ""),
  );
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export const language = new Observable(preferred());

export function switchLanguage(): void {
  language.set(language.value === "en" ? "zh" : "en");
  save({ language: language.value });
}

export function local(translated: Translated): string {
  return translated[language.value];
}

/** A whole sentence in English and in Chinese. */
type Pair = readonly [en: string, zh: string];
type Entry = Pair | ((...args: never[]) => Pair);
type Words<T> = {
  readonly [Key in keyof T]: T[Key] extends (...args: infer Args) => Pair
    ? (...args: Args) => string
    : string;
};

/**
 * Makes `t.title` and `t.page(1, 3)` give the current language. Pairs sit side by side so that
 * neither can be forgotten. The whole page renders again when the language changes.
 */
export function words<T extends Record<string, Entry>>(table: T): Words<T> {
  const pick = ([en, zh]: Pair) => local({ en, zh });
  const getters = Object.entries(table).map(([key, entry]) => [
    key,
    {
      get: () =>
        typeof entry === "function" ? (...args: never[]) => pick(entry(...args)) : pick(entry),
    },
  ]);
  return Object.defineProperties({}, Object.fromEntries(getters)) as Words<T>;
}
