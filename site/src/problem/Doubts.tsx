// Why some cells of a table may be wrong, and the visitor's word that they are not.
import type { OwnTable } from "../api/jobs";
import { local, words } from "../state/language";
import { Checkbox } from "../ui/controls";
import "./doubts.css";
import type { Opened } from "./opened";

const t = words({
  leftOut: [
    "A value marked ? may be wrong, so the guess leaves it out.",
    "带 ? 的值可能是错的，找规律时不会用到。",
  ],
  used: [
    "You have vouched for the values in dashed boxes, so the guess uses them.",
    "你已确认虚线框里的值没有问题，找规律时会用到它们。",
  ],
  meant: ["This is meant: use these values too", "我就是这么写的，这些值也用上"],
});

/** The reasons against a cell, or "" if it is trusted. */
export function doubtsByCell({ doubts }: OwnTable) {
  const reasons = new Map<string, string[]>();
  for (const { cells, reason } of doubts) {
    for (const cell of cells)
      reasons.set(cell.join(), [...(reasons.get(cell.join()) ?? []), local(reason)]);
  }
  return (row: number, col: number) => reasons.get(`${row},${col}`)?.join("\n") ?? "";
}

/** `stored` is the field that `table` was read from, once the table is finished. */
export function Doubts({ own, table, stored }: { own: Opened; table: OwnTable; stored?: string }) {
  if (!table.doubts.length) return null;
  // The mark is kept inside the table, so that no later table inherits it.
  const fields = parsed(stored);
  return (
    <div class="stack tight doubts" data-testid="doubts">
      <p>{table.is_meant ? t.used : t.leftOut}</p>
      <ul>
        {table.doubts.map(({ kind, line, where, reason }) => (
          <li key={`${kind} ${line}`}>
            <strong>{local(where)}</strong>
            <br />
            {local(reason)}
          </li>
        ))}
      </ul>
      {fields && (
        <Checkbox
          label={t.meant}
          value={fields.meant === true}
          testId="meant"
          onChange={(meant) => own.edit({ table: JSON.stringify({ ...fields, meant }) })}
        />
      )}
    </div>
  );
}

/** A link can hold anything in the field. */
function parsed(stored = ""): { meant?: unknown } | undefined {
  try {
    return JSON.parse(stored);
  } catch {
    return undefined;
  }
}
