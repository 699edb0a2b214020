// The table F: a column of counts for each i, and the lines that they last moved along.
import type { TableStep } from "../../api/mines";
import { classes, range } from "../../ui/helpers";
import { story, titles } from "./story";

const [LEFT, TOP, WIDTH, HEIGHT, BOX] = [124, 52, 92, 44, 58];

export function StateTable({ chapter, start, clues, states, moves, summed }: TableStep) {
  const x = (column: number) => LEFT + column * WIDTH + BOX / 2;
  const y = (row: number) => TOP + row * HEIGHT + HEIGHT / 2;
  const last = states.length - 1;
  const writing = chapter === "table";
  const [width, height] = [x(clues.length) + BOX / 2 + 12, y(3) + HEIGHT / 2];
  const isRead = (column: number, row: number) =>
    column === last
      ? summed.includes(row)
      : column === last - 1 && moves.some(([from]) => from === row);
  return (
    <svg
      class="states"
      {...{ width, height, viewBox: `0 0 ${width} ${height}` }}
      role="img"
      aria-label={`${titles.table}: ${states[last]?.join(", ")}`}
    >
      {range(4).map((row) => (
        <text key={row} x={44} y={y(row) + 6}>
          F[i][{row & 1}][{row >> 1}]
        </text>
      ))}
      {start > 0 && (
        <text class="faint" x={LEFT - 18} y={y(1.5) + 6}>
          …
        </text>
      )}
      {clues.map((clue, i) => (
        <text key={i} class={writing && i + 1 === last ? "now" : "faint"} x={x(i + 0.5)} y={16}>
          {start + i < 999 ? `${story.clue} ${start + i + 1}: ` : ""}
          {clue.length > 2 ? "99+" : clue}
        </text>
      ))}
      {range(clues.length + 1).map((column) => (
        <text key={column} class="faint" x={x(column)} y={44}>
          i = {start + column + 1}
        </text>
      ))}
      {moves.map(([from, to]) => (
        <line
          key={`${from}${to}`}
          class="result"
          x1={x(last - 1) + BOX / 2}
          y1={y(from)}
          x2={x(last) - BOX / 2}
          y2={y(to)}
        />
      ))}
      {range(clues.length + 1).map((column) =>
        range(4).map((row) => {
          const ways = states[column]?.[row] ?? "";
          const written = writing && column === last;
          return (
            <g key={row} class={classes(written && "lit", isRead(column, row) && "read")}>
              <rect x={x(column) - BOX / 2} y={y(row) - 17} width={BOX} height={34} rx={6} />
              <text
                class={classes(ways === "0" && "faint", written && last > 0 && "result")}
                x={x(column)}
                y={y(row) + 6}
                style={{ fontSize: `${Math.min(19, 88 / ways.length)}px` }}
              >
                {ways}
              </text>
            </g>
          );
        }),
      )}
    </svg>
  );
}
