import type { ComponentType } from "preact";
import type { View } from "../state/address";
import { type PuzzlePage, tabPage } from "../state/pages";
import { screen } from "../state/workspace";
import { Returned } from "../tabs/check/Returned";
import { DEFAULTS, example, OPENING } from "./examples";
import { Frame } from "./Frame";
import { OwnGrade } from "./Grade";
import { Guess } from "./Guess";
import { Judge } from "./Judge";
import { type Opened, opened } from "./opened";
import { SETTINGS, WORK } from "./problem";
import { Stress } from "./Stress";
import { Start } from "./start/Start";
import { Statement } from "./start/Statement";
import { Tabulate } from "./Tabulate";
import "./style.css";
import { t } from "./words";

const defaults = <Part extends object>(part: Part) =>
  Object.fromEntries(
    Object.keys(part).map((name) => [name, DEFAULTS[name as keyof typeof DEFAULTS]]),
  ) as Part;

// Every tab has every field, so that a link from any of them carries the whole problem.
function page(Tab: ComponentType<{ own: Opened }>) {
  return tabPage(defaults(WORK), { ...defaults(SETTINGS), returned: "" }, ({ fields }) => {
    const own = opened(screen.value.view as View);
    return (
      <div class="stack">
        {fields.returned && <Returned text={fields.returned} />}
        <Frame own={own}>{Tab !== Start && <Statement own={own} />}</Frame>
        <Tab own={own} />
      </div>
    );
  });
}

export const own: PuzzlePage = {
  id: "own",
  words: t,
  tabs: {
    start: page(Start),
    judge: page(Judge),
    stress: page(Stress),
    tabulate: page(Tabulate),
    guess: page(Guess),
    grade: page(OwnGrade),
  },
  opensOn: "stress",
  example,
  opening: OPENING,
};
