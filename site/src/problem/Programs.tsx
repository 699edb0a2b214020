// One editor for several programs.
import { useState } from "preact/hooks";
import type { Trouble } from "../runtime/protocol";
import { useQuery } from "../runtime/solver/query";
import { troubleOf } from "../runtime/troubles";
import { typedProgram } from "../state/typing";
import { edit, replacing, screen } from "../state/workspace";
import { Editor } from "../tabs/check/Editor";
import { CompilerNote, LanguageSelect } from "../tabs/check/Language";
import { readSource } from "../tabs/check/source";
import { t as check } from "../tabs/check/words";
import { Button, FileButton } from "../ui/controls";
import { useDrop } from "../ui/files";
import { Card, ErrorNote, Note } from "../ui/layout";
import { type Problem, programOf, type Role } from "./problem";
import { t } from "./words";

interface Props {
  problem: Problem;
  roles: readonly Role[];
  role: Role;
  onRole(role: Role): void;
  /** The line at fault in the program that is shown, or 0. */
  marked: number;
  hasRun: boolean;
  onRun(): void;
}

export function Programs({ problem, roles, role, onRole, marked, hasRun, onRun }: Props) {
  const { source, language } = programOf(problem, role);
  const recognised = useQuery("jobs.check.recognise", { source }).value?.language;
  const [trouble, setTrouble] = useState<Trouble>();
  const open = (files: File[]) => {
    const replace = replacing("wholesale");
    setTrouble(undefined);
    if (files.length)
      readSource(files).then(
        (read) => replace({ [role]: read.code, [`${role}Language`]: read.language }),
        (error) => setTrouble(troubleOf(error)),
      );
  };
  const shown = language || recognised;
  return (
    <div class="drop" {...useDrop(open)}>
      <Card>
        <div class="row bottom spread">
          <div class="row chips" role="group" aria-label={t.programs}>
            {roles.map((each) => (
              <Button
                key={each}
                pressed={each === role}
                testId={`role-${each}`}
                onClick={() => onRole(each)}
              >
                {t[each]}
              </Button>
            ))}
          </div>
          <LanguageSelect
            language={language}
            recognised={recognised}
            onLanguage={(chosen) => edit({ [`${role}Language`]: chosen })}
          />
        </div>
        {screen.value.view?.guest && !hasRun && <Note testId="foreign-code">{check.fromLink}</Note>}
        <Editor
          key={role}
          text={source}
          language={shown}
          marked={marked}
          label={t[role]}
          onChange={(text) => typedProgram(role, text, `${role}Language`)}
          onRun={onRun}
        />
        <div class="row grow-first">
          <p class="muted">{t[`${role}About`]}</p>
          <FileButton onFiles={open} testId="code-file">
            {check.openFile}
          </FileButton>
        </div>
        <ErrorNote trouble={trouble} />
        {shown && shown !== "python" && <CompilerNote />}
      </Card>
    </div>
  );
}
