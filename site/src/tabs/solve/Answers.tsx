// The judge's output, beside the exact count or the count under the visitor's modulus.

import type { Counts } from "../../api/core";
import { facts } from "../../runtime/build";
import type { Query } from "../../runtime/query";
import type { Args } from "../../runtime/solver/requests";
import { local } from "../../state/language";
import { useAnnouncement } from "../../ui/announce";
import { BigNumber } from "../../ui/BigNumber";
import { classes } from "../../ui/helpers";
import { t } from "../words";

function Answer({ query, label, testId }: { query: Query<Counts>; label: string; testId: string }) {
  return (
    <div class={classes("answer", !query.fresh && !query.error && "stale")}>
      <h2>{label}</h2>
      <BigNumber
        stale={!query.fresh}
        lines={query.error ? [] : (query.value?.answers ?? [])}
        label={label}
        testId={testId}
      />
    </div>
  );
}

export function Answers({
  judge,
  other,
  question,
  mod,
  label,
}: {
  judge: Query<Counts>;
  other?: Query<Counts>;
  question: Args<"solve">;
  mod: string;
  label?: string;
}) {
  const { modulus } = facts(question.puzzle);
  const first = label ?? (modulus ? t.answerModulo(String(modulus)) : t.answerExact);
  const usedModulus = other?.fresh && other.value?.mod;
  const second = usedModulus ? t.modulo(usedModulus) : mod.trim() ? t.ownModulus : t.exact;
  useAnnouncement(judge.fresh && t.said(first, judge.value?.answers.slice(0, 5).join(", ") ?? ""));
  return (
    <section class="card answers">
      <Answer query={judge} label={first} testId="answer" />
      {other && !other.error && (
        <Answer query={{ ...other, error: judge.error }} label={second} testId="exact" />
      )}
      {other?.error && (
        <div class="answer">
          <h2>{second}</h2>
          <p class="muted" data-testid="exact-refused">
            {local(other.error.message)}
          </p>
        </div>
      )}
    </section>
  );
}
