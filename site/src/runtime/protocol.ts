// What passes between the page and its workers.

import type { PageRun, Plan } from "../api/check";
import type { ErrorReply } from "../api/core";

/** Python modules that start-up does without: more of the standard library, and chardet. */
export type Library = "library" | "detector";

/** What running C++ takes: Clang, its headers and libraries, and the scripts of two workers. */
export type CompilerAsset = "clang" | "system" | "compiler" | "program";

export type AssetName =
  CompilerAsset | "wasm" | "asm" | "loader" | "stdlib" | "wheel" | Library | "editor" | "notices";

export interface Asset {
  file: string;
  /** Bytes, unpacked and as sent. */
  size: number;
  sent: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** What Pyodide boots from. A worker made from a data: URL can fetch nothing, so it is posted. */
export interface Runtime {
  module: WebAssembly.Module;
  stdlib: Bytes;
  wheel: Bytes;
  lockInfo: unknown;
}

/** An error from Python, or one of the page's own in the same shape. */
export type Problem = Pick<ErrorReply, "code" | "message"> & Partial<ErrorReply>;

export type Reply<T> = { value: T; error?: undefined } | { value?: undefined; error: Problem };

export interface PythonCalls {
  importScripts(loader: Bytes, asm: Bytes): Promise<void>;
  boot(runtime: Runtime): Promise<void>;
  addLibrary(name: Library, archive: Bytes): void;
}

export interface SolverCalls extends PythonCalls {
  handle(request: string): string;
}

export interface SandboxCalls extends PythonCalls {
  /** Get ready for a visitor's code, none of which has run before this. */
  confine(): void;
  /** Also puts the limits in place. */
  build(plan: Plan): { detail: string; line: number } | null;
  /** `spent` says that the worker can run nothing more. It tells of running out of memory. */
  run(
    input: string,
    argument: string,
    milliseconds: number,
  ): Omit<PageRun, "milliseconds" | "megabytes"> & { spent: boolean };
}
