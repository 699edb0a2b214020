// What stands above every tab: the problem's name, and the way to other problems.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { demand } from "../runtime/solver/solver";
import { troubleOf } from "../runtime/troubles";
import { dropsOf } from "../state/drops";
import { language } from "../state/language";
import { draft, isSaved, listProblems, problemsRead } from "../state/problems";
import { deleteOpenProblem, keptProblem, openProblem, screen } from "../state/workspace";
import { notify } from "../ui/announce";
import { Button, DeleteButton, FileButton, Select, TextField } from "../ui/controls";
import { readText, saveAs } from "../ui/files";
import { Card, ErrorNote } from "../ui/layout";
import { t as shared } from "../ui/words";
import { EXAMPLES, example } from "./examples";
import { forget } from "./files";
import { classroomOf } from "./Grade";
import type { Opened } from "./opened";
import { problemFrom } from "./problem";
import { stopJobs } from "./results";
import { t } from "./words";

const [NEW, EXAMPLE, MINE] = ["new", "example:", "mine:"];

/** Those that share a name are told apart by when they were last changed. */
function savedChoices(): [string, string][] {
  const problems = listProblems();
  const names = problems.map(({ fields }) => fields.name?.trim() || t.unnamed);
  return problems.map(({ id, time }, at) => {
    const name = names[at] as string;
    if (names.indexOf(name) === names.lastIndexOf(name)) return [MINE + id, t.mine(name)];
    const style = { dateStyle: "short", timeStyle: "short" } as const;
    return [MINE + id, t.mine(`${name} · ${new Date(time).toLocaleString(language.value, style)}`)];
  });
}

function open(choice: string): void {
  if (choice.startsWith(MINE)) openProblem(choice.slice(MINE.length));
  else if (choice.startsWith(EXAMPLE)) openProblem(draft(example(choice.slice(EXAMPLE.length))));
  else if (choice === NEW) openProblem(draft({}), "start");
  // The view is drawn anew, and a keyboard must not lose its place.
  setTimeout(() => document.querySelector<HTMLElement>("[data-testid=problems]")?.focus());
}

export function Frame({ own, children }: { own: Opened; children: ComponentChildren }) {
  useObserved(problemsRead);
  const { problem } = own;
  const [trouble, setTrouble] = useState<Trouble>();
  const complain = (error: unknown) => setTrouble(troubleOf(error));

  const choices = Object.fromEntries([
    ["", t.choose],
    [NEW, t.newProblem],
    ...savedChoices(),
    ...Object.keys(EXAMPLES).map((id) => [EXAMPLE + id, t.example(example(id).name)]),
  ]);
  const openFile = async (files: File[]) => {
    setTrouble(undefined);
    const { fields } = await demand("jobs.read_problem", { text: await readText(files) });
    const id = keptProblem(problemFrom(fields));
    if (screen.value.view?.puzzle === own.place.puzzle) openProblem(id);
  };
  const download = async () => {
    const { text } = await demand("jobs.write_problem", { fields: problem });
    saveAs(`${problem.name.trim() || "problem"}.gridcount.json`, text);
    if (own.held().drops) notify(t.withoutFiles);
  };
  const remove = () => {
    const drops = dropsOf(own.held());
    stopJobs(own);
    classroomOf(own).delete();
    deleteOpenProblem();
    forget(drops);
    notify(t.deleted);
  };

  return (
    <Card>
      <div class="row bottom grow-first problem-bar">
        <TextField
          label={t.problemName}
          value={problem.name}
          testId="problem-name"
          onChange={(name) => own.edit({ name })}
        />
        <Select label={t.another} value="" options={choices} testId="problems" onChange={open} />
        <Button
          icon="plus"
          testId="new-problem"
          once
          onClick={() => openProblem(draft({}), "start")}
        >
          {t.new}
        </Button>
        <FileButton
          testId="problem-file"
          onFiles={(files) => files.length && openFile(files).catch(complain)}
        >
          {t.openProblem}
        </FileButton>
        <Button
          icon="download"
          label={shared.download}
          testId="download-problem"
          onClick={() => download().catch(complain)}
        />
        <DeleteButton
          label={t.deleteProblem}
          question={t.reallyDelete}
          testId="unsave-problem"
          onDelete={isSaved(own.id) && remove}
        />
      </div>
      {children}
      <ErrorNote trouble={trouble} />
    </Card>
  );
}
