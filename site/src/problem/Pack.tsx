// The problem's tests, as files for another judge.
import { local } from "../state/language";
import { Button, Select, TextField } from "../ui/controls";
import { saveAs } from "../ui/files";
import { classes } from "../ui/helpers";
import { Card } from "../ui/layout";
import { Fault, JobProgress } from "./Findings";
import type { Opened } from "./opened";
import { ROLES } from "./problem";
import { programs, RULES, Runs } from "./results";
import { t } from "./words";

const DECIDING = [
  ...programs(...ROLES),
  ...RULES,
  "generatorArguments",
  "cases",
  "seed",
  "packTests",
  "packFormat",
] as const;
const packing = new Runs("jobs.pack", DECIDING);

export function Pack({ own }: { own: Opened }) {
  const { name, packFormat, packTests } = own.problem;
  const state = packing.use(own);
  const { done = 0, total = 0, pack, notes = [], faults = [] } = state.standing ?? {};
  const hasFiles = !!own.held().drops;
  const make = async () => {
    const made = (await packing.start(own))?.standing?.pack;
    if (made) saveAs(`${name.trim() || "tests"}.${packFormat === "cph" ? "json" : "zip"}`, made);
  };
  const formats = {
    plain: t.plainPack,
    luogu: t.luogu,
    hydro: "Hydro",
    lemon: "Lemon",
    oj: "online-judge-tools",
    inputs: t.inputsOnly,
    cph: "CPH",
  };
  return (
    <Card title={t.pack}>
      <p class="muted">{hasFiles ? t.packOfFiles : t.packAbout}</p>
      <div class="row bottom">
        <Select
          label={t.packFormat}
          value={packFormat || "plain"}
          options={formats}
          testId="pack-format"
          onChange={(packFormat) => own.edit({ packFormat })}
        />
        {!hasFiles && (
          <TextField
            label={t.tests}
            value={packTests}
            placeholder="20"
            testId="pack-tests"
            onChange={(packTests) => own.edit({ packTests })}
          />
        )}
        <Button icon="download" testId="make-pack" onClick={make}>
          {t.makePack}
        </Button>
      </div>
      <JobProgress
        job={packing.job(own)}
        state={state}
        stage={!!done && [t.packing(done, total), done / total]}
      />
      {(pack || faults.length > 0) && (
        <div
          class={classes("stack tight", packing.changes(state, own).length > 0 && "stale")}
          data-testid="pack-notes"
        >
          {pack && [t.packed(done), ...notes.map(local)].map((note) => <p key={note}>{note}</p>)}
          {faults.map((fault) => (
            <Fault key={fault.kind} fault={fault} />
          ))}
        </div>
      )}
    </Card>
  );
}
