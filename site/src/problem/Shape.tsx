// Under the generator's editor: describing the input, in place of writing a generator.
import { useEffect, useState } from "preact/hooks";
import type { Proposed, Reviewed } from "../api/problem";
import type { Trouble } from "../runtime/protocol";
import { type Query, useQuery } from "../runtime/query";
import { ask } from "../runtime/solver/solver";
import { local } from "../state/language";
import { Listing } from "../tabs/check/Listing";
import { Button } from "../ui/controls";
import { classes } from "../ui/helpers";
import { ErrorNote, Note, QueryError } from "../ui/layout";
import { Fault, JobProgress } from "./Findings";
import type { Opened } from "./opened";
import { programs, Runs } from "./results";
import { FORMS, t } from "./shapeWords";

const sampling = new Runs("jobs.examples", [...programs("generator"), "seed"]);

export interface ShapeReview extends Query<Reviewed> {
  isShape: boolean;
  /** The shape's line at fault, or 0. */
  marked: number;
}

/** What Python makes of the generator's text, while its editor `isShown`. */
export function useShape({ problem }: Opened, isShown: boolean): ShapeReview {
  const { generator: text, generatorLanguage: language, cases } = problem;
  const mayBeOne = isShown && (language === "shape" || (!language && !!text.trim()));
  const query = useQuery("problem.shapes.review", mayBeOne ? { text, language, cases } : null);
  const isShape = mayBeOne && (language === "shape" || !!query.value?.is_shape);
  return { ...query, isShape, marked: (isShape && query.value?.error?.place?.line) || 0 };
}

function Fit({ error, excerpt, samples, code, remark }: Reviewed) {
  if (error)
    return (
      <Note kind={error.code === "shape.unfilled" ? "info" : "bad"} testId="shape-fit">
        <p class="message">{local(error.message)}</p>
        {excerpt && (
          <pre class="listing wrapped" data-testid="shape-misfit">
            {excerpt.before}
            <mark>{excerpt.marked}</mark>
            {excerpt.after}
          </pre>
        )}
      </Note>
    );
  return code ? (
    <Note kind={samples ? "ok" : "info"} testId="shape-fit">
      <p>{samples ? t.fits(samples) : t.unchecked}</p>
      {remark && <p>{t.onlySmall(local(remark))}</p>}
    </Note>
  ) : null;
}

function Examples({ own }: { own: Opened }) {
  const state = sampling.use(own);
  const { inputs = [], fault } = state.standing ?? {};
  if (sampling.changes(state, own).length && !state.running) return null;
  return (
    <>
      <JobProgress job={sampling.job(own)} state={state} />
      {fault && <Fault fault={fault} />}
      {inputs.length > 0 && (
        <div class="listings">
          {inputs.map((text, at) => (
            <Listing key={at} title={t.example(at + 1)} text={text} testId="shape-example" />
          ))}
        </div>
      )}
    </>
  );
}

function Crib({ isOpen }: { isOpen: boolean }) {
  return (
    <details open={isOpen} data-testid="shape-forms">
      <summary>{t.forms}</summary>
      <dl class="crib">
        {Object.entries(FORMS).map(([name, form]) => (
          <div key={name}>
            <dt>
              <code>{form}</code>
            </dt>
            <dd>{t[name as keyof typeof FORMS]}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function Shape({ own, review }: { own: Opened; review: ShapeReview }) {
  const { generator, generatorLanguage, cases, statement } = own.problem;
  const [proposal, setProposal] = useState<{ value?: Proposed; error?: Trouble }>();
  const [turned, setTurned] = useState<{ shape: string; code: string }>();
  const write = (text: string, generatorLanguage: string, largeArguments = "") =>
    own.edit({ generator: text, generatorLanguage, largeArguments }, "wholesale");
  const propose = async () => {
    const reply = await ask("problem.shapes.propose", { cases, statement });
    setProposal(reply);
    if (reply.value && own.held().generator === generator) write(reply.value.text, "shape");
  };
  // To choose a shape, with nothing written yet, is to ask for one.
  useEffect(() => {
    if (generatorLanguage === "shape" && !generator.trim() && cases) void propose();
  }, [generatorLanguage]);
  const code = review.isShape && review.fresh && review.value?.code && local(review.value.code);
  const editAsCode = (code: string) => {
    setTurned({ shape: generator, code });
    write(code, "python", "max");
  };

  if (turned?.code === generator)
    return (
      <Button icon="reset" testId="back-to-shape" onClick={() => write(turned.shape, "shape")}>
        {t.backToShape}
      </Button>
    );
  const isEmpty = !generator.trim();
  if (!isEmpty && !review.isShape) return null;
  const isAsProposed = proposal?.value?.text === generator;
  return (
    <div class="stack shape" data-testid="shape">
      {isEmpty && <p>{t.invitation}</p>}
      {!isEmpty && review.value && (
        <div class={classes(!review.fresh && "stale")} aria-live="polite">
          <Fit {...review.value} />
        </div>
      )}
      <QueryError query={review} />
      {proposal?.value && !isEmpty && (
        <div class="muted" data-testid="shape-notes">
          {proposal.value.notes.slice(isAsProposed ? 0 : -1).map((note) => (
            <p key={note.en}>{local(note)}</p>
          ))}
        </div>
      )}
      <div class="row">
        <Button kind={isEmpty ? "primary" : undefined} testId="propose-shape" onClick={propose}>
          {t.propose}
        </Button>
        {!isEmpty && (
          <>
            <Button testId="shape-examples" onClick={code ? () => sampling.start(own) : undefined}>
              {t.showExamples}
            </Button>
            <Button testId="edit-as-code" onClick={code ? () => editAsCode(code) : undefined}>
              {t.editAsCode}
            </Button>
          </>
        )}
      </div>
      <ErrorNote trouble={proposal?.error} />
      <Examples own={own} />
      <Crib isOpen={!!proposal?.error} />
    </div>
  );
}
