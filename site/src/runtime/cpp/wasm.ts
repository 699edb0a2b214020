// Just enough of WebAssembly's binary format to rewrite a program that the linker has made.
import { joined } from "../bytes";
import type { Bytes } from "../protocol";

export const [TYPES, FUNCTIONS, GLOBALS, EXPORTS, CODE] = [1, 3, 6, 7, 10];
export const [LOOP, IF, ELSE, END, CALL] = [0x03, 0x04, 0x05, 0x0b, 0x10];
export const [LOCAL, GET, SET, CONSTANT] = [0x20, 0x23, 0x24, 0x41];
export const [IS_ZERO, ADD, SUBTRACT, REMAINDER] = [0x45, 0x6a, 0x6b, 0x70];
export const [FUNCTION_TYPE, NO_RESULT, MUTABLE, I32] = [0x60, 0x40, 1, 0x7f];

export type Code = ArrayLike<number>;

/** A number that is not negative, in a form that serves as signed and as unsigned. */
export const encoded = (value: number): number[] =>
  value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >>> 7)];

export const sized = (code: Code) => joined([encoded(code.length), code]);

export class Reader {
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

/** A program's sections, each of which is a list where it matters here. */
export class Sections {
  private readonly header: Uint8Array;
  private readonly contents: [id: number, Uint8Array][] = [];

  constructor(program: Bytes) {
    this.header = program.subarray(0, 8);
    const file = new Reader(program.subarray(this.header.length));
    while (file.at < file.bytes.length) this.contents.push([file.number(), file.sized()]);
  }

  read(id: number): Reader {
    return new Reader(this.contents.find((each) => each[0] === id)?.[1] ?? new Uint8Array());
  }

  /** The contents of a section, with more items at each end. */
  extended(id: number, after: Code[], before: Code[] = []): Bytes {
    const old = this.read(id);
    const count = encoded(before.length + old.number() + after.length);
    return joined([count, ...before, old.bytes.subarray(old.at), ...after]);
  }

  /** The program, with these sections in place of its own. */
  with(changed: Record<number, Code>): Bytes {
    const sections = this.contents.flatMap(([id, old]) => [[id], sized(changed[id] ?? old)]);
    return joined([this.header, ...sections]);
  }
}
