// A visitor's problem is the fields of its tabs. problem/stored.py declares them.
import type { KeptCase, SettingFields, WorkFields } from "../api/problem";
import { build } from "../runtime/build";
import type { Fields } from "../state/link";

export const ROLES = ["solution", "brute", "generator", "checker"] as const;
export type Role = (typeof ROLES)[number];

export const { work: WORK, settings: SETTINGS } = build.blankProblem;

export type Problem = WorkFields & SettingFields;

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
