// Just enough of WebAssembly's binary format to rewrite a program that the linker has made.
import { joined } from "../../bytes";
import type { Bytes } from "../../protocol";

export const [TYPES, IMPORTS, FUNCTIONS, TABLES, MEMORIES] = [1, 2, 3, 4, 5];
export const [GLOBALS, EXPORTS, ELEMENTS, CODE, DATA] = [6, 7, 9, 10, 11];
export const [LOOP, IF, ELSE, END, CALL] = [0x03, 0x04, 0x05, 0x0b, 0x10];
export const [LOCAL, SET_LOCAL, TEE_LOCAL, GET, SET] = [0x20, 0x21, 0x22, 0x23, 0x24];
export const [CONSTANT, WIDE_CONSTANT] = [0x41, 0x42];
export const [IS_ZERO, ADD, SUBTRACT, REMAINDER] = [0x45, 0x6a, 0x6b, 0x70];
export const [FUNCTION_TYPE, NO_RESULT, MUTABLE] = [0x60, 0x40, 1];
export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];

export type Code = ArrayLike<number>;

/** A number that is not negative, in a form that serves as signed and as unsigned. */
export const encoded = (value: number): number[] =>
  value < 0x40 ? [value] : [(value % 0x80) + 0x80, ...encoded(Math.floor(value / 0x80))];

export const listed = (items: Code[]) => joined([encoded(items.length), ...items]);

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

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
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

  /** The names of the imports, all of which are functions. */
  imports(): string[] {
    return this.read(IMPORTS).list((entry) => {
      const [, name] = [entry.sized(), entry.sized(), entry.number(), entry.number()];
      return new TextDecoder().decode(name);
    });
  }

  /** The type of each function that the program defines. */
  signatures() {
    const types = this.read(TYPES).list((type) => {
      type.number();
      return { parameters: [...type.sized()], results: [...type.sized()] };
    });
    return this.read(FUNCTIONS).list((entry) => {
      const type = entry.number();
      return { type, parameters: [], results: [], ...types[type] };
    });
  }

  /** The contents of a section, with more items at each end. */
  extended(id: number, after: Code[], before: Code[] = []): Bytes {
    const old = this.read(id);
    const count = encoded(before.length + old.number() + after.length);
    return joined([count, ...before, old.rest(), ...after]);
  }

  /** The program, with these sections in place of its own. */
  with(changed: Record<number, Code>): Bytes {
    const sections = this.contents.flatMap(([id, old]) => [[id], sized(changed[id] ?? old)]);
    return joined([this.header, ...sections]);
  }
}
