// What makes the runs that the checker asks for. Its counterpart in Python is check/runner.py.
import type { Args } from "./requests";

export type Run = Required<Omit<Args<"check.step">, "check">>;
export type CompileError = Required<Pick<Args<"check.start">, "error" | "line">>;

/** One program, from its source to its runs. A runner finds the line of a crash as it runs. */
export interface Runner {
  build(): Promise<CompileError | null>;
  /** One run on this input, with fresh state. */
  run(input: string): Promise<Run>;
}
