import { t } from "./words";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 220, 52, 14, 12, 28];

/** Base-10 logarithms against their places. A null stands for a count of zero. */
export function Plot({
  logs,
  places,
  variable,
}: {
  logs: (number | null)[];
  places: string[];
  variable: string;
}) {
  const known = logs.filter((log) => log !== null);
  const low = Math.floor(Math.min(...known, known.length ? Number.POSITIVE_INFINITY : 0));
  const gap = Math.max(Math.ceil((Math.max(...known, low) - low) / 4), 1);
  const x = (index: number) =>
    LEFT + 8 + (index / Math.max(logs.length - 1, 1)) * (WIDTH - LEFT - RIGHT - 8);
  const y = (log: number) => HEIGHT - BOTTOM - ((log - low) / (4 * gap)) * (HEIGHT - TOP - BOTTOM);
  const points = logs.flatMap((log, index) => (log === null ? [] : [`${x(index)},${y(log)}`]));
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t.plot}
      data-testid="plot"
    >
      {[0, 1, 2, 3, 4].map((tick) => (
        <g key={tick} transform={`translate(0 ${y(low + tick * gap)})`}>
          <line x1={LEFT} x2={WIDTH - RIGHT} />
          <text x={LEFT - 6} y={4} text-anchor="end">
            10
            <tspan dy={-5} font-size="9">
              {low + tick * gap}
            </tspan>
          </text>
        </g>
      ))}
      <polyline points={points.join(" ")} />
      {logs.map((log, index) => (
        <circle
          key={index}
          cx={x(index)}
          cy={y(log ?? low)}
          r={logs.length > 50 ? 1.5 : 3.5}
          class={log === null ? "zero" : ""}
        />
      ))}
      <text x={LEFT} y={HEIGHT - 6}>
        {variable} = {places[0]}
      </text>
      <text x={WIDTH - RIGHT} y={HEIGHT - 6} text-anchor="end">
        {places.at(-1)}
      </text>
    </svg>
  );
}
