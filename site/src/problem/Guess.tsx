// The Guess tab (找规律), for terms that come from anywhere.
import { useQuery } from "../runtime/solver/query";
import { typed } from "../state/typing";
import { edit, goToTab, replacing } from "../state/workspace";
import { Law } from "../tabs/explore/Law";
import { JudgeInput } from "../tabs/JudgeInput";
import { TextField } from "../ui/controls";
import { useAfter } from "../ui/hooks";
import { Card, Columns, QueryError, Result } from "../ui/layout";
import { Frame } from "./Frame";
import type { Problem } from "./problem";
import { t } from "./words";

/** Make a law's program the solution. The one that was there goes to the list of earlier work. */
export function stressTest(solution: string): void {
  replacing("wholesale")({ solution, solutionLanguage: "" });
  goToTab("stress");
}

export function ProgramModulus({ programMod }: Problem) {
  return (
    <TextField
      label={t.programModulus}
      value={programMod}
      placeholder={t.asTheTerms}
      testId="program-mod"
      onChange={(programMod) => edit({ programMod })}
    />
  );
}

export function Guess({ fields: problem }: { fields: Problem }) {
  const { terms, first, termsMod, programMod } = problem;
  const isEmpty = !terms.trim();
  const query = useQuery(
    "explore.guess",
    isEmpty ? null : { text: terms, first, mod: termsMod, program_mod: programMod },
  );
  // Terms are often wrong halfway through being typed, so an error waits for a pause.
  const paused = useAfter(!!query.error, 500);
  const replace = replacing("wholesale");
  return (
    <Frame problem={problem}>
      <Columns>
        <Card>
          <JudgeInput
            text={terms}
            label={t.terms}
            rows={6}
            onType={(text) => typed("terms", text)}
            onOpen={(terms) => replace({ terms })}
          >
            <TextField
              label={t.first}
              value={first}
              testId="first"
              onChange={(first) => edit({ first })}
            />
            <TextField
              label={t.termsModulo}
              value={termsMod}
              placeholder={t.exact}
              testId="terms-mod"
              onChange={(termsMod) => edit({ termsMod })}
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
                    {t.termsRead(guess.terms, guess.first)}
                  </p>
                  <Law guess={guess} options={<ProgramModulus {...problem} />} onUse={stressTest} />
                </>
              )}
            </Result>
          )}
        </Card>
      </Columns>
    </Frame>
  );
}
