import type { ComponentChildren } from "preact";
import type { FormulaStep, MatrixStep, NineStep, SharingStep, WalksStep } from "../../api/robots";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/solver/requests";
import { demand } from "../../runtime/solver/solver";
import { Explain, type ExplainFields, stepAsked } from "../../tabs/explain/Explain";
import { nextSlide, pitfallSlide, referenceSlide } from "../../tabs/explain/ending";
import { commented, excerpt } from "../../tabs/explain/program";
import { FlowLegend, type Slide } from "../../tabs/explain/Slide";
import { t } from "../../tabs/explain/words";
import { Formula } from "../../ui/Formula";
import { classes } from "../../ui/helpers";
import { Board, Counts, GridField, letter, type Shape } from "./Board";
import referenceCpp from "./programs/reference.cpp";
import referencePython from "./programs/reference.py";
import { comments, kinds, pitfalls, story, titles } from "./story";
import { t as puzzle } from "./words";

const SQUARE: Shape = [2, 2];
const CROWDED_DANCE = [
  [0, 1, 2, 3],
  [0, 0, 0, 3],
  [1, 2, 0, 3],
];
const PAWN = ["A.x.x.", ".x...x", "...N..", ".x...x", "..x.x.", ".....B"];

/** A figure of 2 x 2 that says so, since the visitor's `board` may be another. */
function OnSquare(props: { board: Shape; modulus?: number | null; children: ComponentChildren }) {
  const { board, modulus, children } = props;
  return (
    <figure>
      {children}
      <figcaption data-testid="on-square">
        {board.join() === SQUARE.join() ? story.onSquare : story.notYours(...board)}
        {modulus && ` · ${story.modulo(modulus)}`}
      </figcaption>
    </figure>
  );
}

function nine(frame: NineStep): Slide {
  const names: Record<string, string> = kinds;
  const sizes = Object.values(frame.kinds).map(({ length }) => length);
  const figure = (
    <OnSquare board={frame.board}>
      <div class="kinds">
        {Object.entries(frame.kinds).map(([kind, dances]) => (
          <figure key={kind}>
            <div class="kinds result">
              {dances.map((ends) => (
                <Board key={String(ends)} shape={SQUARE} cells={ends} trails />
              ))}
            </div>
            <figcaption>
              {names[kind]} <b class="result">{dances.length}</b>
            </figcaption>
          </figure>
        ))}
      </div>
    </OnSquare>
  );
  const result = `${sizes.join(" + ")} = ${sizes.reduce((sum, size) => sum + size)}`;
  return { figure, text: [story.nine], result };
}

function walking(frame: WalksStep): Slide {
  const { chapter, board, time, walks, before, reads, modulus } = frame;
  const stepping = chapter === "walks" && before;
  const earlier = String(BigInt(time) - BigInt(1));
  const counts = (at: string, values: string[], mark: (cell: number) => string | false) => (
    <figure>
      <Counts
        shape={board}
        label={puzzle.walksOf(letter(0))}
        counts={values}
        mark={mark}
        numbered
      />
      <figcaption>dp[{at}]</figcaption>
    </figure>
  );
  const figure = (
    <>
      <div class={classes("beside", board[1] > 2 * board[0] && "above")}>
        {stepping && counts(earlier, before, (cell) => reads.includes(cell) && "read")}
        {counts(time, walks, (cell) => classes(!cell && "lit", stepping && "result"))}
      </div>
      {stepping && <FlowLegend />}
      {modulus && <p class="muted">{story.modulo(modulus)}</p>}
    </>
  );
  if (chapter === "answer") {
    return {
      figure,
      text: [story.answer(time, ...board)],
      formulas: [[t.answer, "\\sum_{p} \\prod_{r} dp_{r}[N][p[r]]"]],
    };
  }
  if (!stepping) {
    return {
      figure,
      text: [story.start],
      formulas: [
        [t.state, "dp[t][c]"],
        [t.boundary, "dp[0][0] = 1"],
      ],
      code: excerpt(referenceCpp, "boundary"),
    };
  }
  const sum = reads.map((cell) => before[cell]).join(" + ");
  return {
    figure,
    text: [story.grow(time)],
    formulas: [[t.transition, `dp[t][0] = ${reads.map((cell) => `dp[t-1][${cell}]`).join(" + ")}`]],
    // The program's neighbours are those of 2 x 2.
    code: board.join() === SQUARE.join() ? excerpt(referenceCpp, "transition") : undefined,
    result: `${sum} ${modulus ? "≡" : "="} ${walks[0]}`,
  };
}

