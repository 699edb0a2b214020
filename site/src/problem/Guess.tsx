// The Guess tab (找规律), for terms or a table that come from anywhere.
import { useQuery } from "../runtime/query";
import { language } from "../state/language";
import { typed } from "../state/typing";
import { goToTab } from "../state/workspace";
import { Evidence } from "../tabs/explore/Evidence";
import { Law } from "../tabs/explore/Law";
import { JudgeInput } from "../tabs/JudgeInput";
import { TextField } from "../ui/controls";
import { useAfter } from "../ui/hooks";
import { Card, Columns, QueryError, Result } from "../ui/layout";
import type { Opened } from "./opened";
import { t } from "./words";

/** Make a law's program the solution. The one that was there goes to the list of earlier work. */
export function stressTest(own: Opened, solution: string): void {
  own.edit({ solution, solutionLanguage: "" }, "wholesale");
  goToTab("stress");
}

export function ProgramModulus({ own }: { own: Opened }) {
  return (
    <TextField
      label={t.programModulus}
      value={own.problem.programMod}
      placeholder={t.asTheTerms}
      testId="program-mod"
      onChange={(programMod) => own.edit({ programMod })}
    />
  );
}

export function Guess({ own }: { own: Opened }) {
  const { terms, first, termsMod, programMod } = own.problem;
  const isEmpty = !terms.trim();
  const query = useQuery(
    "explore.guess",
    isEmpty
      ? null
      : { text: terms, first, mod: termsMod, program_mod: programMod, language: language.value },
  );
  // Terms are often wrong halfway through being typed, so an error waits for a pause.
  const paused = useAfter(!!query.error, 500);
  return (
    <Columns>
      <Card>
        <JudgeInput
          text={terms}
          label={t.terms}
          rows={6}
          onType={(text) => typed("terms", text, {}, own.place)}
          onOpen={(terms) => own.edit({ terms }, "wholesale")}
        >
          <TextField
            label={t.first}
            value={first}
            testId="first"
            onChange={(first) => own.edit({ first })}
          />
          <TextField
            label={t.termsModulo}
            value={termsMod}
            placeholder={t.exact}
            testId="terms-mod"
            onChange={(termsMod) => own.edit({ termsMod })}
          />
        </JudgeInput>
        {paused && <QueryError query={query} />}
        <p class="muted">{t.guessAbout}</p>
      </Card>
      <Card title={t.law}>
        {isEmpty ? (
          <p class="placeholder" data-testid="no-terms">
            {t.noTerms}
          </p>
        ) : (
          <Result query={query}>
            {(guess) => (
              <>
                <p class="muted" data-testid="terms-read">
                  {guess.columns.length
                    ? t.cellsRead(guess.terms, guess.first, guess.columns[0] ?? "")
                    : t.termsRead(guess.terms, guess.first)}
                </p>
                <Evidence guess={guess} />
                <Law
                  guess={guess}
                  options={!guess.words.length && <ProgramModulus own={own} />}
                  onUse={(program) => stressTest(own, program)}
                />
              </>
            )}
          </Result>
        )}
      </Card>
    </Columns>
  );
}
