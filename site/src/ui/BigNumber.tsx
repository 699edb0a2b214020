import { useContext } from "preact/hooks";
import { Button } from "./controls";
import { copy, saveAs } from "./files";
import { classes } from "./helpers";
import { Fresh } from "./layout";
import { t } from "./words";

const MOST_DIGITS = 400;
const MOST_LINES = 1000;

export function shorten(digits: string, most = MOST_DIGITS, keep = 20): string {
  return digits.length > most ? `${digits.slice(0, keep)}…${digits.slice(-keep)}` : digits;
}

/** One count or a list of them. What is too long to show is still there to copy and download. */
export function BigNumber({
  lines,
  label,
  testId,
  stale,
}: {
  lines: string[];
  label: string;
  testId: string;
  stale?: boolean;
}) {
  const shown = lines.slice(0, MOST_LINES).map((line) => shorten(line));
  if (lines.length > MOST_LINES) shown.push("…");
  const digits = lines[0]?.length ?? 0;
  const long = lines.length > 1 || digits > 14;
  const fresh = useContext(Fresh) && !stale;
  const text = () => lines.join("\n");
  return (
    <div class="big-number">
      <pre
        class={classes("value", long && "long", lines.length > 1 && "list")}
        data-testid={testId}
        tabIndex={long ? 0 : undefined}
      >
        {shown.join("\n")}
      </pre>
      {lines.length > 0 && (
        <div class="row tools" role="group" aria-label={label}>
          {long && (
            <span class="muted">{lines.length > 1 ? t.lines(lines.length) : t.digits(digits)}</span>
          )}
          <Button
            icon="copy"
            label={t.copy}
            testId={`${testId}-copy`}
            onClick={fresh && (() => copy(text()))}
          />
          {long && (
            <Button
              icon="download"
              label={t.download}
              testId={`${testId}-download`}
              onClick={fresh && (() => saveAs("answer.txt", `${text()}\n`))}
            />
          )}
        </div>
      )}
    </div>
  );
}
