import { Explain, type Slide, type Step } from "../../tabs/Explain";
import { StateTable } from "./StateTable";
import { Strip } from "./Strip";
import { story, titles } from "./story";

type Chapter = keyof typeof titles;
type Outcome = "continues" | "fits" | "fails" | "unknown";

interface Frame extends Step<Chapter> {
  length: number;
  start: number;
  clues: string[];
  cells: number[];
  seen: [number, number];
  needed: string | null;
  outcome: Outcome;
  guesses: { cells: number[]; last: number; outcome: Outcome }[];
  states: string[][];
  moves: [number, number][];
}

/** The strip with the clue at `focus`, and the three cells it counts, picked out. */
function Focus({
  frame,
  focus,
  cells = [],
  fails,
}: {
  frame: Frame;
  focus: number;
  cells?: number[];
  fails?: boolean;
}) {
  const columns = frame.clues.map((clue, offset) => ({
    clue,
    cell: cells[offset],
    cellClass: Math.abs(frame.start + offset - focus) <= 1 && "lit",
    clueClass: frame.start + offset === focus && (fails ? "fault" : "lit"),
  }));
  return <Strip class="large" columns={columns} start={frame.start} />;
}

function guessing(frame: Frame): string[] {
  const { offset, outcome, needed, chapter } = frame;
  if (offset === 0) return [chapter === "mine" ? story.guessMine : story.guessEmpty];
  if (needed === null)
    return [story.unknown(offset), outcome === "fits" ? story.fits : story.forks];
  const clue = frame.clues[offset - 1 - frame.start] ?? "";
  const conclusions = {
    continues: (needed === "1" ? story.soMine : story.soEmpty)(offset + 1),
    fails: offset === frame.length ? story.pastTheEnd : story.notACell,
    fits: story.fits,
    unknown: story.forks,
  };
  return [
    story.needs(offset, clue, frame.seen[0] + frame.seen[1], needed.replace("-", "−")),
    conclusions[outcome],
  ];
}

function bothGuesses(frame: Frame): Slide {
  const { guesses } = frame;
  const forked = guesses.some(({ outcome }) => outcome === "unknown");
  const figure = guesses.map(({ cells, last, outcome }, guess) => (
    <figure key={guess}>
      <Focus
        frame={frame}
        cells={cells}
        focus={outcome === "fits" ? -2 : last}
        fails={outcome === "fails"}
      />
      <figcaption>
        {guess ? titles.mine : titles.empty} ·{" "}
        {outcome === "fits"
          ? story.outcomeFits
          : (outcome === "fails" ? story.outcomeFails : story.outcomeForks)(last + 1)}
      </figcaption>
    </figure>
  ));
  const survivors = guesses.filter(({ outcome }) => outcome === "fits").length;
  return { figure, text: forked ? [story.needTable] : [story.tally(survivors), story.needTable] };
}

function slide(frame: Frame): Slide {
  const { chapter, offset } = frame;
  switch (chapter) {
    case "idea":
      return {
        figure: <Focus frame={frame} focus={Math.min(1, frame.length - 1)} />,
        text: [story.idea, story.ideaStart],
      };
    case "empty":
    case "mine":
      return {
        figure: (
          <Focus
            frame={frame}
            focus={offset - 1}
            cells={frame.cells}
            fails={frame.outcome === "fails"}
          />
        ),
        text: guessing(frame),
      };
    case "guesses":
      return bothGuesses(frame);
    case "table": {
      const clue = frame.clues[offset - 1 - frame.start] ?? "";
      const reading = clue === "?" ? story.tableUnknown(offset) : story.tableKnown(offset, clue);
      return {
        figure: <StateTable {...frame} summed={[]} />,
        text: offset ? [reading] : [story.tableStart, story.tableFirst],
      };
    }
    case "answer":
      return { figure: <StateTable {...frame} moves={[]} summed={[0, 2]} />, text: [story.answer] };
  }
}

export function MinesExplain({ fields }: { fields: { input: string; step: string } }) {
  return (
    <Explain
      puzzle="mines"
      fields={fields}
      title={(chapter: Chapter) => titles[chapter]}
      slide={slide}
    />
  );
}
