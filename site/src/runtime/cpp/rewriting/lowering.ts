// For a browser whose memories have no addresses of 64 bits. The program keeps its wide pointers,
// and each is narrowed as it is used. One that is too large becomes the last address, which no
// program's memory reaches, so that it crashes just where it would have.
import { joined } from "../../bytes";
import type { Bytes } from "../../protocol";
import {
  access,
  CALL_INDIRECT,
  editedCode,
  type Instruction,
  MEMORY_COPY,
  MEMORY_FILL,
  MEMORY_GROW,
  MEMORY_SIZE,
  type Spare,
} from "./instructions";
import {
  CODE,
  CONSTANT,
  type Code,
  DATA,
  ELEMENTS,
  END,
  encoded,
  I32,
  LOCAL,
  listed,
  MEMORIES,
  type Reader,
  SET_LOCAL,
  Sections,
  sized,
  TABLES,
  TEE_LOCAL,
  WIDE_CONSTANT,
} from "./wasm";

const [SELECT, WIDE_IS_BELOW, WRAP, EXTEND_SIGNED] = [0x1b, 0x54, 0xa7, 0xac];
const [HAS_64_BITS, MINUS_ONE] = [0b100, 0x7f];
const ADDRESSES = 2 ** 32;

const ONLY_A_WIDE_MEMORY = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, MEMORIES, 3, 1, HAS_64_BITS, 0];
export const needsLowering = () => !WebAssembly.validate(new Uint8Array(ONLY_A_WIDE_MEMORY));

function lowered(instruction: Instruction, { of, wide }: Spare): Code[] | false {
  const { opcode, bytes } = instruction;
  const [address, source, length] = wide;
  const narrowed = () => [
    ...[TEE_LOCAL, ...address, WRAP, CONSTANT, MINUS_ONE],
    ...[LOCAL, ...address, WIDE_CONSTANT, ...encoded(ADDRESSES), WIDE_IS_BELOW, SELECT],
  ];
  const accessed = access(instruction);
  if (accessed) {
    const { alignment, offset, stored } = accessed;
    const same = [opcode, alignment, ...encoded(Math.min(offset, ADDRESSES - 1))];
    if (!stored) return [narrowed(), same];
    return [[SET_LOCAL, ...of(stored)], narrowed(), [LOCAL, ...of(stored)], same];
  }
  if (opcode === CALL_INDIRECT) return [narrowed(), bytes];
  if (opcode === MEMORY_SIZE) return [bytes, [EXTEND_SIGNED]];
  if (opcode === MEMORY_GROW) return [narrowed(), bytes, [EXTEND_SIGNED]];
  if (opcode !== MEMORY_COPY && opcode !== MEMORY_FILL) return false;
  const second = opcode === MEMORY_COPY ? source : of(I32);
  return [
    [SET_LOCAL, ...length, SET_LOCAL, ...second, ...narrowed()],
    [LOCAL, ...second, ...(opcode === MEMORY_COPY ? narrowed() : [])],
    [LOCAL, ...length, ...narrowed()],
    bytes,
  ];
}

/** The linker makes one memory and one table, whose flags are at `place` in their sections. */
function narrowLimits({ bytes }: Reader, place: number): Code {
  return bytes.map((byte, at) => (at === place ? byte & ~HAS_64_BITS : byte));
}

/** A segment of data or of functions begins with where it goes. */
function narrowStart(segment: Reader): Code {
  const [kind, , start] = [segment.number(), segment.number(), segment.number(), segment.number()];
  return [kind, CONSTANT, ...encoded(start), END];
}

export function withNarrowAddresses(program: Bytes): Bytes {
  const sections = new Sections(program);
  const segments = (id: number, contents: (segment: Reader) => Code) =>
    listed(sections.read(id).list((segment) => joined([narrowStart(segment), contents(segment)])));
  return sections.with({
    [TABLES]: narrowLimits(sections.read(TABLES), 2),
    [MEMORIES]: narrowLimits(sections.read(MEMORIES), 1),
    [ELEMENTS]: segments(ELEMENTS, (segment) =>
      listed(segment.list(() => encoded(segment.number()))),
    ),
    [DATA]: segments(DATA, (segment) => sized(segment.sized())),
    [CODE]: editedCode(sections, lowered),
  });
}
