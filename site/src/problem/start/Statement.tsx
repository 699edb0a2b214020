// The box that a statement is pasted in, and what was read from it.
import type { Reading } from "../../api/problem";
import { local } from "../../state/language";
import { useAnnouncement } from "../../ui/announce";
import { classes } from "../../ui/helpers";
import { Icon } from "../../ui/Icon";
import { Note, QueryError } from "../../ui/layout";
import type { Opened } from "../opened";
import { typeStatement, useReading } from "./pasting";
import { t } from "./words";

const STATED = ["name", "timeLimit", "memoryLimit", "fileName"] as const;

function Fact({ isFound, children }: { isFound: boolean; children: string }) {
  return (
    <li class={isFound ? "found" : "muted"}>
      <Icon name={isFound ? "tick" : "cross"} /> <span>{children}</span>
    </li>
  );
}

function Facts({ own, reading }: { own: Opened; reading: Reading }) {
  const { stated, samples, notes, other_cases } = reading;
  const count = samples.length ? t.samplesRead(samples.length) : t.noSamples;
  useAnnouncement(count);
  const fact = (name: (typeof STATED)[number]) => {
    const [value, used] = [stated[name], own.problem[name].trim()];
    // Few problems use files, so their lack is no news.
    if (!value) return name !== "fileName" && <Fact isFound={false}>{t[`${name}Lacking`]}</Fact>;
    const said = t[`${name}Read`](value);
    return <Fact isFound>{used === value ? said : t.overruled(said, used || t.blank)}</Fact>;
  };
  const remarks = [
    ...notes.map(local),
    ...(samples.length && other_cases ? [t.otherCases(other_cases)] : []),
  ];
  return (
    <>
      <ul class="facts" data-testid="statement-read">
        <Fact isFound={samples.length > 0}>{count}</Fact>
        {STATED.map(fact)}
      </ul>
      {remarks.length > 0 && (
        <Note testId="statement-notes">
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Note>
      )}
    </>
  );
}

export function Statement({ own }: { own: Opened }) {
  const query = useReading(own);
  return (
    <>
      <textarea
        class="statement"
        rows={2}
        value={own.problem.statement}
        aria-label={t.statement}
        placeholder={t.statementHint}
        spellcheck={false}
        data-testid="statement"
        onInput={(event) => typeStatement(own, event.currentTarget.value)}
      />
      {query.isShown && query.value && (
        <div class={classes("stack tight", !query.fresh && "stale")}>
          <Facts own={own} reading={query.value} />
        </div>
      )}
      {query.isShown && !query.value && !query.error && <p class="muted">{t.reading}</p>}
      {query.isShown && <QueryError query={query} />}
    </>
  );
}
