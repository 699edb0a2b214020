// How a cell is lit as evidence for a law, and how a word is told from the others.
import type { ComponentChild } from "preact";
import type { Guess } from "../../api/laws";
import { shorten } from "../../ui/BigNumber";
import { Legend } from "../../ui/layout";
import { t } from "./words";

export type Mark = Guess["marks"][string];
type Item = [ComponentChild, string];

const MARKS: Mark[] = ["fixed", "confirmed", "given", "breaking"];
const COLOURS = 6;

/** Its own initial if that tells it from the rest, else a letter by its place. */
function letterOf(word: string, words: string[]): string {
  const initials = words.map(([first = ""]) => first.toUpperCase());
  const at = words.indexOf(word);
  if (new Set(initials).size === words.length) return initials[at] ?? "";
  return String.fromCharCode(65 + (at % 26)) + (at < 26 ? "" : Math.floor(at / 26));
}

/** A number, or a word as its letter on its colour. One in doubt keeps its "?". */
export function Value({ text, words }: { text: string; words: string[] }) {
  const word = text.replace(/\?$/, "");
  if (!words.includes(word)) return <>{shorten(text, 40, 14)}</>;
  return (
    <>
      <span class={`word colour-${words.indexOf(word) % COLOURS}`} role="img" aria-label={word}>
        {letterOf(word, words)}
      </span>
      {text.slice(word.length)}
    </>
  );
}

/** What the letters and the marks in a table stand for. */
export function CellLegend({ words, marks }: { words: string[]; marks: Guess["marks"] }) {
  const used = MARKS.filter((mark) => Object.values(marks).includes(mark));
  if (!words.length && !used.length) return null;
  return (
    <Legend
      items={[
        ...words.map((word): Item => [<Value key={word} text={word} words={words} />, word]),
        ...used.map((mark): Item => [<span key={mark} class="swatch" data-mark={mark} />, t[mark]]),
      ]}
    />
  );
}
