import { useEffect, useState } from "preact/hooks";
import { isHosted, site } from "../runtime/build";
import { useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { troubleOf } from "../runtime/troubles";
import { linkTo, route, type View } from "../state/address";
import { heldAt } from "../state/work";
import { openCode } from "../state/workspace";
import { Button, TextField } from "../ui/controls";
import { mainFigure } from "../ui/figure/Figure";
import { copy, saveAs } from "../ui/files";
import { ErrorNote, Note } from "../ui/layout";
import { t as shared } from "../ui/words";
import { t as embedding, snippetFor } from "./embedding";
import { closing, Panel } from "./Panel";
import { t } from "./words";

/** Past this, some chat apps cut a message or turn it into a file. */
const LONG_LINK = 2000;

function Copyable({ label, text, testId }: { label: string; text: string; testId: string }) {
  return (
    <div class="row bottom">
      <label class="field grow">
        <span>{label}</span>
        <input
          type="text"
          readOnly
          value={text}
          data-testid={testId}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button icon="copy" testId={`${testId}-copy`} onClick={!!text && (() => copy(text))}>
        {shared.copy}
      </Button>
    </div>
  );
}

/** The snippet for the view's main figure, if it has one and the page has an address. */
function Snippet({ view }: { view: View }) {
  const figure = useObserved(mainFigure);
  const [made, setMade] = useState<{ view: View; text: string }>();
  useEffect(() => {
    if (!figure) return;
    // Drawing the poster takes a moment, so it waits for a pause. The link says what is too large.
    const timer = setTimeout(
      () =>
        snippetFor(site, view, figure).then(
          (text) => setMade({ view, text }),
          () => {},
        ),
      200,
    );
    return () => clearTimeout(timer);
  }, [view, figure]);
  const text = made?.view === view ? made.text : "";
  return made || figure ? (
    <Copyable label={embedding.snippet} text={text} testId="share-embed" />
  ) : null;
}

export function Share({ view, onClose }: { view?: View; onClose(): void }) {
  const [made, setMade] = useState<{ view: View; code: string }>();
  const [pasted, setPasted] = useState("");
  const [trouble, setTrouble] = useState<Trouble>();
  useEffect(() => {
    setTrouble(undefined);
    if (!view) return;
    let wanted = true;
    linkTo(view).then(
      (code) => wanted && setMade({ view, code }),
      (error) => wanted && setTrouble(troubleOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [view]);

  const code = made && made.view === view ? made.code : "";
  const close = closing("share", onClose);
  const open = (event: Event) => {
    event.preventDefault();
    openCode(pasted).then(close, (error) => setTrouble(troubleOf(error)));
  };
  return (
    <Panel title={t.share} onClose={close}>
      {code && <Copyable label={site ? t.link : t.code} text={site + code} testId="share-link" />}
      {code && site && !isHosted && <Copyable label={t.code} text={code} testId="share-code" />}
      {view && heldAt(view)?.drops && <Note testId="files-stay">{t.filesStay}</Note>}
      {view && site && <Snippet key={route(view)} view={view} />}
      {code.length > LONG_LINK && (
        <Note testId="long-link">
          <p>{t.longLink(site.length + code.length)}</p>
          <Button icon="download" onClick={() => saveAs("gridcount-link.txt", site + code)}>
            {shared.download}
          </Button>
        </Note>
      )}
      <form class="row bottom grow-first" onSubmit={open}>
        <TextField label={t.pasteCode} value={pasted} onChange={setPasted} testId="open-code" />
        <button type="submit" class="button">
          {t.open}
        </button>
      </form>
      <ErrorNote trouble={trouble} />
    </Panel>
  );
}
