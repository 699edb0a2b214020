import { facts } from "../../runtime/build";
import { type PuzzlePage, tabPage } from "../../state/pages";
import { checkTab } from "../../tabs/check/Check";
import { START } from "../../tabs/explain/Explain";
import { exploreTab } from "../../tabs/explore/Explore";
import { gradeTab } from "../../tabs/grade/Grade";
import { MinesExplain } from "./Explain";
import { GamePreview, MinesPlay } from "./Play";
import { Counterexample, MinesSolve, SETTINGS } from "./Solve";
import starterCpp from "./starter.cpp";
import starterPython from "./starter.py";
import "./style.css";
import { t } from "./words";
import wrongCpp from "./wrong.cpp";
import wrongPython from "./wrong.py";

const puzzle = "mines";
const input = facts(puzzle).example;

export const mines: PuzzlePage = {
  id: puzzle,
  words: t,
  labels: () => ({ size: t.length }),
  tabs: {
    solve: tabPage({ input }, SETTINGS, MinesSolve),
    play: tabPage({ clues: "", marks: "" }, { size: "10", level: "easy" }, MinesPlay, GamePreview),
    explain: tabPage({ input }, START, MinesExplain),
    explore: exploreTab({
      puzzle,
      about: () => t.aboutTable,
      columnHeading: (layouts) => t.withLayouts(layouts),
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
