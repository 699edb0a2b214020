import type { GuessesStep, GuessStep, TableStep } from "../../api/mines";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/solver/requests";
import { demand } from "../../runtime/solver/solver";
import { Explain, type ExplainFields, stepAsked } from "../../tabs/explain/Explain";
import { nextSlide, pitfallSlide, referenceSlide } from "../../tabs/explain/ending";
import { commented, excerpt } from "../../tabs/explain/program";
import { FlowLegend, flowItems, type Slide } from "../../tabs/explain/Slide";
import { t } from "../../tabs/explain/words";
import { classes } from "../../ui/helpers";
import guessCpp from "./programs/guess.cpp";
import referenceCpp from "./programs/reference.cpp";
import referencePython from "./programs/reference.py";
import { StateTable } from "./StateTable";
import { Strip, StripLegend } from "./Strip";
import { comments, pitfalls, story, titles } from "./story";

const DERIVE = "x_{i+1} = a_{i} - x_{i} - x_{i-1}";

type Stretch = Pick<GuessStep, "length" | "start" | "clues" | "cells">;

interface Marks {
  /** The clue that is read, with the two cells before the one that is written. */
  clue?: number;
  written?: number;
  fails?: boolean;
  caption?: string;
}

function Marked({ length, start, clues, cells, clue, written, fails, caption }: Stretch & Marks) {
  const stop = start + clues.length;
  const columns = clues.map((text, offset) => {
    const index = start + offset;
    return {
      clue: text,
      cell: cells[offset],
      cellClass: classes(
        index === written && (written ? "lit result" : "lit"),
        (index === clue || index + 1 === clue) && "read",
      ),
      clueClass: index === clue && (fails ? "fault" : "read"),
    };
  });
  const cut = clues.length < length && story.cut(start + 1, stop, length);
  return (
    <figure>
      <div class="stretch">
        {start > 0 && "…"}
        <Strip columns={columns} start={start} />
        {stop < length && "…"}
      </div>
      {(caption || cut) && <figcaption>{[caption, cut].filter(Boolean).join(" · ")}</figcaption>}
    </figure>
  );
}

function guessing(frame: GuessStep): Slide {
  const { offset, reading, chapter } = frame;
  const fails = reading?.outcome === "fails";
  const goesOn = !reading || reading.outcome === "continues";
  const figure = (
    <>
      <Marked {...frame} clue={offset - 1} written={goesOn ? offset : undefined} fails={fails} />
      <StripLegend more={flowItems()} />
    </>
  );
  if (!reading) {
    return {
      figure,
      text: [chapter === "mine" ? story.guessMine : story.guessEmpty],
      formulas: [[t.boundary, `x_{0} = 0, \\quad x_{1} = ${Number(chapter === "mine")}`]],
      code: excerpt(guessCpp, "guess"),
    };
  }
  const { seen, needed, outcome } = reading;
  if (needed === null) {
    const result = outcome === "fits" ? story.fits : story.forks;
    return { figure, text: [story.unknown(offset)], result };
  }
  const clue = frame.clues[offset - 1 - frame.start] ?? "";
  const sum = `${clue} − ${seen} = ${needed.replace("-", "−")}`;
  const atEnd = offset === frame.length;
  const result = goesOn
    ? (needed === "1" ? story.soMine : story.soEmpty)(sum, offset + 1)
    : (fails ? (atEnd ? story.pastTheEnd : story.notACell) : story.nothingLeft)(sum);
  return {
    figure,
    text: [story.needs(offset, clue, seen)],
    formulas: [[t.transition, DERIVE]],
    code: excerpt(guessCpp, atEnd ? "answer" : fails ? "range" : "derive"),
    result,
  };
}

function bothGuesses({ guesses, survivors }: GuessesStep): Slide {
  const figure = guesses.map(({ last, outcome, ...stretch }, guess) => {
    const stop = (outcome === "fails" ? story.outcomeFails : story.outcomeForks)(last + 1);
    const fits = outcome === "fits";
    return (
      <Marked
        key={guess}
        {...stretch}
        clue={fits ? undefined : last}
        fails={outcome === "fails"}
        caption={`${guess ? titles.mine : titles.empty} · ${fits ? story.outcomeFits : stop}`}
      />
    );
  });
  const result = survivors === null ? undefined : story.tally(survivors);
  return { figure, text: [story.needTable], result };
}

function tabling(frame: TableStep): Slide {
  const { chapter, offset, start, clues, states } = frame;
  const figure = (
    <>
      <StateTable {...frame} />
      <FlowLegend />
    </>
  );
  if (chapter === "answer") {
    return {
      figure,
      text: [story.answer],
      formulas: [[t.answer, "F[N+1][0][0] + F[N+1][0][1]"]],
      code: excerpt(referenceCpp, "answer"),
    };
  }
  if (!offset) {
    return {
      figure,
      text: [story.state],
      formulas: [
        [t.state, "F[i][j][k]"],
        [t.boundary, "F[1][0][0] = F[1][1][0] = 1"],
      ],
      code: excerpt(referenceCpp, "boundary"),
    };
  }
  const clue = clues[offset - 1 - start] ?? "";
  const over = clue === "?" ? "k" : "k+j+t=a_{i}";
  return {
    figure,
    text: [clue === "?" ? story.either(offset) : story.known(offset, clue)],
    formulas: [[t.transition, `F[i+1][t][j] = \\sum_{${over}} F[i][j][k]`]],
    code: excerpt(referenceCpp, "transition"),
    result: story.column(offset + 1, states.at(-1)?.join(", ") ?? ""),
  };
}

function slide(frame: Value<"mines/explain">): Slide {
  switch (frame.chapter) {
    case "idea": {
      const clue = frame.length > 2 ? 1 : 0;
      return {
        figure: (
          <>
            <Marked {...frame} clue={clue} written={clue + 1} />
            <FlowLegend />
          </>
        ),
        text: [frame.length > 1 ? story.idea : story.ideaOfOne],
        formulas: [[t.transition, DERIVE]],
        code: excerpt(guessCpp, "derive"),
      };
    }
    case "empty":
    case "mine":
      return guessing(frame);
    case "guesses":
      return bothGuesses(frame);
    case "table":
    case "answer":
      return tabling(frame);
  }
  if (frame.pitfall) return pitfallSlide(frame.pitfall, pitfalls);
  if (frame.chapter === "next")
    return nextSlide(story.next, ["Kx.", "xxx", ".xK"], "stress", "kings");
  if (frame.offset === 1)
    return referenceSlide(commented("python", referencePython, comments), story.python, "O(N)");
  const [source, text] = frame.offset ? [guessCpp, story.guessing] : [referenceCpp, story.cpp];
  return referenceSlide(commented("cpp", source, comments), text, "O(N)");
}

export function MinesExplain({ fields }: { fields: ExplainFields }) {
  const args = stepAsked(fields);
  return (
    <Explain
      fields={fields}
      query={useQuery("mines/explain", args)}
      frameAt={(at) => demand("mines/explain", { ...args, at })}
      titles={titles}
      slide={slide}
    />
  );
}
