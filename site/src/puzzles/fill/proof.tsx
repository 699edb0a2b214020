// The slides that prove the closed form. A corner (i, j) is at the bottom-right of cell (i, j).
import type { ComponentChildren } from "preact";
import type { DrawnTerm, SumsStep, TermsStep } from "../../api/fill";
import type { Slide } from "../../tabs/explain/Slide";
import { Formula } from "../../ui/Formula";
import { range } from "../../ui/helpers";
import { Legend } from "../../ui/layout";
import { has, hatching, tiedItem } from "./Board";
import { proof, story } from "./story";

const SIDE = 46;

type Mark = "turn" | "free" | "barred";

function CornerMark({ kind, x, y }: { kind: Mark; x: number; y: number }) {
  if (kind !== "barred") return <circle class={kind} cx={x} cy={y} r={7} />;
  return <path class={kind} d={`M${x - 5} ${y - 5}l10 10m0 -10l-10 10`} />;
}

/** With `counted`, it shows what each diagonal may choose, and how many choices that is. */
function Term({ term, counted }: { term: DrawnTerm; counted: boolean }) {
  const rows = term.grid.split("/");
  const [n, m] = [rows.length, rows[0]?.length ?? 0];
  const cells = range(n).flatMap((row) => range(m).map((col) => [row, col] as const));
  const at = (units: number) => units * SIDE;
  const [width, height] = [at(m + 0.7) + 2, at(n + 0.7) + 2];
  const kindOf = (row: number, col: number): Mark =>
    has(term.used, row, col) ? "turn" : !counted || has(term.free, row, col) ? "free" : "barred";
  return (
    <svg
      class="term"
      {...{ width, height, viewBox: `-2 ${at(-0.7)} ${width} ${height}` }}
      role="img"
      aria-label={term.factors.join(" × ")}
    >
      {cells.map(([row, col]) => (
        <g key={`${row},${col}`} transform={`translate(${at(col)} ${at(row)})`}>
          <rect width={SIDE} height={SIDE} />
          {counted && has(term.tied, row, col) && <path class="hatch" d={hatching(SIDE)} />}
          {rows[row]?.[col] === "." ? (
            <path class="diagonal" d={`M0 ${SIDE}L${SIDE} 0`} />
          ) : (
            <text x={SIDE / 2} y={SIDE / 2 + 8}>
              {rows[row]?.[col]}
            </text>
          )}
        </g>
      ))}
      {cells.map(
        ([row, col]) =>
          row < n - 1 &&
          col < m - 1 && (
            <CornerMark
              key={`${row},${col}`}
              kind={kindOf(row, col)}
              x={at(col + 1)}
              y={at(row + 1)}
            />
          ),
      )}
      {counted &&
        term.factors.map((factor, diagonal) => {
          const col = Math.min(diagonal, m - 1);
          return (
            <text
              key={diagonal}
              class="factor result"
              x={at(col + 1.3)}
              y={at(diagonal - col - 0.15)}
            >
              {factor}
            </text>
          );
        })}
    </svg>
  );
}

function markItem(kind: Mark): [ComponentChildren, string] {
  const mark = (
    <svg class="term" width={20} height={20} viewBox="0 0 20 20" aria-hidden="true">
      <CornerMark kind={kind} x={10} y={10} />
    </svg>
  );
  return [mark, proof[kind]];
}

function termsSlide({ idea, terms, total }: TermsStep): Slide {
  const counted = idea !== "corners";
  const figure = (
    <>
      <div class="terms">
        {terms.map((term, index) => (
          <figure key={index}>
            <Term term={term} counted={counted} />
            {terms.length > 1 && (
              <figcaption>
                k = {term.used.length}: <span class="result">{term.count}</span>
              </figcaption>
            )}
          </figure>
        ))}
      </div>
      <Legend
        items={[
          markItem("turn"),
          markItem("free"),
          ...(counted ? [markItem("barred"), tiedItem()] : []),
        ]}
      />
    </>
  );
  const parts =
    terms.length > 1 ? terms.map(({ count }) => count).join(" + ") : terms[0]?.factors.join("·");
  const isCase = counted && idea !== "rule";
  return { figure, text: [proof[idea]], result: isCase ? `${parts} = ${total}` : undefined };
}

function sumsSlide({ idea, formulas, columns, values, totals }: SumsStep): Slide {
  const numbers = (row: number[] = []) => row.map((value, at) => <td key={at}>{value}</td>);
  const figure = (
    <table class="plain numbers">
      <thead>
        <tr>
          <th scope="col">{story.when}</th>
          <th scope="col">{idea === "squareSums" ? "4 ≤ n = m" : "4 ≤ n < m"}</th>
          {columns.map((m) => (
            <th key={m} scope="col">
              4 × {m}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(formulas).map(([name, latex]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <Formula latex={latex} />
            </td>
            {numbers(values[name])}
          </tr>
        ))}
        <tr class="result">
          <th scope="row">{proof.all}</th>
          <td>
            <Formula latex="f(n, m)" />
          </td>
          {numbers(totals)}
        </tr>
      </tbody>
    </table>
  );
  const first = Object.values(values).map(([value]) => value);
  return {
    figure,
    text: [proof[idea]],
    drawn: Object.entries(formulas).map(([name, latex]) => `${name} = ${latex}`),
    result: `f(4, ${columns[0]}) = ${first.join(" + ")} = ${totals[0]}`,
  };
}

export function proofSlide(frame: TermsStep | SumsStep): Slide {
  return "terms" in frame ? termsSlide(frame) : sumsSlide(frame);
}
