import type { AnswerStep, ExampleStep, SearchStep, TableStep } from "../../api/fill";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/solver/requests";
import { demand } from "../../runtime/solver/solver";
import { Explain, type ExplainFields, stepAsked } from "../../tabs/explain/Explain";
import {
  listingSlide,
  nextSlide,
  OpenInOwn,
  pitfallSlide,
  referenceSlide,
} from "../../tabs/explain/ending";
import { commented, excerpt } from "../../tabs/explain/program";
import { flowItems, type Slide } from "../../tabs/explain/Slide";
import { t } from "../../tabs/explain/words";
import { classes } from "../../ui/helpers";
import { Legend } from "../../ui/layout";
import { Board, Comparison, Hatch, has, tiedItem } from "./Board";
import generatorCpp from "./programs/generator.cpp";
import referenceCpp from "./programs/reference.cpp";
import referencePython from "./programs/reference.py";
import searchCpp from "./programs/search.cpp";
import { proofSlide } from "./proof";
import { comments, pitfalls, story, titles } from "./story";
import { Counts, Forms, Scores } from "./tables";
import { t as puzzle } from "./words";

const reference = () => commented("cpp", referenceCpp, comments);

/** `flow` says which cells a step reads, and which it writes. */
function TiedBoard(props: {
  frame: ExampleStep | SearchStep;
  flow?(diagonal: number, row: number, col: number): string | false;
}) {
  const { frame, flow } = props;
  const rows = frame.grid.split("/");
  const decorate = (row: number, col: number) => ({
    class: classes(flow?.(row + col, row, col)),
    ...(has(frame.tied, row, col) && {
      content: (
        <>
          <Hatch />
          {rows[row]?.[col]}
        </>
      ),
    }),
  });
  const items = [...(frame.tied.length ? [tiedItem()] : []), ...(flow ? flowItems() : [])];
  return (
    <figure>
      <Board
        grid={frame.grid}
        witness={"witness" in frame ? frame.witness : null}
        decorate={decorate}
      />
      {items.length > 0 && <Legend items={items} />}
    </figure>
  );
}

function example(frame: ExampleStep): Slide {
  const aroundCentre = (diagonal: number, row: number, col: number) =>
    diagonal === 1 ? "read" : row === 1 && col === 1 && "lit";
  const figure = (
    <div class="beside">
      <TiedBoard frame={frame} flow={frame.chapter === "tied" ? aroundCentre : undefined} />
      {frame.witness && <Comparison witness={frame.witness} />}
    </div>
  );
  const rest: Record<typeof frame.chapter, Omit<Slide, "figure">> = {
    definition: {
      text: [story.definition],
      formulas: [["", "w(A) > w(B) \\Rightarrow s(A) \\le s(B)"]],
    },
    descending: {
      text: [story.descending],
      formulas: [["", "a[i][j+1] \\le a[i+1][j]"]],
      code: excerpt(searchCpp, "turn"),
      result: story.descendingRule,
    },
    tied: {
      text: [story.tied],
      formulas: [["", "mk[i][j] = mk[i-1][j] \\lor mk[i][j-1] \\lor (a[i-1][j] = a[i][j-1])"]],
      code: excerpt(searchCpp, "tied"),
    },
    equal: {
      text: [story.equal],
      formulas: [["", "mk[i][j] \\Rightarrow a[i+1][j] = a[i][j+1]"]],
      code: excerpt(searchCpp, "barred"),
      result: story.equalRule,
    },
    proof: { text: [story.suffice] },
  };
  return { figure, ...rest[frame.chapter] };
}

