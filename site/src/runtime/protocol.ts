// What passes between the page and its workers.

import type { ErrorReply } from "../api/core";
import type { Execute, Executed, Load, Made } from "../api/hosts";

/** Python modules that start-up does without: all that judging takes, and what reads files. */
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
export type Trouble = Pick<ErrorReply, "code" | "message"> & Partial<ErrorReply>;

export type Reply<T> = { value: T; error?: undefined } | { value?: undefined; error: Trouble };

export interface PythonCalls {
  importScripts(loader: Bytes, asm: Bytes): Promise<void>;
  boot(runtime: Runtime): Promise<void>;
  addLibrary(name: Library, archive: Bytes): void;
}

/** What travels beside a request's JSON. The last two are files: see solver/files.ts. */
export type Attached = Bytes | Blob | ArrayBuffer;

export interface SolverCalls extends PythonCalls {
  handle(request: string, given: Attached[]): [reply: string, ...made: Bytes[]];
}

export interface SandboxCalls extends PythonCalls {
  /** Get ready for a visitor's code, none of which has run before this. */
  confine(): void;
  /** Also puts the limits in place. */
  load(order: Load): Made;
  /** `spent` says that the worker can run nothing more. It tells of running out of memory. */
  run(order: Execute): { executed: Executed; spent: boolean };
}
