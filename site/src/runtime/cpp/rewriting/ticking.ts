// WebKit cannot end a worker while it runs WebAssembly, so each run that was out of time would keep
// a processor for good, and Chromium takes seconds to. This rewrites a program to count its calls
// and the turns of its loops, and every so often to call the import `tick`, which may end the run or
// give the next count.
import { joined } from "../../bytes";
import type { Bytes } from "../../protocol";
import { editedCode } from "./instructions";
import {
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
  LOOP,
  MUTABLE,
  NO_RESULT,
  SET,
  Sections,
  SUBTRACT,
} from "./wasm";

export const STEPS_PER_TICK = 4096;

export function withTicks(program: Bytes): Bytes {
  const sections = new Sections(program);
  const left = encoded(sections.read(GLOBALS).number());
  const step = joined([
    [GET, ...left, CONSTANT, 1, SUBTRACT, SET, ...left],
    [GET, ...left, IS_ZERO, IF, NO_RESULT],
    [CALL, ...encoded(sections.imports().indexOf("tick")), SET, ...left, END],
  ]);
  return sections.with({
    [GLOBALS]: sections.extended(GLOBALS, [[I32, MUTABLE, CONSTANT, 1, END]]),
    [CODE]: editedCode(sections, ({ opcode, bytes }) => opcode === LOOP && [bytes, step], step),
  });
}
