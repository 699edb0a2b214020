// A judge's stack holds a million calls, and a browser's about ten thousand. But where WebAssembly
// can be suspended, a call can be given a stack of its own. This rewrites a program to ask for one
// every so many calls.
//
// Only sections are appended to, so no instruction has to be read. Each function's body moves to a
// new function, and a stub that counts the depth takes its place. To change stacks, the stub leaves
// its arguments in globals and calls the import `deeper`, which must call the export of that number.
import type { Bytes } from "../protocol";

export const CALLS_PER_STACK = 1024;

const [TYPES, FUNCTIONS, GLOBALS, EXPORTS, CODE] = [1, 3, 6, 7, 10];
const [IF, ELSE, END, CALL, LOCAL, GET, SET] = [0x04, 0x05, 0x0b, 0x10, 0x20, 0x23, 0x24];
const [CONSTANT, ADD, SUBTRACT, REMAINDER] = [0x41, 0x6a, 0x6b, 0x70];
const [FUNCTION_TYPE, NO_RESULT, MUTABLE, I32] = [0x60, 0x40, 1, 0x7f];
/** The zero of i32, i64, f32 and f64. Their type codes count down from I32. */
const ZEROS = [1, 1, 4, 8].map((bytes, kind) => [CONSTANT + kind, ...Array(bytes).fill(0)]);

type Code = ArrayLike<number>;

/** A number that is not negative, in a form that serves as signed and as unsigned. */
const encoded = (value: number): number[] =>
  value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >>> 7)];

function joined(parts: Code[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const sized = (code: Code) => joined([encoded(code.length), code]);

class Reader {
  at = 0;
  constructor(readonly bytes: Uint8Array) {}

  number(): number {
    const byte = this.bytes[this.at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + this.number() * 0x80;
  }

  sized(): Uint8Array {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  list<T>(item: (reader: Reader) => T): T[] {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

/** `imports` are the names of the program's imports, all of which are functions. */
export function withChainedStacks(program: Bytes, imports: string[]): Bytes {
  const header = program.subarray(0, 8);
  const file = new Reader(program.subarray(header.length));
  const sections: [id: number, contents: Uint8Array][] = [];
  while (file.at < file.bytes.length) sections.push([file.number(), file.sized()]);
  const section = (id: number) =>
    new Reader(sections.find((each) => each[0] === id)?.[1] ?? new Uint8Array());

  const types = section(TYPES).list((type) => {
    type.number();
    return { parameters: [...type.sized()], results: [...type.sized()] };
  });
  const functions = section(FUNCTIONS).list((entry) => entry.number());
  const depth = section(GLOBALS).number();
  const slot = (type: number, place: number) => encoded(depth + 1 + 4 * place + I32 - type);
  const slots = Math.max(1, ...types.map(({ parameters }) => parameters.length));
  const step = (sign: number) => [
    GET,
    ...encoded(depth),
    CONSTANT,
    1,
    sign,
    SET,
    ...encoded(depth),
  ];

  const made = functions.map((type, k) => {
    const { parameters = [], results = [] } = types[type] ?? {};
    const callBody = [CALL, ...encoded(imports.length + functions.length + k)];
    const stub = [
      step(ADD),
      [GET, ...encoded(depth), CONSTANT, ...encoded(CALLS_PER_STACK), REMAINDER],
      [IF, results[0] ?? NO_RESULT],
      ...parameters.map((_, place) => [LOCAL, ...encoded(place)]),
      [...callBody, ELSE],
      ...parameters.map((each, place) => [LOCAL, ...encoded(place), SET, ...slot(each, place)]),
      [CONSTANT, ...encoded(k), CALL, ...encoded(imports.indexOf("deeper"))],
      ...results.map((each) => [GET, ...slot(each, 0)]),
      [END, ...step(SUBTRACT)],
    ];
    const entry = [
      ...parameters.map((each, place) => [GET, ...slot(each, place)]),
      callBody,
      ...results.map((each) => [SET, ...slot(each, 0)]),
    ];
    const withNoLocals = (parts: Code[]) => sized(joined([[0], ...parts, [END]]));
    const name = sized(new TextEncoder().encode(String(k)));
    const exported = joined([name, [0], encoded(imports.length + 2 * functions.length + k)]);
    return { stub: withNoLocals(stub), entry: withNoLocals(entry), exported };
  });

  const variable = (kind: number) => [I32 - kind, MUTABLE, ...(ZEROS[kind] ?? []), END];
  const added: Record<number, Code[]> = {
    [TYPES]: [[FUNCTION_TYPE, 0, 0]],
    [FUNCTIONS]: [...functions, ...functions.map(() => types.length)].map(encoded),
    [GLOBALS]: [variable(0), ...Array.from({ length: 4 * slots }, (_, k) => variable(k % 4))],
    [EXPORTS]: made.map(({ exported }) => exported),
    [CODE]: made.map(({ entry }) => entry),
  };
  const rewritten = sections.map(([id, contents]) => {
    const [before, after] = [id === CODE ? made.map(({ stub }) => stub) : [], added[id]];
    if (!after) return joined([[id], sized(contents)]);
    const old = new Reader(contents);
    const count = encoded(before.length + old.number() + after.length);
    return joined([[id], sized(joined([count, ...before, contents.subarray(old.at), ...after]))]);
  });
  return joined([header, ...rewritten]);
}
