import { type PuzzlePage, tabPage } from "../state/pages";
import { example, OPENING } from "./examples";
import { OwnGrade } from "./Grade";
import { Guess } from "./Guess";
import { SETTINGS, WORK } from "./problem";
import { Stress } from "./Stress";
import { Tabulate } from "./Tabulate";
import "./style.css";
import { t } from "./words";

const opening = <Part extends object>(part: Part) =>
  Object.fromEntries(
    Object.keys(part).map((name) => [name, OPENING[name as keyof typeof OPENING]]),
  ) as Part;

// Every tab has every field, so that a link from any of them carries the whole problem.
const page = (View: typeof Stress) => tabPage(opening(WORK), opening(SETTINGS), View);

export const own: PuzzlePage = {
  id: "own",
  words: t,
  tabs: {
    stress: page(Stress),
    tabulate: page(Tabulate),
    guess: page(Guess),
    grade: page(OwnGrade),
  },
  example,
};