function search(frame: SearchStep): Slide {
  const { options, offset, grid, ways } = frame;
  const rows = grid.split("/");
  const flow = (diagonal: number) =>
    diagonal === offset ? "lit" : diagonal === offset - 1 && "read";
  const figure = (
    <div class="beside">
      <TiedBoard frame={frame} flow={flow} />
      <figure class="choices">
        <figcaption>{story.options}</figcaption>
        <ul class="options">
          {options.map(({ digits, allowed, taken }) => (
            <li key={digits} class={classes(taken && "taken")}>
              {allowed ? digits : <s>{digits}</s>}
            </li>
          ))}
        </ul>
        {!frame.whole && <p class="muted">{story.smaller(rows.length, rows[0]?.length ?? 0)}</p>}
      </figure>
    </div>
  );
  if (!offset) {
    return {
      figure,
      text: [story.searchStart],
      formulas: [
        [t.state, "dfs(d), \\quad d = i + j"],
        [t.boundary, "dfs(n+m+1) = 1"],
        [t.answer, "f(n, m) = dfs(2)"],
      ],
      code: excerpt(searchCpp, "turn"),
    };
  }
  const allowed = options.filter(({ allowed }) => allowed).length;
  return {
    figure,
    text: [story.choices(offset + 1, options.length, allowed)],
    formulas: [[t.transition, "dfs(d) = \\sum_{t} dfs(d+1)"]],
    code: excerpt(searchCpp, allowed < options.length ? "barred" : "deeper"),
    result: story.ways(ways),
  };
}

function searchProgram(): Slide {
  const program = commented("cpp", searchCpp, comments);
  const trouble = {
    name: puzzle.name,
    statement: puzzle.statement,
    brute: program.text,
    solution: reference().text,
    generator: generatorCpp,
    rows: "1..4",
    columns: "1..12",
    template: "{n} {m}",
    across: "1",
    line: "3",
  };
  const open = <OpenInOwn tab="tabulate" trouble={trouble} />;
  const slide = listingSlide(program, [story.searchProgram], "search-cpp", open);
  return { ...slide, formulas: [[t.complexity, "O(n \\cdot f(n, m))"]] };
}

function tabling({ chapter, offset, table, triples }: TableStep): Slide {
  if (chapter === "table" && !offset) return searchProgram();
  if (chapter === "table") {
    return {
      figure: <Counts table={table} />,
      text: [story.table],
      formulas: [["", "f(n, m) = f(m, n)"]],
      code: excerpt(referenceCpp, "symmetry"),
    };
  }
  return {
    figure: <Counts table={table} triples={triples} />,
    text: [story.triple],
    formulas: [[t.transition, "f(n, m+1) = 3 f(n, m), \\quad m > n \\ge 2"]],
    code: excerpt(referenceCpp, "transition"),
    result: story.tripleFails(table[3]?.[3] ?? 0, table[3]?.[4] ?? 0),
  };
}

function answer(frame: AnswerStep): Slide {
  const modulus = frame.modulus.toLocaleString("en");
  return {
    figure: <Forms {...frame} />,
    text: [story.formula(frame.n, frame.m)],
    drawn: [`f(n, m) = ${frame.formulas[frame.case]}`],
    result: frame.exact ? story.exact(frame.exact, modulus) : story.huge(modulus),
  };
}

function slide(frame: Value<"fill/explain">): Slide {
  if ("witness" in frame) return example(frame);
  switch (frame.chapter) {
    case "search":
      return search(frame);
    case "table":
    case "triple":
      return tabling(frame);
    case "cases":
    case "wide":
      return proofSlide(frame);
    case "answer":
      return answer(frame);
    case "scores":
      return { figure: <Scores {...frame} />, text: [story.scores] };
  }
  if (frame.pitfall) return pitfallSlide(frame.pitfall, pitfalls);
  if (frame.chapter === "next")
    return nextSlide(story.next, ["AABBCC", "ADDBEE"], "tabulate", "walls");
  return frame.offset
    ? referenceSlide(commented("python", referencePython, comments), story.python, "O(\\log m)")
    : referenceSlide(reference(), story.cpp, "O(m)");
}

export function FillExplain({ fields }: { fields: ExplainFields }) {
  const args = stepAsked(fields);
  return (
    <Explain
      fields={fields}
      query={useQuery("fill/explain", args)}
      frameAt={(at) => demand("fill/explain", { ...args, at })}
      titles={titles}
      slide={slide}
    />
  );
}
