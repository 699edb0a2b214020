import { fromBase64 } from "../runtime/bytes";
import { useObserved } from "../runtime/observable";
import { demand } from "../runtime/solver/solver";
import { edit } from "../state/workspace";
import { Button, TextField } from "../ui/controls";
import { saveAs } from "../ui/files";
import { Card } from "../ui/layout";
import { Fault, JobProgress } from "./Findings";
import { Job } from "./job";
import { casesOf, type Problem } from "./problem";
import { t } from "./words";

const job = new Job();

export function Pack({ problem }: { problem: Problem }) {
  const state = useObserved(job.state);
  const { seed, compare, packTests: tests } = problem;
  const make = () =>
    job.start({
      about: problem,
      roles: ["brute", "generator"],
      begin: (start) =>
        demand("own.pack", { ...start, cases: casesOf(problem), seed, tests, compare }),
      onEnd: ({ pack }) =>
        pack && saveAs(`${problem.name.trim() || "tests"}.zip`, fromBase64(pack)),
    });
  return (
    <Card title={t.pack}>
      <p class="muted">{t.packAbout}</p>
      <div class="row bottom">
        <TextField
          label={t.tests}
          value={tests}
          placeholder="20"
          testId="pack-tests"
          onChange={(packTests) => edit({ packTests })}
        />
        <Button icon="download" testId="make-pack" onClick={make}>
          {t.makePack}
        </Button>
      </div>
      <JobProgress job={job} state={state} label={t.packing} />
      {state.standing?.pack && <p>{t.packed(state.standing.done)}</p>}
      {state.standing?.faults.map((fault) => (
        <Fault key={fault.kind} fault={fault} />
      ))}
    </Card>
  );
}
