// What passes between the page and its workers.
import type { Translated } from "../state/language";

export type AssetName =
  "wasm" | "asm" | "loader" | "stdlib" | "wheel" | "library" | "editor" | "notices";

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

export type Args = Record<string, string | number | boolean | undefined>;

export interface Request {
  puzzle: string;
  view: string;
  args: Args;
}

export interface Problem {
  code: string;
  message: Translated;
  params?: Record<string, string | number>;
  /** Offsets count code points, as Python does. */
  place?: { start: number; end: number } | null;
}

export type Reply<T> = { value: T; error?: undefined } | { value?: undefined; error: Problem };

export interface PythonCalls {
  importScripts(loader: Bytes, asm: Bytes): Promise<void>;
  boot(runtime: Runtime): Promise<void>;
  addLibrary(library: Bytes): void;
}

export interface SolverCalls extends PythonCalls {
  handle(request: string): string;
}

export interface Run {
  output: string;
  fault: string;
  detail: string;
  line: number;
}

export interface SandboxCalls extends PythonCalls {
  load(source: string): void;
  /** `spent` says that the worker can run nothing more. */
  run(input: string, milliseconds: number): Run & { spent: boolean };
}
