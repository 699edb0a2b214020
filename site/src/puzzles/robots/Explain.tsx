import { Explain, type Slide, type Step } from "../../tabs/Explain";
import { FormulaRow } from "../../ui/Formula";
import { classes } from "../../ui/helpers";
import { Scroller } from "../../ui/layout";
import { Board, GridField, letter, type Shape, Walks } from "./Board";
import { story, titles } from "./story";
import { t } from "./words";

type Chapter = keyof typeof titles;

interface Frame extends Step<Chapter> {
  n: string;
  board: Shape;
  modulus: number | null;
  time: string;
  walks: string[];
  matrix: string[][];
  ends: number[];
  product: string;
  sum: string;
  oneStep: number;
  apart: number;
  all: number;
}

const SQUARE: Shape = [2, 2];
const CROWDED_DANCE = [
  [0, 1, 2, 3],
  [0, 0, 0, 3],
  [1, 2, 0, 3],
];

function Matrix({ matrix, ends }: { matrix: string[][]; ends?: number[] }) {
  return (
    <>
      <Board shape={SQUARE} cells={ends ?? [0, 1, 2, 3]} numbered />
      <Scroller label={t.walks}>
        <table class="plain numbers wrapping" data-testid="matrix">
          <thead>
            <tr>
              <td />
              {matrix.map((_, cell) => (
                <th key={cell} scope="col">
                  {story.toCell(cell + 1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matrix.map((row, robot) => (
              <tr key={robot}>
                <th scope="row">{letter(robot)}</th>
                {row.map((ways, cell) => (
                  <td key={cell} class={classes(ends?.[robot] === cell && "marked")}>
                    {ways}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}

function Formulae() {
  const rows = [
    [story.same, "3^{N} + 2 + (−1)^{N}", "4"],
    [story.neighbour, "3^{N} − (−1)^{N}", "4"],
    [story.opposite, "3^{N} − 2 + (−1)^{N}", "4"],
    [story.dances, "3·81^{N} + 6·9^{N} + 8·(−3)^{N} + 15", "32"],
  ] as const;
  return (
    <Scroller label={titles.formula}>
      <table class="plain">
        <tbody>
          {rows.map(([name, top, bottom], index) => (
            <FormulaRow key={name} name={name} marked={index === 3} top={top} bottom={bottom} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function slide(frame: Frame): Slide {
  const { n, board, matrix, ends, offset, modulus } = frame;
  const reduced = modulus ? [t.reduced(modulus)] : [];
  const onSquare = board.join() === SQUARE.join() ? [] : [story.onSquare];
  const walks = <Walks shape={board} robot={0} counts={frame.walks} large />;
  switch (frame.chapter) {
    case "walks":
      return { figure: walks, text: [offset ? story.grow(frame.time) : story.start, ...reduced] };
    case "independent":
      return {
        figure: <Matrix matrix={matrix} />,
        text: [story.independent, story.matrix(n), ...onSquare, ...reduced],
      };
    case "arrangements": {
      const factors = ends.map((cell, robot) => matrix[robot]?.[cell]).join(" × ");
      const text = [
        story.arrangement(offset + 1, factors, frame.product),
        story.sum(frame.sum),
        story.permanent,
        ...reduced,
      ];
      return { figure: <Matrix matrix={matrix} ends={ends} />, text };
    }
    case "sharing": {
      const frames = CROWDED_DANCE.map((cells, step) => (
        <figure key={step}>
          <Board shape={SQUARE} cells={cells} />
          <figcaption>{story.after(step)}</figcaption>
        </figure>
      ));
      const text = [
        story.sharing(frame.oneStep, frame.apart),
        story.shared(frame.all - frame.apart, frame.all),
      ];
      return {
        figure: (
          <div class="multiples" style={{ "--cols": 2 }}>
            {frames}
          </div>
        ),
        text,
      };
    }
    case "formula":
      return { figure: <Formulae />, text: [story.formula, story.formulaSum] };
    case "answer":
      return { figure: walks, text: [story.answer(n, ...board), ...reduced] };
  }
}

export function RobotsExplain({
  fields,
}: {
  fields: { input: string; step: string; grid: string };
}) {
  return (
    <Explain
      puzzle="robots"
      fields={fields}
      options={<GridField fields={fields} />}
      title={(chapter: Chapter) => titles[chapter]}
      slide={slide}
    />
  );
}
