// One run's streams and files, in memory.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Execute, Executed } from "../../api/hosts";
import type { Bytes } from "../protocol";

const STANDARD_OUTPUT = 1;
/** How each of runtime.c's reports begins. */
const REPORT = 1;
const MOST_ERRORS = 2 ** 20;

interface Listener {
  onWrite(): void;
  onReport(text: string): void;
  onFlood(): never;
}

function holding(data: Uint8Array): File {
  return Object.assign(new File([]), { data });
}

/** The library's own copies the whole file at every write. This doubles its room instead. */
function write(open: OpenFile, bytes: Uint8Array): void {
  const { data } = open.file;
  const [start, end] = [Number(open.file_pos), Number(open.file_pos) + bytes.length];
  let grown = new Uint8Array(
    data.buffer,
    0,
    Math.min(data.buffer.byteLength, Math.max(end, data.length)),
  );
  if (grown.length < end) {
    grown = new Uint8Array(2 * end).subarray(0, end);
    grown.set(data);
  }
  grown.set(bytes, start);
  open.file.data = grown;
  open.file_pos = BigInt(end);
}

export function surroundings(order: Execute, listener: Listener) {
  const given = Object.entries(order.files);
  const folder = new PreopenDirectory("/", new Map(given.map(([n, data]) => [n, holding(data)])));
  const output = new File([]);
  const decoder = new TextDecoder();
  let errors = "";
  const log = new ConsoleStdout((bytes) => {
    if (bytes[0] === REPORT) listener.onReport(new TextDecoder().decode(bytes));
    else if (errors.length < MOST_ERRORS) errors += decoder.decode(bytes, { stream: true });
  });
  const streams = [new OpenFile(holding(order.input)), new OpenFile(output), log];
  const wasi = new WASI(["solution", ...order.arguments], [], [...streams, folder], {
    debug: false,
  });

  const writeTo = wasi.wasiImport.fd_write;
  wasi.wasiImport.fd_write = (descriptor: number, ...rest: unknown[]) => {
    listener.onWrite();
    const open = wasi.fds[descriptor];
    if (open instanceof OpenFile) {
      // A log may go on, but no more of it is kept. If the file is the answer, it is too long already.
      const isFull = open.file.data.length > order.most_output;
      if (isFull && descriptor === STANDARD_OUTPUT) listener.onFlood();
      open.fd_write = (bytes) => {
        if (!isFull) write(open, bytes);
        return { ret: 0, nwritten: bytes.length };
      };
    }
    return writeTo?.(descriptor, ...rest);
  };

  const written = (): Pick<Executed, "output" | "errors" | "files"> => {
    const files: Record<string, Bytes> = {};
    for (const [name, file] of folder.dir.contents) {
      if (file instanceof File && file.data !== order.files[name]) files[name] = file.data.slice();
    }
    return { output: output.data.slice(), errors, files };
  };
  return { wasi, written };
}
