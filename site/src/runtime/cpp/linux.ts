// As much of Linux as a contest program asks for. The numbers and layouts are RISC-V's.
import type { Executed } from "../../api/hosts";
import { File, type Files } from "./files";

const [NO_SUCH_FILE, BAD_DESCRIPTOR, INVALID, NOT_A_TERMINAL, NO_SUCH_CALL] = [
  -2, -9, -22, -25, -38,
];
const [READ_ONLY, WRITE_ONLY, ACCESS] = [0, 1, 3];
const [CREATE, TRUNCATE, APPEND] = [0o100, 0o1000, 0o2000];
const [STAT_BYTES, STAT_MODE, STAT_SIZE, REGULAR_FILE] = [128, 16, 48, 0o100644];
const [PROCESS_CLOCK, THREAD_CLOCK] = [2, 3];
const NANOSECONDS = 1_000_000_000n;
/** How each of runtime.c's reports begins. */
const REPORT = 1;
const MOST_ERRORS = 2 ** 20;

/** What is not a matter of files. */
export interface Machine {
  memory(): ArrayBuffer;
  end(ending: Executed["ending"], status?: number): never;
  /** Comes before each write. */
  checkTime(): void;
  report(text: string): void;
  growTo(end: number): void;
  giveBack(start: number, bytes: number): void;
}

interface Open {
  file: File;
  flags: number;
  at: number;
}

type Call = (a: number, b: number, c: number, d: number) => number | undefined;

let latestTime = 0n;

/** The browser's clock stops at milliseconds. A program that draws on the rest must not get zeros. */
function timeOfDay(): bigint {
  const now = BigInt(Date.now()) * 1_000_000n + BigInt(Math.floor(Math.random() * 1e6));
  latestTime = now > latestTime ? now : latestTime + 1n;
  return latestTime;
}

