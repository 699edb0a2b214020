// What stands above every tab: the problem's name and statement, and the way to other problems.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { demand } from "../runtime/solver/solver";
import { troubleOf } from "../runtime/troubles";
import { earlierChanged } from "../state/earlier";
import { typed } from "../state/typing";
import { edit, replacing, screen } from "../state/workspace";
import { notify } from "../ui/announce";
import { Button, FileButton, Select, TextField } from "../ui/controls";
import { readText, saveAs } from "../ui/files";
import { Card, ErrorNote } from "../ui/layout";
import { t as shared } from "../ui/words";
import { EXAMPLES, example } from "./examples";
import { type Problem, problemFrom } from "./problem";
import { shelve, shelved, shelvedNames, unshelve } from "./shelf";
import { t } from "./words";

const [NEW, EXAMPLE, MINE] = ["new", "example:", "mine:"];

export function Frame({ problem, children }: { problem: Problem; children: ComponentChildren }) {
  useObserved(earlierChanged);
  const [trouble, setTrouble] = useState<Trouble>();
  const complain = (error: unknown) => setTrouble(troubleOf(error));
  const puzzle = screen.value.view?.puzzle;
  const [names, name] = [shelvedNames(), problem.name.trim()];

  const choices = Object.fromEntries([
    ["", t.choose],
    [NEW, t.newProblem],
    ...names.map((each) => [MINE + each, t.mine(each)]),
    ...Object.keys(EXAMPLES).map((id) => [EXAMPLE + id, t.example(example(id).name)]),
  ]);
  const open = (choice: string) => {
    const mine = choice.startsWith(MINE) && shelved(choice.slice(MINE.length));
    const other = choice.startsWith(EXAMPLE)
      ? example(choice.slice(EXAMPLE.length))
      : problemFrom({});
    setTrouble(undefined);
    if (choice) replacing("example")(mine || other);
  };
  const openFile = async (files: File[]) => {
    const replace = replacing("wholesale");
    setTrouble(undefined);
    replace(
      problemFrom((await demand("jobs.read_problem", { text: await readText(files) })).fields),
    );
  };
  const download = async () => {
    const { text } = await demand("jobs.write_problem", { fields: problemFrom(problem) });
    saveAs(`${name || "problem"}.gridcount.json`, text);
  };
  const save = () => {
    const old = JSON.stringify(shelved(name));
    const done = old && old !== JSON.stringify(problemFrom(problem)) ? t.savedOver : t.saved;
    notify(!name ? t.needsName : puzzle && shelve(puzzle, problem) ? done : t.noRoom);
  };

  return (
    <div class="stack">
      <Card>
        <div class="row bottom grow-first">
          <TextField
            label={t.problemName}
            value={problem.name}
            testId="problem-name"
            onChange={(name) => edit({ name })}
          />
          <Select label={t.another} value="" options={choices} testId="problems" onChange={open} />
          <Button testId="save-problem" onClick={save}>
            {t.save}
          </Button>
          {names.includes(name) && (
            <Button
              icon="bin"
              label={t.unsave}
              testId="unsave-problem"
              onClick={() => notify(puzzle && unshelve(puzzle, name) ? t.unsaved : t.noRoom)}
            />
          )}
          <Button
            icon="download"
            label={shared.download}
            testId="download-problem"
            onClick={() => download().catch(complain)}
          />
          <FileButton
            testId="problem-file"
            onFiles={(files) => files.length && openFile(files).catch(complain)}
          >
            {t.openProblem}
          </FileButton>
        </div>
        <textarea
          class="statement"
          rows={2}
          value={problem.statement}
          aria-label={t.statement}
          placeholder={t.statementHint}
          data-testid="statement"
          onInput={(event) => typed("statement", event.currentTarget.value)}
        />
        <ErrorNote trouble={trouble} />
      </Card>
      {children}
    </div>
  );
}
