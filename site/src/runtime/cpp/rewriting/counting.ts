// A judge counts the pages of memory that were written to, and a browser does not say which those
// are. This rewrites a program to mark each in a map, which is at the far end of its stack.
import type { Bytes } from "../../protocol";
import {
  access,
  editedCode,
  type Instruction,
  MEMORY_COPY,
  MEMORY_FILL,
  type Spare,
} from "./instructions";
import {
  CALL,
  CODE,
  CONSTANT,
  type Code,
  encoded,
  I32,
  LOCAL,
  SET_LOCAL,
  Sections,
  TEE_LOCAL,
  WIDE_CONSTANT,
} from "./wasm";

const [STORE_BYTE, WIDE_ADD, WIDE_SHIFT_RIGHT, TO_DOUBLE] = [0x3a, 0x7c, 0x88, 0xba];
const PAGE_BITS = 12;
const PAGE = 2 ** PAGE_BITS;
/** Past what a write through a null pointer lands in. */
const MAP = 2 ** 16;

export function withPagesMarked(program: Bytes): Bytes {
  const sections = new Sections(program);
  const touch = [CALL, ...encoded(sections.imports().indexOf("touch"))];

  function marking(instruction: Instruction, { of, wide }: Spare): Code[] | false {
    const { opcode, bytes } = instruction;
    const [address, source, length] = wide;
    const { offset = 0, stored } = access(instruction) ?? {};
    if (stored) {
      return [
        [SET_LOCAL, ...of(stored), TEE_LOCAL, ...address, LOCAL, ...of(stored)],
        bytes,
        [LOCAL, ...address, WIDE_CONSTANT, ...encoded(offset % 2 ** 53), WIDE_ADD],
        [WIDE_CONSTANT, PAGE_BITS, WIDE_SHIFT_RIGHT, CONSTANT, 1, STORE_BYTE, 0, ...encoded(MAP)],
      ];
    }
    if (opcode !== MEMORY_COPY && opcode !== MEMORY_FILL) return false;
    const second = opcode === MEMORY_COPY ? source : of(I32);
    return [
      [SET_LOCAL, ...length, SET_LOCAL, ...second, TEE_LOCAL, ...address],
      [LOCAL, ...address, TO_DOUBLE, LOCAL, ...length, TO_DOUBLE, ...touch],
      [LOCAL, ...second, LOCAL, ...length],
      bytes,
    ];
  }
  return sections.with({ [CODE]: editedCode(sections, marking) });
}

/** The map of a program that has been rewritten so. */
export class Pages {
  /** The most bytes that were in use at any count. */
  peak = 0;
  constructor(private readonly memory: WebAssembly.Memory) {}

  mark(start: number, bytes: number, isUsed: boolean): void {
    // If not, the program is about to crash.
    const isInside = start + bytes <= this.memory.buffer.byteLength;
    const [first, end] = [Math.floor(start / PAGE), Math.ceil((start + bytes) / PAGE)];
    if (isInside && bytes) this.map().fill(Number(isUsed), first, end);
  }

  count(): number {
    this.peak = Math.max(this.peak, PAGE * this.map().reduce((sum, mark) => sum + mark, 0));
    return this.peak;
  }

  private map(): Uint8Array {
    const { buffer } = this.memory;
    return new Uint8Array(buffer, MAP, buffer.byteLength / PAGE);
  }
}