function independent(frame: MatrixStep): Slide {
  const { matrix, groups, modulus } = frame;
  const { ends = [], product = "" } = groups.find(({ letters }) => letters === "abbc") ?? {};
  const figure = (
    <OnSquare {...frame}>
      <div class="beside">
        <Board shape={SQUARE} cells={ends} class="roomy-cells" numbered />
        <table class="plain numbers" data-testid="matrix">
          <thead>
            <tr>
              <td />
              {matrix.map((_, cell) => (
                <th key={cell} scope="col">
                  {story.toCell(cell)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matrix.map((row, robot) => (
              <tr key={robot}>
                <th scope="row">{letter(robot)}</th>
                {row.map((ways, cell) => (
                  <td key={cell} class={classes(ends[robot] === cell && "marked")}>
                    {ways}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </OnSquare>
  );
  const factors = ends.map((cell, robot) => matrix[robot]?.[cell]).join(" × ");
  return {
    figure,
    text: [story.independent(frame.n)],
    code: excerpt(referenceCpp, "product"),
    result: `${factors} ${modulus ? "≡" : "="} ${product}`,
  };
}

function arrangements(frame: MatrixStep): Slide {
  const terms = frame.groups.map(
    ({ size, letters }) =>
      (size > 1 ? size : "") +
      letters.replace(/(.)\1+/g, (run, letter) => `${letter}^{${run.length}}`),
  );
  const figure = (
    <OnSquare {...frame}>
      <div class="kinds groups">
        {frame.groups.map(({ ends, size, product }, index) => (
          <figure key={index}>
            <Board shape={SQUARE} cells={ends} />
            <Formula latex={terms[index] ?? ""} />
            <figcaption class="result">
              {size} × {product}
            </figcaption>
          </figure>
        ))}
      </div>
    </OnSquare>
  );
  return {
    figure,
    text: [story.arrangements],
    drawn: [terms.join(" + ")],
    code: excerpt(referenceCpp, "sum"),
    result: story.sum(frame.n, frame.sum),
  };
}

function sharing({ board, oneStep, apart, all }: SharingStep): Slide {
  const figure = (
    <OnSquare board={board}>
      <div class="beside">
        {CROWDED_DANCE.map((cells, step) => (
          <figure key={step}>
            <Board shape={SQUARE} cells={cells} />
            <figcaption>{story.after(step)}</figcaption>
          </figure>
        ))}
      </div>
    </OnSquare>
  );
  return { figure, text: [story.sharing(oneStep, apart)], result: story.shared(all - apart, all) };
}

function formulas({ board, walks, dances }: FormulaStep): Slide {
  const entries = [`a = ${walks.same}`, `b = ${walks.neighbour}`, `c = ${walks.opposite}`];
  const figure = (
    <OnSquare board={board}>
      <table class="plain">
        <tbody>
          {entries.map((latex) => (
            <tr key={latex}>
              <td>
                <Formula latex={latex} />
              </td>
            </tr>
          ))}
          <tr>
            <td class="marked">
              {story.dances} <Formula latex={`= ${dances}`} />
            </td>
          </tr>
        </tbody>
      </table>
    </OnSquare>
  );
  return { figure, text: [story.formula], drawn: [...entries, dances] };
}

function slide(frame: Value<"robots/explain">): Slide {
  switch (frame.chapter) {
    case "nine":
      return nine(frame);
    case "walks":
    case "answer":
      return walking(frame);
    case "independent":
      return independent(frame);
    case "arrangements":
      return arrangements(frame);
    case "sharing":
      return sharing(frame);
    case "formula":
      return formulas(frame);
  }
  if (frame.pitfall) return pitfallSlide(frame.pitfall, pitfalls);
  if (frame.chapter === "next") return nextSlide(story.next, PAWN, "stress", "pawn");
  return frame.offset
    ? referenceSlide(commented("python", referencePython, comments), story.python, "O(Q N)")
    : referenceSlide(commented("cpp", referenceCpp, comments), story.cpp, "O(N + Q)");
}

export function RobotsExplain({ fields }: { fields: ExplainFields & { grid: string } }) {
  const args = { ...stepAsked(fields), grid: fields.grid };
  return (
    <Explain
      fields={fields}
      query={useQuery("robots/explain", args)}
      frameAt={(at) => demand("robots/explain", { ...args, at })}
      options={<GridField fields={fields} />}
      titles={titles}
      slide={slide}
    />
  );
}