/** The function that a program imports. No file may grow far past `mostOutput`. */
export function linux(files: Files, mostOutput: number, machine: Machine) {
  const opened: (Open | undefined)[] = [
    { file: files.input, flags: READ_ONLY, at: 0 },
    { file: files.output, flags: WRITE_ONLY | APPEND, at: 0 },
    { file: files.errors, flags: WRITE_ONLY | APPEND, at: 0 },
  ];
  const started = performance.now();
  let view = new DataView(new ArrayBuffer(0));
  const bytesAt = (start: number, length: number) => new Uint8Array(view.buffer, start, length);
  const wordAt = (at: number) => view.getUint32(at, true) + 2 ** 32 * view.getUint32(at + 4, true);

  function pathAt(start: number): string {
    const rest = new Uint8Array(view.buffer, start);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))).replace(/^(\.\/)+/, "");
  }

  function read(open: Open, start: number, most: number): number {
    if ((open.flags & ACCESS) === WRITE_ONLY) return BAD_DESCRIPTOR;
    const bytes = open.file.read(open.at, most);
    bytesAt(start, bytes.length).set(bytes);
    open.at += bytes.length;
    return bytes.length;
  }

  function write(open: Open, start: number, length: number): number {
    if ((open.flags & ACCESS) === READ_ONLY) return BAD_DESCRIPTOR;
    if (!length) return 0;
    machine.checkTime();
    const [{ file }, bytes] = [open, bytesAt(start, length)];
    if (open.flags & APPEND) open.at = file.size;
    const isFull = open.at > (file === files.errors ? MOST_ERRORS : mostOutput);
    if (file === files.errors && bytes[0] === REPORT)
      machine.report(new TextDecoder().decode(bytes));
    else if (!isFull) file.write(open.at, bytes);
    // A log may go on, but no more of it is kept. If the file is the answer, it is too long already.
    else if (file === files.output) machine.end("output_limit");
    open.at += length;
    return length;
  }

  const inParts = (move: typeof read) => (open: Open, parts: number, count: number) => {
    let moved = 0;
    for (let part = parts; part < parts + 16 * count; part += 16) {
      const more = move(open, wordAt(part), wordAt(part + 8));
      if (more < 0) return more;
      moved += more;
    }
    return moved;
  };

  function withDescriptor(open: Open): number {
    const free = opened.indexOf(undefined);
    opened[free < 0 ? opened.length : free] = open;
    return free < 0 ? opened.length - 1 : free;
  }

  function openAt(_: number, path: number, flags: number): number {
    const name = pathAt(path);
    if (flags & CREATE && !files.named.has(name) && !name.includes("/"))
      files.named.set(name, new File());
    const file = files.named.get(name);
    if (!file) return NO_SUCH_FILE;
    const isDevice = name.startsWith("/");
    if (flags & TRUNCATE && !isDevice) file.empty();
    return withDescriptor({ file, flags: isDevice ? flags | APPEND : flags, at: 0 });
  }

  function seek(open: Open, offset: number, from: number): number {
    const at = offset + ([0, open.at, open.file.size][from] ?? -Infinity);
    if (at < 0) return INVALID;
    open.at = at;
    return at;
  }

  function describe({ file }: Open, stat: number): undefined {
    bytesAt(stat, STAT_BYTES).fill(0);
    view.setUint32(stat + STAT_MODE, REGULAR_FILE, true);
    view.setUint32(stat + STAT_SIZE, file.size, true);
  }

  function readClock(clock: number, at: number): undefined {
    const isUsage = clock === PROCESS_CLOCK || clock === THREAD_CLOCK;
    const time = isUsage ? BigInt(Math.round(1e6 * (performance.now() - started))) : timeOfDay();
    view.setBigInt64(at, time / NANOSECONDS, true);
    view.setBigInt64(at + 8, time % NANOSECONDS, true);
  }

  const onFile =
    (call: (open: Open, b: number, c: number, d: number) => number | undefined): Call =>
    (descriptor, b, c, d) => {
      const open = opened[descriptor];
      return open ? call(open, b, c, d) : BAD_DESCRIPTOR;
    };

  function place(descriptor: number, open: Open | undefined): number {
    if (descriptor < 0 || descriptor > 1023) return BAD_DESCRIPTOR;
    opened[descriptor] = open;
    return open ? descriptor : 0;
  }

  /** A call that gives no number has succeeded. */
  const calls: Record<number, Call> = {
    /* dup */ 23: onFile(withDescriptor),
    /* dup3 */ 24: onFile((open, descriptor) => place(descriptor, open)),
    /* fcntl */ 25: onFile((open) => open.flags),
    /* ioctl */ 29: () => NOT_A_TERMINAL,
    /* unlinkat */ 35: (_, path) => (files.named.delete(pathAt(path)) ? 0 : NO_SUCH_FILE),
    /* faccessat */ 48: (_, path) => (files.named.has(pathAt(path)) ? 0 : NO_SUCH_FILE),
    /* openat */ 56: openAt,
    /* close */ 57: (descriptor) =>
      opened[descriptor] ? place(descriptor, undefined) : BAD_DESCRIPTOR,
    /* lseek */ 62: onFile(seek),
    /* read */ 63: onFile(read),
    /* write */ 64: onFile(write),
    /* readv */ 65: onFile(inParts(read)),
    /* writev */ 66: onFile(inParts(write)),
    /* pread */ 67: onFile((open, start, most, at) => read({ ...open, at }, start, most)),
    /* fstat */ 80: onFile(describe),
    /* exit_group */ 94: (status) => machine.end("exit", status & 0xff),
    /* nanosleep */ 101: () => 0,
    /* clock_gettime */ 113: readClock,
    /* getpid */ 172: () => 2 + Math.floor(Math.random() * 2 ** 15),
    /* brk */ 214: (end) => void machine.growTo(end),
    /* madvise */ 233: (start, bytes) => void machine.giveBack(start, bytes),
    /* prlimit */ 261: () => 0,
    /* getrandom */ 278: (start, bytes) => crypto.getRandomValues(bytesAt(start, bytes)).length,
  };

  return (number: number, a: number, b: number, c: number, d: number): number => {
    if (view.buffer !== machine.memory()) view = new DataView(machine.memory());
    const call = calls[number];
    return call ? (call(a, b, c, d) ?? 0) : NO_SUCH_CALL;
  };
}
