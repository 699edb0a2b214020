import { Job } from "../runtime/jobs/job";
import { useObserved } from "../runtime/observable";
import { edit } from "../state/workspace";
import { Button, TextField } from "../ui/controls";
import { saveAs } from "../ui/files";
import { Card } from "../ui/layout";
import { Fault, JobProgress } from "./Findings";
import type { Problem } from "./problem";
import { t } from "./words";

const job = new Job<"jobs.pack", Problem>();

export function Pack({ problem }: { problem: Problem }) {
  const state = useObserved(job.state);
  const { done = 0, total = 0 } = state.standing ?? {};
  const make = async () => {
    const ended = await job.start("jobs.pack", { fields: problem, files: [] }, problem);
    if (ended?.standing?.pack) saveAs(`${problem.name.trim() || "tests"}.zip`, ended.standing.pack);
  };
  return (
    <Card title={t.pack}>
      <p class="muted">{t.packAbout}</p>
      <div class="row bottom">
        <TextField
          label={t.tests}
          value={problem.packTests}
          placeholder="20"
          testId="pack-tests"
          onChange={(packTests) => edit({ packTests })}
        />
        <Button icon="download" testId="make-pack" onClick={make}>
          {t.makePack}
        </Button>
      </div>
      <JobProgress
        job={job}
        state={state}
        stage={!!done && [t.packing(done, total), done / total]}
      />
      {state.standing?.pack && <p>{t.packed(state.standing.done)}</p>}
      {state.standing?.faults.map((fault) => (
        <Fault key={fault.kind} fault={fault} />
      ))}
    </Card>
  );
}
