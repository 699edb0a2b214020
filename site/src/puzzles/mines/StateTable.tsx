// The four-state table: a column of counts after each clue, and the lines they last moved along.
import type { TableStep } from "../../api/mines";
import { classes } from "../../ui/helpers";
import { Scroller } from "../../ui/layout";
import { story, titles } from "./story";

const [LEFT, TOP, WIDTH, HEIGHT, BOX] = [52, 44, 76, 50, 52];

export function StateTable({ start, clues, states, moves, summed }: TableStep) {
  const x = (column: number) => LEFT + column * WIDTH + BOX / 2;
  const y = (row: number) => TOP + row * HEIGHT + HEIGHT / 2;
  const last = states.length - 1;
  const width = x(Math.max(clues.length, 5)) + BOX;
  return (
    <Scroller label={titles.table} follow=".now">
      <svg
        class="states"
        viewBox={`0 0 ${width} ${y(3) + HEIGHT / 2}`}
        style={{ minWidth: `${width * 0.75}px` }}
        role="img"
        aria-label={`${titles.table}: ${states[last]?.join(", ")}`}
      >
        {[0, 1, 2, 3].map((row) =>
          [row >> 1, row & 1].map((mine, place) => (
            <g key={place} transform={`translate(${12 + place * 20} ${y(row)})`}>
              <rect x={-10} y={-10} width={20} height={20} />
              <circle r={mine ? 6 : 1.5} />
            </g>
          )),
        )}
        {start === 0 && (
          <text class="faint" x={x(0)} y={36}>
            {story.start}
          </text>
        )}
        {clues.map((clue, i) => (
          <g key={i} class={classes(i + 1 === last && "now")}>
            <text class="faint" x={x(i + 1)} y={13}>
              {story.clue} {start + i + 1}
            </text>
            <text class="strong" x={x(i + 1)} y={36}>
              {clue}
            </text>
          </g>
        ))}
        {moves.map(([from, to]) => (
          <line
            key={`${from}${to}`}
            x1={x(last - 1) + BOX / 2}
            y1={y(from)}
            x2={x(last) - BOX / 2}
            y2={y(to)}
          />
        ))}
        {states.map((state, column) =>
          state.map((ways, row) => (
            <g
              key={row}
              class={classes(
                ways !== "0" && "some",
                column === last && summed.includes(row) && "summed",
              )}
            >
              <rect x={x(column) - BOX / 2} y={y(row) - 16} width={BOX} height={32} rx={6} />
              <text
                x={x(column)}
                y={y(row) + 5}
                font-size={ways.length > 5 ? 80 / ways.length : 15}
              >
                {ways}
              </text>
            </g>
          )),
        )}
      </svg>
    </Scroller>
  );
}
