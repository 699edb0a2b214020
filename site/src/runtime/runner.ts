// What makes the runs that the checker asks for. Its counterpart in Python is check/runner.py.
import type { PageBuild, PageRun } from "../api/check";

/** One program, from its source to its runs. A runner finds the line of a crash as it runs. */
export interface Runner {
  build(): Promise<PageBuild>;
  /** One run on this input, with fresh state. An `argument` goes on its command line. */
  run(input: string, argument?: string): Promise<PageRun>;
}

export const BUILT: PageBuild = {
  standard: "",
  errors: [],
  line: 0,
  crashed: false,
  staticMegabytes: 0,
};

export const EMPTY_RUN: PageRun = {
  output: "",
  errors: "",
  files: {},
  fault: "",
  detail: "",
  line: 0,
  milliseconds: 0,
  megabytes: 0,
};
