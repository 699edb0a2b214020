// The language and the standard that a program is built in, and what C++ will cost to download.
import { useEffect } from "preact/hooks";
import { build } from "../../runtime/build";
import { COMPILER_BYTES, locateCompiler, whereabouts } from "../../runtime/cpp/toolchain";
import { useObserved } from "../../runtime/observable";
import { troubles } from "../../runtime/troubles";
import { local } from "../../state/language";
import { edit } from "../../state/workspace";
import { Select } from "../../ui/controls";
import { megabytes } from "../../ui/helpers";
import { Note } from "../../ui/layout";
import type { Submission } from "./session";
import { t } from "./words";

const NAMES: Record<string, string> = { cpp: "C++", c: "C", python: "Python" };

interface Props {
  submission: Submission;
  /** The language that the text speaks for, once Python has said. */
  recognised?: string;
  onLanguage(language: string): void;
}

export function LanguageSelect({
  language,
  recognised,
  onLanguage,
  more,
}: Omit<Props, "submission"> & { language: string; more?: Record<string, string> }) {
  const names = { ...NAMES, ...more };
  return (
    <Select
      label={t.language}
      value={Object.hasOwn(names, language) ? language : ""}
      options={{ "": recognised ? t.recognised(names[recognised] ?? "") : t.automatic, ...names }}
      testId="code-language"
      onChange={onLanguage}
    />
  );
}

export function LanguageFields({
  submission: { language, standard },
  recognised,
  onLanguage,
}: Props) {
  const known = build.standards[language || recognised || ""];
  const standards = { "": t.automatic, ...known };
  return (
    <div class="row bottom">
      <LanguageSelect language={language} recognised={recognised} onLanguage={onLanguage} />
      {known && (
        <Select
          label={t.standard}
          value={Object.hasOwn(known, standard) ? standard : ""}
          options={standards}
          testId="standard"
          onChange={(standard) => edit({ standard })}
        />
      )}
    </div>
  );
}

export function CompilerNote() {
  const where = useObserved(whereabouts);
  useEffect(() => void locateCompiler(), []);
  if (where === "absent")
    return <Note testId="compiler-note">{local(troubles.noCompiler(build.url).message)}</Note>;
  return where === "remote" ? (
    <p class="muted" data-testid="compiler-note">
      {t.firstRun(megabytes(COMPILER_BYTES))}
    </p>
  ) : null;
}
