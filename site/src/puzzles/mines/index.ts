import { facts } from "../../build";
import { checkTab } from "../../tabs/check/Check";
import { exploreTab } from "../../tabs/explore/Explore";
import { type PuzzlePage, tabPage } from "../contract";
import { MinesExplain } from "./Explain";
import { MinesPlay } from "./Play";
import { Counterexample, MinesSolve } from "./Solve";
import starter from "./starter.py";
import "./style.css";
import { t } from "./words";
import wrong from "./wrong.py";

const puzzle = "mines";
const input = facts(puzzle).example;

export const mines: PuzzlePage = {
  id: puzzle,
  words: t,
  tabs: {
    solve: tabPage({ input, mod: "" }, MinesSolve),
    play: tabPage({ size: "10", level: "easy", clues: "", marks: "" }, MinesPlay),
    explain: tabPage({ input, step: "0" }, MinesExplain),
    explore: exploreTab({
      puzzle,
      about: () => t.aboutTable,
      columnHeading: (layouts) => t.withLayouts(layouts),
    }),
    check: checkTab({ puzzle, starter, wrong, Board: Counterexample }),
  },
};
