// What passes between the page and the two workers that run C++.
import type { Compile, Execute } from "../../api/hosts";
import type { Bytes } from "../protocol";

export const MEGABYTE = 2 ** 20;
/** What addresses of 32 bits reach, less the last of them: see rewriting/lowering.ts. */
export const MOST_MEMORY = 4095 * MEGABYTE;

/** As on a judge, it may use all of the memory. Its far end holds the map of counting.ts. */
export const stackBytesOf = ({ megabytes }: Compile) => (megabytes + 2) * MEGABYTE;

/** All that the compiler said, and what it made, if anything. */
export interface Compiled {
  messages: string;
  made?: Bytes;
}

export interface CompilerCalls {
  load(clang: WebAssembly.Module, system: Bytes): Promise<void>;
  precompile(standard: string, headers: string): Promise<Compiled>;
  /** `precompiled` holds the order's `headers`, unless they are those that came with the compiler. */
  compile(order: Compile, precompiled?: Bytes): Promise<Compiled>;
}

export type Rewriting = Pick<Execute, "is_ticking" | "is_deep" | "is_counting">;

export interface ProgramCalls {
  rewrite(program: Bytes, how: Rewriting): Bytes;
  /** Says which program the next runs are of. A new worker's start is thus no part of their time. */
  use(program: WebAssembly.Module, stackBytes: number): void;
  /**
   * Tells each `Executed`, up to a bad one, and does not wait to be asked for the next. What
   * runtime.c reports is told as it comes, as a string, and is not in `errors`.
   */
  runEach(orders: Execute[]): Promise<void>;
}
