// A visitor's problem is the fields of its tabs. stored.py describes `cases` and `table`.
import type { KeptCase } from "../api/jobs";
import type { Fields } from "../state/link";

export const ROLES = ["solution", "brute", "generator"] as const;
export type Role = (typeof ROLES)[number];

export const WORK = {
  name: "",
  statement: "",
  solution: "",
  brute: "",
  generator: "",
  cases: "",
  terms: "",
};

export const SETTINGS = {
  solutionLanguage: "",
  bruteLanguage: "",
  generatorLanguage: "",
  seed: "1",
  tests: "",
  compare: "",
  packTests: "",
  tabulated: "brute",
  rows: "1..12",
  columns: "",
  template: "",
  table: "",
  /** Tells whether `table` is still that of the program and the ranges. */
  tableOf: "",
  across: "",
  line: "0",
  first: "1",
  /** What the table's values, and the pasted terms, are remainders by. */
  tableMod: "",
  termsMod: "",
  programMod: "",
};

export type Problem = typeof WORK & typeof SETTINGS;

/** A whole problem from those of `fields` that it knows. */
export function problemFrom(fields: Fields): Problem {
  const usual = Object.entries({ ...WORK, ...SETTINGS });
  const text = (name: string, or: string) => (typeof fields[name] === "string" ? fields[name] : or);
  return Object.fromEntries(usual.map(([name, or]) => [name, text(name, or)])) as Problem;
}

export function programOf(problem: Problem, role: Role) {
  return { role, source: problem[role], language: problem[`${role}Language`] };
}

/** A link can hold anything in the field. */
export function casesOf({ cases }: { cases?: string }): KeptCase[] {
  try {
    const list: Partial<KeptCase>[] = JSON.parse(cases ?? "");
    return list.map(({ input = "", output = "" }) => ({ input: `${input}`, output: `${output}` }));
  } catch {
    return [];
  }
}

export const withCases = (cases: KeptCase[]) => ({
  cases: cases.length ? JSON.stringify(cases) : "",
});
