// What passes between the page and the two workers that run C++.
import type { Attempt, PageRun, Plan } from "../../api/check";
import type { Bytes } from "../protocol";

/** As on a judge, the stack may use all of the memory. */
export const stackBytes = ({ megabytes }: Plan) => megabytes << 20;

export const STACK_OVERFLOW = "StackOverflow";

export interface CompilerCalls {
  load(clang: WebAssembly.Module, system: Bytes): Promise<void>;
  /** The program, or the compiler's messages. */
  compile(plan: Plan, attempt: Attempt, checked: boolean): Promise<Bytes | string>;
}

export interface ProgramCalls {
  /** Gives the megabytes of static data. For `ticking`, see ticking.ts. */
  load(program: Bytes, plan: Plan, ticking: boolean): Promise<number>;
  /** Each hazard is told as it is found, and is not in `errors`. For `deep`, see chained.ts. */
  run(input: string, argument: string, milliseconds: number, deep: boolean): Promise<PageRun>;
}
