// What passes between the page and the two workers that run C++.
import type { Compile, Execute } from "../../api/hosts";
import type { Bytes } from "../protocol";

export const MEGABYTE = 2 ** 20;

export interface CompilerCalls {
  load(clang: WebAssembly.Module, system: Bytes): Promise<void>;
  /** The program, or the compiler's messages. */
  compile(order: Compile): Promise<Bytes | string>;
}

export interface ProgramCalls {
  /** Gives the megabytes of static data. For `ticking`, see ticking.ts. */
  load(program: Bytes, stackMegabytes: number, ticking: boolean): Promise<number>;
  /**
   * Tells each `Executed`, up to a bad one, and does not wait to be asked for the next. What
   * runtime.c reports is told as it comes, as a string, and is not in `errors`.
   */
  runEach(orders: Execute[]): Promise<void>;
}
