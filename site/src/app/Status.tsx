// What Python is doing, and what the visitor should know about the page as a whole.
import { downloaded } from "../runtime/assets/assets";
import { outdated } from "../runtime/assets/offline";
import { framed } from "../runtime/framing";
import { useObserved } from "../runtime/observable";
import { boot, status, stop } from "../runtime/solver/solver";
import { failing } from "../state/database";
import { unsaved } from "../state/storage";
import { Button } from "../ui/controls";
import { useAfter } from "../ui/hooks";
import { ErrorNote, Note } from "../ui/layout";
import { t as shared } from "../ui/words";
import { saveEverything } from "./Everything";
import { t } from "./words";

export function Activity() {
  const { phase } = useObserved(status);
  const share = useObserved(downloaded);
  const slow = useAfter(phase === "working", 150);
  const stoppable = useAfter(phase === "working", 1000);
  const loading = share < 1 ? t.loading(Math.floor(share * 100)) : t.starting;
  return (
    <div class="row activity" data-testid="activity" data-phase={phase}>
      {phase === "starting" && (
        <>
          <progress value={share * 0.9} aria-label={loading} />
          {loading}
        </>
      )}
      {slow && t.working}
      {stoppable && (
        <Button icon="stop" testId="stop" onClick={stop}>
          {shared.stop}
        </Button>
      )}
    </div>
  );
}

export function Banners() {
  const python = useObserved(status);
  const isOutdated = useObserved(outdated);
  const isUnsaved = useObserved(unsaved);
  const isFailing = useObserved(failing).size > 0 && framed === null;
  return (
    <>
      {python.phase === "failed" && <ErrorNote trouble={python.trouble} onRetry={boot} />}
      {isOutdated && (
        <Note testId="outdated">
          <p>{t.outdated}</p>
          <Button testId="reload" onClick={() => location.reload()}>
            {t.reload}
          </Button>
        </Note>
      )}
      {(isUnsaved || isFailing) && (
        <Note testId="unsaved">
          <p>{isFailing ? t.problemsUnsaved : t.unsaved}</p>
          <Button icon="download" onClick={saveEverything}>
            {t.exportAll}
          </Button>
        </Note>
      )}
    </>
  );
}
