// WebKit cannot end a worker while it runs WebAssembly, so each run that was out of time would keep
// a processor for good, and Chromium takes seconds to. This rewrites a program to count its calls
// and the turns of its loops, and every so often to call the import `tick`, which may end the run.
import { joined } from "../../bytes";
import type { Bytes } from "../../protocol";
import { editedCode, type Instruction, type Spare } from "./instructions";
import {
  ADD,
  CALL,
  CODE,
  CONSTANT,
  END,
  encoded,
  GET,
  GLOBALS,
  I32,
  IF,
  IS_ZERO,
  LOCAL,
  LOOP,
  MUTABLE,
  NO_RESULT,
  SET,
  SET_LOCAL,
  Sections,
} from "./wasm";

const STEPS_PER_TICK = 4096;
const AND = 0x71;

export function withTicks(program: Bytes): Bytes {
  const sections = new Sections(program);
  const calls = encoded(sections.read(GLOBALS).number());
  const tick = encoded(sections.imports().indexOf("tick"));
  const step = (get: number, set: number, counter: number[]) =>
    joined([
      [get, ...counter, CONSTANT, 1, ADD, set, ...counter],
      [get, ...counter, CONSTANT, ...encoded(STEPS_PER_TICK - 1), AND],
      [IS_ZERO, IF, NO_RESULT, CALL, ...tick, END],
    ]);
  // A local is kept in a register, so that a tight loop is hardly slowed.
  const counting = ({ opcode, bytes }: Instruction, { of }: Spare) =>
    opcode === LOOP && [bytes, step(LOCAL, SET_LOCAL, of(I32))];
  return sections.with({
    [GLOBALS]: sections.extended(GLOBALS, [[I32, MUTABLE, CONSTANT, 1, END]]),
    [CODE]: editedCode(sections, counting, step(GET, SET, calls)),
  });
}
