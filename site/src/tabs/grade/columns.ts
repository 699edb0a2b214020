// What a table of marks shows of each student, and how it sorts them.
import type { Cell, Column as Problem, Row, Sheet } from "../../api/classes";
import { local } from "../../state/language";
import { classes } from "../../ui/helpers";
import { t } from "./words";

export interface Column {
  heading: string;
  about?: string;
  /** The problem that its cells open. */
  opens?: string;
  /** Does it sort the greatest first? */
  isScore?: boolean;
  text(row: Row): string | number;
  order(row: Row): string | number;
  class?(row: Row): string | false;
}

/** `by` is the column's place, and the names are column 0. */
export interface Sorting {
  by: number;
  down: boolean;
}

export const cellOf = (row: Row, { name }: Problem) => row.problems[name] as Cell;

export const toneOf = (mark = "") => (mark === "AC" ? "ok" : /[A-Z]/.test(mark) && "bad");

const rank = (): Column => ({
  heading: t.rank,
  text: (row) => row.rank ?? "–",
  order: (row) => row.rank ?? Number.MAX_SAFE_INTEGER,
});

function score(heading: string, of: (row: Row) => Row | Cell): Column {
  return {
    heading,
    isScore: true,
    text: (row) => of(row).score_text,
    order: (row) => of(row).at_least,
    class: () => "score",
  };
}

/** Students by problems. */
export function contestColumns({ problems }: Sheet): Column[] {
  const tone = (problem: Problem, { score }: Cell) =>
    score === problem.total ? "ok" : score === 0 && "bad";
  return [
    score(t.total, (row) => row),
    rank(),
    ...problems.map((problem) => ({
      ...score(problem.name, (row) => cellOf(row, problem)),
      opens: problem.name,
      class: (row: Row) => classes("part", tone(problem, cellOf(row, problem))),
    })),
  ];
}

/** Students by one problem's tests. */
export function problemColumns({ problems }: Sheet, problem: Problem): Column[] {
  const of = (row: Row) => cellOf(row, problem);
  const fact = (heading: string, name: "milliseconds" | "megabytes" | "standard"): Column => ({
    heading,
    text: (row) => of(row)[name] ?? "–",
    order: (row) => of(row)[name] ?? (name === "standard" ? "" : -1),
  });
  const test = (about: string, at: number): Column => ({
    heading: String(at + 1),
    about,
    text: (row) => of(row).marks[at] ?? "",
    order: (row) => of(row).marks[at] ?? "",
    class: (row) => classes("mark", toneOf(of(row).marks[at])),
  });
  return [
    score(t.score, of),
    { heading: t.verdict, text: (row) => local(of(row).headline), order: (row) => of(row).verdict },
    ...(problems.length === 1 ? [rank()] : []),
    ...problem.tests.map(test),
    fact(t.milliseconds, "milliseconds"),
    fact(t.megabytes, "megabytes"),
    fact(t.compiledAs, "standard"),
  ];
}

const collator = new Intl.Collator("zh", { numeric: true });
const compare = (a: string | number, b: string | number) =>
  typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));

/** With no `sorting`, in the order of the roll. */
export function sorted(rows: Row[], columns: Column[], sorting?: Sorting): Row[] {
  if (!sorting) return rows;
  const order = columns[sorting.by - 1]?.order ?? ((row: Row) => row.name);
  return [...rows].sort((a, b) => compare(order(a), order(b)) * (sorting.down ? -1 : 1));
}
