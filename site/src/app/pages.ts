import { own } from "../problem";
import { puzzles } from "../puzzles";

/** All that the header offers, in its order. */
export const pages = [...puzzles, own];
