// A judge's stack holds a million calls, and a browser's about ten thousand. But where WebAssembly
// can be suspended, a call can be given a stack of its own. This rewrites a program to ask for one
// every so many calls.
//
// Only sections are appended to, so no instruction has to be read. Each function's body moves to a
// new function, and a stub that counts the depth takes its place. To change stacks, the stub leaves
// its arguments in globals and calls the import `deeper`, which must call the export of that number.
import { joined } from "../../bytes";
import type { Bytes } from "../../protocol";
import {
  ADD,
  CALL,
  CODE,
  CONSTANT,
  type Code,
  ELSE,
  END,
  EXPORTS,
  encoded,
  FUNCTION_TYPE,
  FUNCTIONS,
  GET,
  GLOBALS,
  I32,
  IF,
  LOCAL,
  MUTABLE,
  NO_RESULT,
  REMAINDER,
  SET,
  Sections,
  SUBTRACT,
  sized,
  TYPES,
} from "./wasm";

export const CALLS_PER_STACK = 1024;

/** The zero of i32, i64, f32 and f64. Their type codes count down from I32. */
const ZEROS = [1, 1, 4, 8].map((bytes, kind) => [CONSTANT + kind, ...Array(bytes).fill(0)]);

export function withChainedStacks(program: Bytes): Bytes {
  const sections = new Sections(program);
  const [imports, functions] = [sections.imports(), sections.signatures()];
  const depth = sections.read(GLOBALS).number();
  const slot = (type: number, place: number) => encoded(depth + 1 + 4 * place + I32 - type);
  const slots = Math.max(1, ...functions.map(({ parameters }) => parameters.length));
  const step = (sign: number) => [
    GET,
    ...encoded(depth),
    CONSTANT,
    1,
    sign,
    SET,
    ...encoded(depth),
  ];

  const made = functions.map(({ parameters, results }, k) => {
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
  const variables = [variable(0), ...Array.from({ length: 4 * slots }, (_, k) => variable(k % 4))];
  const newType = sections.read(TYPES).number();
  const signatures = [...functions.map(({ type }) => type), ...functions.map(() => newType)];
  const every = (part: "stub" | "entry" | "exported") => made.map((parts) => parts[part]);
  return sections.with({
    [TYPES]: sections.extended(TYPES, [[FUNCTION_TYPE, 0, 0]]),
    [FUNCTIONS]: sections.extended(FUNCTIONS, signatures.map(encoded)),
    [GLOBALS]: sections.extended(GLOBALS, variables),
    [EXPORTS]: sections.extended(EXPORTS, every("exported")),
    [CODE]: sections.extended(CODE, every("entry"), every("stub")),
  });
}
