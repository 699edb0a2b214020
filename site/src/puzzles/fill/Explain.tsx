import { Explain, type Slide, type Step } from "../../tabs/Explain";
import { FormulaRow } from "../../ui/Formula";
import { classes } from "../../ui/helpers";
import { Legend, Scroller } from "../../ui/layout";
import { Board, Comparison, type Witness } from "./Board";
import { story, titles } from "./story";
import { t } from "./words";

type Chapter = keyof typeof titles;

interface Frame extends Step<Chapter> {
  n: string;
  m: string;
  checkedUpTo: number;
  grid: string;
  witness: Witness;
  tied: [number, number][];
  options: { digits: string; allowed: boolean; taken: boolean }[];
  ways: string;
  whole: boolean;
  table: number[][];
  triples: boolean[][];
  form: keyof typeof FORMS;
  exact: string | null;
}

const FORMS = {
  one: ["n = 1", { top: "2^{m}" }],
  two: ["n = 2", { top: "4·3^{m−1}" }],
  three: ["n = 3", { top: "112·3^{m−3}" }],
  square: ["4 ≤ n = m", { top: "83·8^{n} + 5·2^{n+7}", bottom: "384" }],
  wide: ["4 ≤ n < m", { top: "83·8^{n} + 2^{n+8}", bottom: "128", after: "·3^{m−n−1}" }],
} as const;

function Figure({ frame }: { frame: Frame }) {
  const { chapter, offset, grid, witness, tied } = frame;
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

function search(frame: Frame): Slide {
  const { options, offset, grid, whole, ways } = frame;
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
    ...(whole ? [] : [story.smaller(rows.length, rows[0]?.length ?? 0)]),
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

function Forms({ chosen }: { chosen: string }) {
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
          {Object.entries(FORMS).map(([name, [when, formula]]) => (
            <FormulaRow key={name} name={when} marked={name === chosen} {...formula} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function slide(frame: Frame): Slide {
  const figure = <Figure frame={frame} />;
  const { table, triples } = frame;
  switch (frame.chapter) {
    case "definition":
      return { figure, text: [story.definition, story.definitionRule] };
    case "descending":
      return { figure, text: [story.descending, story.descendingRule] };
    case "tied":
      return { figure, text: [story.tied, story.tiedMeaning] };
    case "equal":
      return { figure, text: [story.equal, story.equalRule] };
    case "search":
      return search(frame);
    case "table":
      return { figure: <Counts table={table} />, text: [story.table, story.symmetric] };
    case "triple":
      return {
        figure: <Counts table={table} triples={triples} />,
        text: [story.triple, story.tripleFails(table[3]?.[3] ?? 0, table[3]?.[4] ?? 0)],
      };
    case "proof":
      return { figure, text: [story.proved, story.checked(frame.checkedUpTo)] };
    case "answer":
      return {
        figure: <Forms chosen={frame.form} />,
        text: [story.formula(frame.n, frame.m), ...(frame.exact ? [story.exact(frame.exact)] : [])],
      };
  }
}

export function FillExplain({ fields }: { fields: { input: string; step: string } }) {
  return (
    <Explain
      puzzle="fill"
      fields={fields}
      title={(chapter: Chapter) => titles[chapter]}
      slide={slide}
    />
  );
}
