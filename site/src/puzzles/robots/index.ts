import { facts } from "../../runtime/build";
import { type PuzzlePage, tabPage } from "../../state/pages";
import { checkTab } from "../../tabs/check/Check";
import { START } from "../../tabs/explain/Explain";
import { exploreTab } from "../../tabs/explore/Explore";
import { gradeTab } from "../../tabs/grade/Grade";
import { GridField } from "./Board";
import { RobotsExplain } from "./Explain";
import { GamePreview, RobotsPlay } from "./Play";
import { Counterexample, RobotsSolve } from "./Solve";
import starterCpp from "./starter.cpp";
import starterPython from "./starter.py";
import "./style.css";
import { t } from "./words";
import wrongCpp from "./wrong.cpp";
import wrongPython from "./wrong.py";

const puzzle = "robots";
const input = facts(puzzle).example;
// Empty means the judge's board.
const grid = "";

export const robots: PuzzlePage = {
  id: puzzle,
  words: t,
  labels: () => ({ grid: t.grid }),
  tabs: {
    solve: tabPage({ input }, { mod: "", grid, query: "0" }, RobotsSolve),
    play: tabPage(
      { rowCount: "2", columnCount: "2", steps: "2", moves: "" },
      { dance: "" },
      RobotsPlay,
      GamePreview,
    ),
    explain: tabPage({ input }, { ...START, grid }, RobotsExplain),
    explore: exploreTab({
      puzzle,
      about: () => t.aboutTable,
      options: { defaults: { grid }, View: GridField },
    }),
    check: checkTab({
      puzzle,
      starter: { cpp: starterCpp, python: starterPython },
      wrong: { cpp: wrongCpp, python: wrongPython },
      Board: Counterexample,
    }),
    grade: gradeTab(puzzle),
  },
};
