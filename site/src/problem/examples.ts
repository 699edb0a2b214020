// Problems to start from. Each has a solution with an instructive mistake.
import type { Fields } from "../state/link";
import dominoesBrute from "./examples/dominoes/brute.cpp";
import dominoesGenerator from "./examples/dominoes/generator.cpp";
import dominoesSolution from "./examples/dominoes/solution.cpp";
import kingsBrute from "./examples/kings/brute.cpp";
import kingsGenerator from "./examples/kings/generator.cpp";
import kingsSolution from "./examples/kings/solution.cpp";
import pawnBrute from "./examples/pawn/brute.cpp";
import pawnGenerator from "./examples/pawn/generator.cpp";
import pawnSolution from "./examples/pawn/solution.cpp";
import stackBrute from "./examples/stack/brute.cpp";
import stackGenerator from "./examples/stack/generator.cpp";
import stackSolution from "./examples/stack/solution.cpp";
import stairsBrute from "./examples/stairs/brute.py";
import stairsGenerator from "./examples/stairs/generator.py";
import stairsSolution from "./examples/stairs/solution.py";
import wallsBrute from "./examples/walls/brute.cpp";
import wallsGenerator from "./examples/walls/generator.cpp";
import wallsSolution from "./examples/walls/solution.cpp";
import { type Problem, problemFrom, type Role, withCases } from "./problem";
import { names, statements } from "./statements";

const sample = (input: string, output: string) => withCases([{ input, output }]);

export const EXAMPLES: Record<keyof typeof names, Fields> = {
  stairs: {
    solution: stairsSolution,
    brute: stairsBrute,
    generator: stairsGenerator,
    ...sample("5 1\n3", "2"),
    rows: "1..16",
    template: "{n} 0",
    terms: "1, 2, 3, 5, 8, 13, 21, 34, 55, 89",
  },
  pawn: {
    solution: pawnSolution,
    brute: pawnBrute,
    generator: pawnGenerator,
    ...sample("6 6 3 3", "6"),
    rows: "1..6",
    columns: "1..18",
    template: "{n} {m} 3 3",
    across: "1",
    line: "2",
    terms: "2, 6, 20, 70, 252, 924, 3432, 12870, 48620, 184756, 705432, 2704156",
  },
  walls: {
    solution: wallsSolution,
    brute: wallsBrute,
    generator: wallsGenerator,
    ...sample("13", "3465"),
    rows: "1..18",
    tableMod: "10000",
  },
  kings: {
    solution: kingsSolution,
    brute: kingsBrute,
    generator: kingsGenerator,
    ...sample("3 2", "16"),
    rows: "1..12",
    columns: "1..3",
    line: "1",
  },
  dominoes: {
    solution: dominoesSolution,
    brute: dominoesBrute,
    generator: dominoesGenerator,
    ...sample("4 11", "51205"),
    rows: "1..4",
    columns: "1..14",
    across: "1",
    line: "3",
  },
  stack: {
    solution: stackSolution,
    brute: stackBrute,
    generator: stackGenerator,
    ...sample("3", "5"),
    rows: "1..14",
  },
};

/** The example with this id, named and stated in the present language. */
export function example(id: string): Problem {
  const key = id as keyof typeof names;
  return problemFrom({ ...EXAMPLES[key], name: names[key], statement: statements[key] });
}

/** Is this text that program of one of the examples? */
export function isExamples(role: Role, text: string): boolean {
  return Object.values(EXAMPLES).some((each) => each[role] === text);
}

export const OPENING = example("pawn");

/** The first release opened on this one. What it stored, and any link, may leave out its fields. */
export const DEFAULTS = example("stairs");
