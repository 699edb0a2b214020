import type { GuessesStep, GuessStep } from "../../api/mines";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/requests";
import { Explain } from "../../tabs/explain/Explain";
import type { Slide } from "../../tabs/explain/Slide";
import { whole } from "../../ui/helpers";
import { StateTable } from "./StateTable";
import { Strip } from "./Strip";
import { story, titles } from "./story";

type Frame = Value<"mines/explain">;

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

function guessing(frame: GuessStep): string[] {
  const { offset, reading, chapter } = frame;
  if (!reading) return [chapter === "mine" ? story.guessMine : story.guessEmpty];
  const { seen, needed, outcome } = reading;
  if (needed === null)
    return [story.unknown(offset), outcome === "fits" ? story.fits : story.forks];
  const clue = frame.clues[offset - 1 - frame.start] ?? "";
  const conclusions = {
    continues: (needed === "1" ? story.soMine : story.soEmpty)(offset + 1),
    fails: offset === frame.length ? story.pastTheEnd : story.notACell,
    fits: story.fits,
    unknown: story.forks,
  };
  return [story.needs(offset, clue, seen, needed.replace("-", "−")), conclusions[outcome]];
}

function bothGuesses(frame: GuessesStep): Slide {
  const { guesses, survivors } = frame;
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
  const tally = survivors === null ? [] : [story.tally(survivors)];
  return { figure, text: [...tally, story.needTable] };
}

function slide(frame: Frame): Slide {
  const { offset } = frame;
  switch (frame.chapter) {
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
            fails={frame.reading?.outcome === "fails"}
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
        figure: <StateTable {...frame} />,
        text: offset ? [reading] : [story.tableStart, story.tableFirst],
      };
    }
    case "answer":
      return { figure: <StateTable {...frame} />, text: [story.answer] };
  }
}

export function MinesExplain({ fields }: { fields: { input: string; step: string } }) {
  const query = useQuery("mines/explain", { text: fields.input, step: whole(fields.step) });
  return <Explain fields={fields} query={query} titles={titles} slide={slide} />;
}
