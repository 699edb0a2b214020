import { facts } from "../../build";
import { checkTab } from "../../tabs/check/Check";
import { exploreTab } from "../../tabs/explore/Explore";
import { type PuzzlePage, tabPage } from "../contract";
import { FillExplain } from "./Explain";
import { FillPlay } from "./Play";
import { Counterexample, FillSolve } from "./Solve";
import starter from "./starter.py";
import "./style.css";
import { t } from "./words";
import wrong from "./wrong.py";

const puzzle = "fill";
const input = facts(puzzle).example;

export const fill: PuzzlePage = {
  id: puzzle,
  words: t,
  tabs: {
    solve: tabPage({ input, mod: "" }, FillSolve),
    play: tabPage({ digits: "...../...../...../....." }, FillPlay),
    explain: tabPage({ input, step: "0" }, FillExplain),
    explore: exploreTab({ puzzle, about: () => t.aboutTable }),
    check: checkTab({ puzzle, starter, wrong, Board: Counterexample }),
  },
};
