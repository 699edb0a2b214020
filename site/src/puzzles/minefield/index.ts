import { facts } from "../../runtime/build";
import { type PuzzlePage, tabPage } from "../../state/pages";
import { MinefieldExplain } from "./Explain";
import { MinefieldPlay } from "./Play";
import { MinefieldSolve } from "./Solve";
import "./style.css";
import { t } from "./words";

const position = { input: facts("minefield").example };
const reading = { format: "", flags: "", cell: "" };

export const minefield: PuzzlePage = {
  id: "minefield",
  words: t,
  tabs: {
    solve: tabPage(position, { ...reading, mod: "", lastTotal: "" }, MinefieldSolve),
    play: tabPage(
      { game: "" },
      { width: "9", height: "9", mines: "10", noGuess: "", chances: "" },
      MinefieldPlay,
    ),
    explain: tabPage(position, reading, MinefieldExplain),
  },
};
