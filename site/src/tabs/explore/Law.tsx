// A guess at a sequence's law, and a program for it.
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Guess } from "../../api/laws";
import { local } from "../../state/language";
import { useAnnouncement } from "../../ui/announce";
import { shorten } from "../../ui/BigNumber";
import { Button, Select } from "../../ui/controls";
import { copy } from "../../ui/files";
import { Fresh, Scroller } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { t } from "./words";

export interface LawExtras {
  /** Fields that the program depends on. */
  options?: ComponentChildren;
  onUse?(program: string): void;
}

/** Copied or read aloud, it still has its "^" and its brackets. */
function Exponent({ text }: { text: string }) {
  const bare = text.replace(/[()]/g, "");
  return (
    <sup>
      <span class="unseen">{bare === text ? "^" : "^("}</span>
      {bare}
      {bare !== text && <span class="unseen">)</span>}
    </sup>
  );
}

/** A formula's text, with each "^n" raised. */
function Raised({ text }: { text: string }) {
  const parts = shorten(text, 1200, 300).split(/\^(\w+|\([^()]*\))/);
  return <>{parts.map((part, at) => (at % 2 ? <Exponent key={at} text={part} /> : part))}</>;
}

/** A formula as the laws write it: "a(n) = 3·2^(n−1) (n mod 2 = 1)". */
function latexOf(formula: string): string {
  return formula
    .replace(/\^(?:\(([^()]*)\)|(\w+))/g, "^{$1$2}")
    .replace(/ \((\w) mod /g, " \\quad ($1 \\bmod ")
    .replaceAll("·", " \\cdot ")
    .replaceAll("−", "-");
}

export function Law({ guess, options, onUse }: LawExtras & { guess: Guess }) {
  const { law, finding, remarks, next, programs } = guess;
  const [language, setLanguage] = useState("cpp");
  const program = language === "cpp" ? programs?.cpp : programs?.python;
  const served = guess.serves[language];
  const fresh = useContext(Fresh);
  const ready = fresh && program;
  const latex = [law?.formula, law?.closed_form].filter((each) => !!each).join("\n");
  useAnnouncement(local(finding));
  return (
    <>
      <p class={law ? "finding" : undefined} data-testid="recurrence">
        <Raised text={local(finding)} />
      </p>
      {law?.closed_form && (
        <p data-testid="closed-form">
          <span class="muted">{t.closedForm}</span> <Raised text={law.closed_form} />
        </p>
      )}
      {next.length > 0 && (
        <p>
          <span class="muted">{t.next}</span>{" "}
          <span data-testid="next-terms">
            {next.map((term) => shorten(term, 40, 14)).join(", ")}
          </span>
        </p>
      )}
      {remarks.map(local).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {law && (
        <>
          <p class="muted">{t.caveat}</p>
          <div class="row bottom">
            <Select
              label={t.program}
              value={language}
              options={{ cpp: "C++", python: "Python" }}
              testId="law-language"
              onChange={setLanguage}
            />
            {options}
            <Button icon="copy" label={shared.copy} onClick={!!ready && (() => copy(ready))} />
            <Button icon="copy" testId="copy-latex" onClick={fresh && (() => copy(latexOf(latex)))}>
              LaTeX
            </Button>
            {onUse && (
              <Button kind="primary" testId="use-law" onClick={!!ready && (() => onUse(ready))}>
                {t.use}
              </Button>
            )}
          </div>
          {served && (
            <p class="muted" data-testid="law-serves">
              {local(served.words)}
            </p>
          )}
          {programs && (
            <Scroller label={t.program}>
              <pre class="listing program" data-testid="law-program">
                {program ?? t.pastAWord}
              </pre>
            </Scroller>
          )}
        </>
      )}
    </>
  );
}
