import { facts } from "../../runtime/build";
import { type PuzzlePage, tabPage } from "../../state/pages";
import { checkTab } from "../../tabs/check/Check";
import { START } from "../../tabs/explain/Explain";
import { exploreTab } from "../../tabs/explore/Explore";
import { gradeTab } from "../../tabs/grade/Grade";
import { FillExplain } from "./Explain";
import { FillPlay, GamePreview } from "./Play";
import { Counterexample, FillSolve, SETTINGS } from "./Solve";
import starterCpp from "./starter.cpp";
import starterPython from "./starter.py";
import "./style.css";
import { t } from "./words";
import wrongCpp from "./wrong.cpp";
import wrongPython from "./wrong.py";

const puzzle = "fill";
const input = facts(puzzle).example;

export const fill: PuzzlePage = {
  id: puzzle,
  words: t,
  tabs: {
    solve: tabPage({ input }, SETTINGS, FillSolve),
    play: tabPage({ digits: "...../...../...../....." }, {}, FillPlay, GamePreview),
    explain: tabPage({ input }, START, FillExplain),
    // It opens on n = 4, the first row whose tripling starts late.
    explore: exploreTab({ puzzle, line: 3, about: () => t.aboutTable }),
    check: checkTab({
      puzzle,
      starter: { cpp: starterCpp, python: starterPython },
      wrong: { cpp: wrongCpp, python: wrongPython },
      Board: Counterexample,
    }),
    grade: gradeTab(puzzle),
  },
};
