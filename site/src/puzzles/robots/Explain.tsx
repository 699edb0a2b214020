import type { FormulaStep, MatrixStep, WalksStep } from "../../api/robots";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/requests";
import { Explain } from "../../tabs/explain/Explain";
import type { Slide } from "../../tabs/explain/Slide";
import { FormulaRow } from "../../ui/Formula";
import { classes, whole } from "../../ui/helpers";
import { Scroller } from "../../ui/layout";
import { Board, GridField, letter, type Shape, Walks } from "./Board";
import { story, titles } from "./story";
import { t } from "./words";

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

function Formulae({ walks, dances }: FormulaStep) {
  return (
    <Scroller label={titles.formula}>
      <table class="plain">
        <tbody>
          <FormulaRow name={story.same} formula={walks.same} />
          <FormulaRow name={story.neighbour} formula={walks.neighbour} />
          <FormulaRow name={story.opposite} formula={walks.opposite} />
          <FormulaRow name={story.dances} formula={dances} marked />
        </tbody>
      </table>
    </Scroller>
  );
}

const reduced = ({ modulus }: WalksStep | MatrixStep) => (modulus ? [t.reduced(modulus)] : []);
const firstRobot = ({ board, walks }: WalksStep) => (
  <Walks shape={board} robot={0} counts={walks} large />
);

function slide(frame: Value<"robots/explain">): Slide {
  switch (frame.chapter) {
    case "walks":
      return {
        figure: firstRobot(frame),
        text: [frame.offset ? story.grow(frame.time) : story.start, ...reduced(frame)],
      };
    case "independent": {
      const onSquare = frame.board.join() === SQUARE.join() ? [] : [story.onSquare];
      return {
        figure: <Matrix matrix={frame.matrix} />,
        text: [story.independent, story.matrix(frame.n), ...onSquare, ...reduced(frame)],
      };
    }
    case "arrangements": {
      const { matrix, ends, offset } = frame;
      const factors = ends.map((cell, robot) => matrix[robot]?.[cell]).join(" × ");
      const text = [
        story.arrangement(offset + 1, factors, frame.product),
        story.sum(frame.sum),
        story.permanent,
        ...reduced(frame),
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
      return { figure: <Formulae {...frame} />, text: [story.formula, story.formulaSum] };
    case "answer":
      return {
        figure: firstRobot(frame),
        text: [story.answer(frame.time, ...frame.board), ...reduced(frame)],
      };
  }
}

export function RobotsExplain({
  fields,
}: {
  fields: { input: string; step: string; grid: string };
}) {
  const { input, grid, step } = fields;
  const query = useQuery("robots/explain", { text: input, grid, step: whole(step) });
  return (
    <Explain
      query={query}
      fields={fields}
      options={<GridField fields={fields} />}
      titles={titles}
      slide={slide}
    />
  );
}
