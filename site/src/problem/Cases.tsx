// The inputs that run first: samples that the visitor adds, and failures that were found.
import type { KeptCase } from "../api/problem";
import { typed } from "../state/typing";
import { Button } from "../ui/controls";
import { Card } from "../ui/layout";
import type { Opened } from "./opened";
import { casesOf, withCases } from "./problem";
import { t } from "./words";

export function Cases({ own, about }: { own: Opened; about: string }) {
  const cases = casesOf(own.problem);
  const field = (index: number, side: keyof KeptCase, label: string, placeholder?: string) => (
    <label class="field grow">
      <span>{label}</span>
      <textarea
        rows={2}
        value={cases[index]?.[side]}
        placeholder={placeholder}
        spellcheck={false}
        data-testid={`case-${side}-${index}`}
        onInput={({ currentTarget: { value } }) =>
          typed(
            "cases",
            withCases(cases.map((each, at) => (at === index ? { ...each, [side]: value } : each)))
              .cases,
            {},
            own.place,
          )
        }
      />
    </label>
  );
  return (
    <Card title={t.cases}>
      <p class="muted">{about}</p>
      {cases.map((_, index) => (
        <div key={index} class="row bottom case">
          {field(index, "input", t.caseInput(index + 1))}
          {field(index, "output", t.caseOutput, t.optional)}
          <Button
            icon="bin"
            label={t.removeCase(index + 1)}
            testId={`remove-case-${index}`}
            once
            onClick={() => own.edit(withCases(cases.filter((_, at) => at !== index)), "wholesale")}
          />
        </div>
      ))}
      <Button
        testId="add-case"
        onClick={() => own.edit(withCases([...cases, { input: "", output: "" }]))}
      >
        {t.addCase}
      </Button>
    </Card>
  );
}
