// How the problem is judged. Every tab goes by these, and Python reads and checks them.
import { Checkbox, Select, TextField } from "../ui/controls";
import { Card } from "../ui/layout";
import type { Opened } from "./opened";
import { t } from "./words";

const UNITS = ["lines", "tokens", "line-tokens"];
const IGNORE_CASE = "ignore-case";

/** The field `compare` is words with commas between. Whatever else is there is the tolerance. */
function partsOf(compare: string) {
  const words = compare.split(",").filter((word) => word.trim());
  const unit = words.find((word) => UNITS.includes(word));
  const tolerance = words.filter((word) => word !== unit && word !== IGNORE_CASE).join(",");
  return {
    unit: unit ?? (tolerance ? "tokens" : "lines"),
    tolerance,
    ignoresCase: words.includes(IGNORE_CASE),
  };
}

function Comparison({ own }: { own: Opened }) {
  const parts = partsOf(own.problem.compare);
  const set = (changes: Partial<typeof parts>) => {
    const { unit, tolerance, ignoresCase } = { ...parts, ...changes };
    own.edit({ compare: [unit, tolerance, ignoresCase && IGNORE_CASE].filter(Boolean).join(",") });
  };
  // Whole lines have no numbers for a tolerance to apply to.
  const setUnit = (unit: string) => set(unit === "lines" ? { unit, tolerance: "" } : { unit });
  const setTolerance = (tolerance: string) =>
    set({ tolerance, unit: parts.unit === "lines" ? "tokens" : parts.unit });
  return (
    <div class="row bottom">
      <Select
        label={t.compare}
        value={parts.unit}
        options={{ lines: t.byLines, tokens: t.byTokens, "line-tokens": t.byLineTokens }}
        testId="compare"
        onChange={setUnit}
      />
      <TextField
        label={t.tolerance}
        value={parts.tolerance}
        placeholder={t.noTolerance}
        testId="tolerance"
        onChange={setTolerance}
      />
      <Checkbox
        label={t.ignoreCase}
        value={parts.ignoresCase}
        testId="ignore-case"
        onChange={(ignoresCase) => set({ ignoresCase })}
      />
    </div>
  );
}

/** With `limitsOnly`, for a tab that compares nothing. */
export function Rules({ own, limitsOnly }: { own: Opened; limitsOnly?: boolean }) {
  const { problem } = own;
  const about = problem.profile === "noip" ? t.noipAbout : t.rulesAbout;
  const field = (name: keyof typeof problem, label: string, usual: string, testId: string) => (
    <TextField
      label={label}
      value={problem[name]}
      placeholder={usual}
      testId={testId}
      onChange={(value) => own.edit({ [name]: value })}
    />
  );
  return (
    <Card title={limitsOnly ? t.limits : t.rules}>
      <div class="row bottom limits">
        {field("timeLimit", t.timeLimit, t.usual, "time-limit")}
        {field("memoryLimit", t.memoryLimit, t.usual, "memory-limit")}
        {field("fileName", t.fileName, t.none, "file-name")}
        <Select
          label={t.profile}
          value={problem.profile || "online"}
          options={{ online: t.online, noip: t.noip }}
          testId="profile"
          onChange={(profile) => own.edit({ profile })}
        />
      </div>
      {!limitsOnly && <Comparison own={own} />}
      {!limitsOnly && problem.checker.trim() && <p class="muted">{t.checkerDecides}</p>}
      <p class="muted">{limitsOnly ? t.limitsAbout : about}</p>
    </Card>
  );
}
