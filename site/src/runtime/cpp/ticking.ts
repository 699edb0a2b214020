// WebKit cannot end a worker while it runs WebAssembly, so each run that was out of time would keep
// a processor for good, and Chromium takes seconds to. This rewrites a program to count its calls
// and the turns of its loops, and every so often to call the import `tick`, which may end the run or
// give the next count.
import { joined } from "../bytes";
import type { Bytes } from "../protocol";
import {
  CALL,
  CODE,
  CONSTANT,
  type Code,
  END,
  encoded,
  GET,
  GLOBALS,
  I32,
  IF,
  IS_ZERO,
  LOOP,
  MUTABLE,
  NO_RESULT,
  Reader,
  SET,
  Sections,
  SUBTRACT,
  sized,
} from "./wasm";

export const STEPS_PER_TICK = 4096;

const [BRANCH_TABLE, TYPED_SELECT, FLOAT, DOUBLE, PREFIX] = [0x0e, 0x1c, 0x43, 0x44, 0xfc];
const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, k) => first + k);
const ONE_NUMBER = new Set([
  ...[0x02, LOOP, IF, 0x0c, 0x0d, CALL, 0x12, 0xd0, 0xd2],
  ...range(0x20, 0x26),
  ...range(0x3f, 0x42),
]);
/** The indirect calls, loads and stores. */
const TWO_NUMBERS = new Set([0x11, 0x13, ...range(0x28, 0x3e)]);
/** By the number after PREFIX: eight conversions, then the bulk operations. */
const PREFIXED_NUMBERS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/** Moves past the operands of the instruction that has just been read. */
function skipOperands(code: Reader, opcode: number): void {
  let numbers = ONE_NUMBER.has(opcode) ? 1 : TWO_NUMBERS.has(opcode) ? 2 : 0;
  if (opcode === BRANCH_TABLE) numbers = code.number() + 1;
  else if (opcode === TYPED_SELECT) numbers = code.number();
  else if (opcode === PREFIX) numbers = PREFIXED_NUMBERS[code.number()] ?? 0;
  else if (opcode === FLOAT) code.at += 4;
  else if (opcode === DOUBLE) code.at += 8;
  while (numbers--) code.number();
}

/** A function's body, with `step` at its start and at the top of each loop. */
function counting(body: Uint8Array, step: Code): Code {
  const code = new Reader(body);
  code.list((locals) => [locals.number(), locals.number()]);
  const cuts = [code.at];
  while (code.at < body.length) {
    const opcode = body[code.at++] ?? END;
    // Vectors and atomics, which only a program that asks for them by name can have.
    if (opcode > PREFIX) return body;
    skipOperands(code, opcode);
    if (opcode === LOOP) cuts.push(code.at);
  }
  const rest = cuts.flatMap((at, k) => [step, body.subarray(at, cuts[k + 1])]);
  return joined([body.subarray(0, cuts[0]), ...rest]);
}

/** `imports` are the names of the program's imports, all of which are functions. */
export function withTicks(program: Bytes, imports: string[]): Bytes {
  const sections = new Sections(program);
  const left = encoded(sections.read(GLOBALS).number());
  const step = joined([
    [GET, ...left, CONSTANT, 1, SUBTRACT, SET, ...left],
    [GET, ...left, IS_ZERO, IF, NO_RESULT],
    [CALL, ...encoded(imports.indexOf("tick")), SET, ...left, END],
  ]);
  const bodies = sections.read(CODE).list((code) => sized(counting(code.sized(), step)));
  return sections.with({
    [GLOBALS]: sections.extended(GLOBALS, [[I32, MUTABLE, CONSTANT, 1, END]]),
    [CODE]: joined([encoded(bodies.length), ...bodies]),
  });
}
