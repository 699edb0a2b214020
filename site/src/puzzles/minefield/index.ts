import { facts } from "../../runtime/build";
import { type PuzzlePage, tabPage } from "../../state/pages";
import { MinefieldExplain } from "./Explain";
import { GamePreview, MinefieldPlay } from "./Play";
import { MinefieldSolve } from "./Solve";
import "./style.css";
import { t } from "./words";

const position = { input: facts("minefield").example };
const reading = { format: "", flags: "", cell: "" };

export const minefield: PuzzlePage = {
  id: "minefield",
  words: t,
  labels: () => ({ format: t.format }),
  tabs: {
    solve: tabPage(position, { ...reading, mod: "", lastTotal: "" }, MinefieldSolve),
    play: tabPage(
      { game: "" },
      { width: "9", height: "9", mines: "10", noGuess: "", chances: "" },
      MinefieldPlay,
      GamePreview,
    ),
    explain: tabPage(position, reading, MinefieldExplain),
  },
};
