// One editor for several programs.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Observable, useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { useQuery } from "../runtime/query";
import { troubleOf } from "../runtime/troubles";
import type { Fields } from "../state/link";
import { typedProgram } from "../state/typing";
import { Editor } from "../tabs/check/Editor";
import { CompilerNote, LanguageSelect } from "../tabs/check/Language";
import { readSource } from "../tabs/check/source";
import { t as check } from "../tabs/check/words";
import { Button, FileButton, TextField } from "../ui/controls";
import { useDrop } from "../ui/files";
import { Card, ErrorNote, Note } from "../ui/layout";
import { type Opened, perProblem } from "./opened";
import { programOf, type Role } from "./problem";
import { Shape, useShape } from "./Shape";
import { t as shapes } from "./shapeWords";
import { t } from "./words";

interface Props {
  own: Opened;
  roles: readonly Role[];
  role: Role;
  onRole(role: Role): void;
  /** The line at fault in the program that is shown, or 0. */
  marked: number;
  hasRun: boolean;
  onRun(): void;
}

const requested = perProblem(() => new Observable<Role | undefined>(undefined));

/** Have the editor that is on screen, or the next that is drawn, open this program. */
export function openRole(own: Opened, role: Role): void {
  requested(own).set(role);
}

/** Which program to show. A run that blames one opens it, at its line. */
export function useBlame(
  own: Opened,
  { about }: { about?: Fields },
  culprit?: { program?: string; line: number | null },
): Pick<Props, "role" | "onRole" | "marked"> {
  const [role, onRole] = useState<Role>("solution");
  const [blamed, line] = [(culprit?.program ?? "solution") as Role, culprit?.line ?? 0];
  const isAsRun = about?.[blamed] === own.problem[blamed];
  const isBlamed = !!(culprit?.program || line);
  useLayoutEffect(() => {
    if (isAsRun && isBlamed) onRole(blamed);
  }, [about, blamed, isBlamed]);
  const wanted = useObserved(requested(own));
  useEffect(() => {
    if (!wanted) return;
    onRole(wanted);
    requested(own).set(undefined);
    // The button that was pressed is gone, or far below.
    const chip = document.querySelector<HTMLElement>(`[data-testid=role-${wanted}]`);
    chip?.closest(".card")?.scrollIntoView({ block: "nearest" });
    chip?.focus();
  }, [wanted]);
  return { role, onRole, marked: isAsRun && role === blamed ? line : 0 };
}

export function Programs({ own, roles, role, onRole, marked, hasRun, onRun }: Props) {
  const { source, language } = programOf(own.problem, role);
  const shape = useShape(own, role === "generator");
  const asCode = useQuery("jobs.check.recognise", { source }).value?.language;
  const recognised = shape.isShape && !language ? "shape" : asCode;
  const [trouble, setTrouble] = useState<Trouble>();
  const open = (files: File[]) => {
    setTrouble(undefined);
    if (files.length)
      readSource(files).then(
        (read) => own.edit({ [role]: read.code, [`${role}Language`]: read.language }, "wholesale"),
        (error) => setTrouble(troubleOf(error)),
      );
  };
  const shown = language || recognised;
  return (
    <div class="drop" {...useDrop(open)}>
      <Card>
        <div class="row bottom spread">
          {roles.length === 1 ? (
            <h2>{t[role]}</h2>
          ) : (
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
          )}
          <LanguageSelect
            language={language}
            recognised={source.trim() ? recognised : undefined}
            more={role === "generator" ? { shape: shapes.shape } : {}}
            onLanguage={(chosen) => own.edit({ [`${role}Language`]: chosen })}
          />
        </div>
        {own.place.guest && !hasRun && <Note testId="foreign-code">{check.fromLink}</Note>}
        <Editor
          key={role}
          text={source}
          language={shown}
          marked={shape.isShape ? shape.marked : marked}
          label={t[role]}
          onChange={(text) => typedProgram(role, text, `${role}Language`, own.place)}
          onRun={onRun}
        />
        {role === "generator" && <Shape own={own} review={shape} />}
        {role === "generator" && (!shape.isShape || own.problem.generatorArguments) && (
          <div class="row bottom arguments">
            <TextField
              label={t.generatorArguments}
              value={own.problem.generatorArguments}
              placeholder={t.argumentsExample}
              testId="generator-arguments"
              onChange={(generatorArguments) => own.edit({ generatorArguments })}
            />
            <TextField
              label={t.largeArguments}
              value={own.problem.largeArguments}
              placeholder={t.largeExample}
              testId="large-arguments"
              onChange={(largeArguments) => own.edit({ largeArguments })}
            />
          </div>
        )}
        <div class="row grow-first">
          <p class="muted">{shape.isShape ? shapes.about : t[`${role}About`]}</p>
          <FileButton onFiles={open} testId="code-file">
            {check.openFile}
          </FileButton>
        </div>
        <ErrorNote trouble={trouble} />
        {(shown === "cpp" || shown === "c") && <CompilerNote />}
      </Card>
    </div>
  );
}
