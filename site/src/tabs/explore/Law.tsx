// A guess at the law of a sequence or a table, and a program for it.
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Guess, Programs } from "../../api/laws";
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
  onUse?(program: string, language: keyof Programs): unknown;
}

/** What follows a "^": a word, or brackets that may hold further ones. */
const EXPONENT = /\^(\w+|\((?:[^()]|\([^()]*\))*\))/g;

/** Copied or read aloud, it still has its "^" and its brackets. */
function Exponent({ text }: { text: string }) {
  const bare = text.replace(/^\((.*)\)$/, "$1");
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
  const parts = shorten(text, 1200, 300).split(EXPONENT);
  return <>{parts.map((part, at) => (at % 2 ? <Exponent key={at} text={part} /> : part))}</>;
}

const LATEX: Record<string, string> = {
  "·": " \\cdot ",
  "−": "-",
  "²": "^2",
  "≥": "\\ge",
  "≤": "\\le",
  "∈": "\\in",
  " mod ": " \\bmod ",
};

/** A formula as the laws write it: "a(n) = 3·2^(n−1) (n mod 2 = 1)". */
function latexOf(formula: string): string {
  return formula
    .replace(/[{}]/g, "\\$&")
    .replace(/[a-z]\w+(?=\()/g, (name) => `\\operatorname{${name.replaceAll("_", "\\_")}}`)
    .replace(EXPONENT, (_, text: string) => `^{${text.replace(/^\((.*)\)$/, "$1")}}`)
    .replace(/ \((\w) mod /g, " \\quad ($1 \\bmod ")
    .replace(/[·−²≥≤∈]| mod /g, (sign) => LATEX[sign] ?? sign);
}

interface Props extends LawExtras {
  guess: Guess;
  /** Starts the ids of its parts, where a page shows two laws. */
  prefix?: string;
}

export function Law({ guess, options, onUse, prefix = "" }: Props) {
  const { law, cases, finding, remarks, next, programs } = guess;
  const [language, setLanguage] = useState("cpp");
  const chosen = language === "cpp" ? language : "python";
  const program = programs?.[chosen];
  const served = guess.serves[language];
  const fresh = useContext(Fresh);
  const ready = fresh && program;
  const formulas = cases.length
    ? cases.map(([equation, where]) => `${equation} \\quad (${where})`)
    : [law?.formula, law?.closed_form];
  const latex = formulas.filter((each) => !!each).join("\n");
  useAnnouncement(local(finding));
  return (
    <>
      <p class={law ? "finding" : undefined} data-testid={`${prefix}recurrence`}>
        <Raised text={local(finding)} />
      </p>
      {cases.length > 0 && (
        <ul class="cases" data-testid={`${prefix}law-cases`}>
          {cases.map(([equation, where]) => (
            <li key={equation + where}>
              <strong>
                <Raised text={equation} />
              </strong>{" "}
              <span class="muted">{where}</span>
            </li>
          ))}
        </ul>
      )}
      {law?.closed_form && (
        <p data-testid={`${prefix}closed-form`}>
          <span class="muted">{t.closedForm}</span> <Raised text={law.closed_form} />
        </p>
      )}
      {next.length > 0 && (
        <p>
          <span class="muted">{t.next}</span>{" "}
          <span data-testid={`${prefix}next-terms`}>
            {next.map((term) => shorten(term, 40, 14)).join(", ")}
          </span>
        </p>
      )}
      {remarks.map(local).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {law && (
        <>
          <p class="muted">{cases.length ? t.tableCaveat : t.caveat}</p>
          <div class="row bottom">
            <Select
              label={t.program}
              value={language}
              options={{ cpp: "C++", python: "Python" }}
              testId={`${prefix}law-language`}
              onChange={setLanguage}
            />
            {options}
            <Button icon="copy" label={shared.copy} onClick={!!ready && (() => copy(ready))} />
            <Button
              icon="copy"
              testId={`${prefix}copy-latex`}
              onClick={fresh && (() => copy(latexOf(latex)))}
            >
              LaTeX
            </Button>
            {onUse && (
              <Button
                kind="primary"
                testId={`${prefix}use-law`}
                onClick={!!ready && (() => onUse(ready, chosen))}
              >
                {t.use}
              </Button>
            )}
          </div>
          {served && (
            <p class="muted" data-testid={`${prefix}law-serves`}>
              {local(served.words)}
            </p>
          )}
          {programs && (
            <Scroller label={t.program}>
              <pre class="listing program" data-testid={`${prefix}law-program`}>
                {program ?? t.pastAWord}
              </pre>
            </Scroller>
          )}
        </>
      )}
    </>
  );
}
