import { fill } from "./fill";
import { minefield } from "./minefield";
import { mines } from "./mines";
import { robots } from "./robots";

export const puzzles = [mines, fill, robots, minefield];
