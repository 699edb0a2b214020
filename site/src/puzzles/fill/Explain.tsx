import type { AnswerStep, ExampleStep, SearchStep } from "../../api/fill";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/requests";
import { Explain } from "../../tabs/explain/Explain";
import type { Slide } from "../../tabs/explain/Slide";
import { FormulaRow } from "../../ui/Formula";
import { classes, whole } from "../../ui/helpers";
import { Legend, Scroller } from "../../ui/layout";
import { Board, Comparison } from "./Board";
import { story, titles } from "./story";
import { t } from "./words";

function Figure({ frame }: { frame: ExampleStep | SearchStep }) {
  const { chapter, offset, grid, tied } = frame;
  const witness = frame.chapter === "search" ? null : frame.witness;
  const decorate = (row: number, col: number) => ({
    class: classes(
      tied.some(([r, c]) => r === row && c === col) && "tied",
      chapter === "search" && row + col === offset && "lit",
    ),
  });
  return (
    <>
      <Board grid={grid} witness={witness} decorate={decorate} />
      {witness && <Comparison witness={witness} />}
      {(tied.length > 0 || !witness) && (
        <Legend items={[[<span key="tied" class="swatch tied" />, t.tied]]} />
      )}
    </>
  );
}

function search(frame: SearchStep): Slide {
  const { options, offset, grid, ways } = frame;
  const rows = grid.split("/");
  const figure = (
    <>
      <Figure frame={frame} />
      <ul class="options" aria-label={story.options}>
        {options.map(({ digits, allowed, taken }) => (
          <li key={digits} class={classes(taken && "taken")}>
            {allowed ? digits : <s>{digits}</s>}
          </li>
        ))}
      </ul>
      <p class="muted">{story.options}</p>
    </>
  );
  const opening = [
    story.searchStart,
    ...(frame.whole ? [] : [story.smaller(rows.length, rows[0]?.length ?? 0)]),
  ];
  const choices = story.choices(
    offset + 1,
    options.length,
    options.filter(({ allowed }) => allowed).length,
  );
  return { figure, text: [...(offset ? [choices] : opening), story.ways(ways)] };
}

function Counts({ table, triples }: { table: number[][]; triples?: boolean[][] }) {
  return (
    <Scroller label={titles.table}>
      <table class="plain numbers">
        <thead>
          <tr>
            <th scope="col">n \ m</th>
            {table[0]?.map((_, j) => (
              <th key={j} scope="col">
                {j + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.map((row, i) => (
            <tr key={i}>
              <th scope="row">{i + 1}</th>
              {row.map((count, j) => (
                <td key={j} class={classes(triples?.[i]?.[j] && "marked")}>
                  {count}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Forms({ frame }: { frame: AnswerStep }) {
  return (
    <Scroller label={titles.answer}>
      <table class="plain">
        <thead>
          <tr>
            <th scope="col">{story.when}</th>
            <th scope="col">{story.count}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(frame.formulas).map(([name, formula]) => (
            <FormulaRow key={name} name={name} marked={name === frame.case} formula={formula} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function slide(frame: Value<"fill/explain">): Slide {
  switch (frame.chapter) {
    case "definition":
      return { figure: <Figure frame={frame} />, text: [story.definition, story.definitionRule] };
    case "descending":
      return { figure: <Figure frame={frame} />, text: [story.descending, story.descendingRule] };
    case "tied":
      return { figure: <Figure frame={frame} />, text: [story.tied, story.tiedMeaning] };
    case "equal":
      return { figure: <Figure frame={frame} />, text: [story.equal, story.equalRule] };
    case "search":
      return search(frame);
    case "table":
      return { figure: <Counts table={frame.table} />, text: [story.table, story.symmetric] };
    case "triple": {
      const { table, triples } = frame;
      return {
        figure: <Counts table={table} triples={triples} />,
        text: [story.triple, story.tripleFails(table[3]?.[3] ?? 0, table[3]?.[4] ?? 0)],
      };
    }
    case "proof":
      return {
        figure: <Figure frame={frame} />,
        text: [story.proved, story.checked(frame.checkedUpTo)],
      };
    case "answer":
      return {
        figure: <Forms frame={frame} />,
        text: [story.formula(frame.n, frame.m), ...(frame.exact ? [story.exact(frame.exact)] : [])],
      };
  }
}

export function FillExplain({ fields }: { fields: { input: string; step: string } }) {
  const query = useQuery("fill/explain", { text: fields.input, step: whole(fields.step) });
  return <Explain fields={fields} query={query} titles={titles} slide={slide} />;
}
