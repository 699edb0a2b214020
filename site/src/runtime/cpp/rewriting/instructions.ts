// Editing each instruction of a program.
import { joined } from "../../bytes";
import {
  CALL,
  CODE,
  type Code,
  END,
  encoded,
  F32,
  F64,
  I32,
  I64,
  IF,
  LOOP,
  listed,
  Reader,
  type Sections,
  sized,
} from "./wasm";

export const [CALL_INDIRECT, MEMORY_SIZE, MEMORY_GROW] = [0x11, 0x3f, 0x40];
/** An instruction with a prefix is numbered by both its parts. */
export const [MEMORY_COPY, MEMORY_FILL] = [0xfc0a, 0xfc0b];

const [BRANCH_TABLE, TYPED_SELECT, FLOAT, DOUBLE, PREFIX] = [0x0e, 0x1c, 0x43, 0x44, 0xfc];
const [FIRST_LOAD, FIRST_STORE, LAST_STORE] = [0x28, 0x36, 0x3e];
const STORED = [I32, I64, F32, F64, I32, I32, I64, I64, I64];
const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, k) => first + k);
const EXCEPTIONS = [...range(0x06, 0x09), 0x18];
const ONE_NUMBER = new Set([
  ...[0x02, LOOP, IF, 0x0c, 0x0d, CALL, 0x12, 0xd0, 0xd2, ...EXCEPTIONS],
  ...range(0x20, 0x26),
  ...range(0x3f, 0x42),
]);
const TWO_NUMBERS = new Set([CALL_INDIRECT, 0x13, ...range(FIRST_LOAD, LAST_STORE)]);
/** By the number after PREFIX: eight conversions, then the bulk operations. */
const PREFIXED_NUMBERS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

export interface Instruction {
  opcode: number;
  bytes: Uint8Array;
}

/** The numbers of the locals that an edit may use: one of each type, and three more of 64 bits. */
export interface Spare {
  of(type: number): number[];
  wide: [number[], number[], number[]];
}
const SPARE_LOCALS = [I32, I64, F32, F64, I64, I64, I64].map((type) => [1, type]);

/** What stands in an instruction's place, or false to leave it. */
type Edit = (instruction: Instruction, spare: Spare) => Code[] | false;

/** Of a load or a store. Only a store has the type of what is `stored`. */
export function access({ opcode, bytes }: Instruction) {
  if (opcode < FIRST_LOAD || opcode > LAST_STORE) return;
  const operands = new Reader(bytes.subarray(1));
  const [alignment, offset] = [operands.number(), operands.number()];
  return { alignment, offset, stored: STORED[opcode - FIRST_STORE] };
}

function next(code: Reader): Instruction {
  const start = code.at;
  let opcode = code.bytes[code.at++] ?? END;
  let numbers = ONE_NUMBER.has(opcode) ? 1 : TWO_NUMBERS.has(opcode) ? 2 : 0;
  if (opcode === BRANCH_TABLE) numbers = code.number() + 1;
  else if (opcode === TYPED_SELECT) numbers = code.number();
  else if (opcode === FLOAT) code.at += 4;
  else if (opcode === DOUBLE) code.at += 8;
  else if (opcode === PREFIX) {
    const second = code.number();
    [opcode, numbers] = [(PREFIX << 8) + second, PREFIXED_NUMBERS[second] ?? 0];
  } else if (opcode > PREFIX) throw new Error("The program asks for vectors or atomics by name.");
  while (numbers--) code.number();
  return { opcode, bytes: code.bytes.subarray(start, code.at) };
}

function editedBody(body: Uint8Array, parameters: number, edit: Edit, prologue: Code): Code {
  const code = new Reader(body);
  const groups = code.list((group) => ({ count: group.number(), type: group.number() }));
  const first = groups.reduce((sum, { count }) => sum + count, parameters);
  const spare: Spare = {
    of: (type) => encoded(first + I32 - type),
    wide: [encoded(first + 4), encoded(first + 5), encoded(first + 6)],
  };
  const locals = groups.map(({ count, type }) => [...encoded(count), type]);
  const parts = [listed([...locals, ...SPARE_LOCALS]), prologue];
  let copied = code.at;
  while (code.at < body.length) {
    const start = code.at;
    const edited = edit(next(code), spare);
    if (!edited) continue;
    parts.push(body.subarray(copied, start), ...edited);
    copied = code.at;
  }
  return joined([...parts, body.subarray(copied)]);
}

/** The section of code, in which each function also begins with `prologue`. */
export function editedCode(sections: Sections, edit: Edit, prologue: Code = []): Code {
  const bodies = sections.read(CODE).list((code) => code.sized());
  const counts = sections.signatures().map(({ parameters }) => parameters.length);
  return listed(bodies.map((body, k) => sized(editedBody(body, counts[k] ?? 0, edit, prologue))));
}
