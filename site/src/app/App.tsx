import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { build } from "../build";
import { puzzles } from "../puzzles";
import { loadAsset } from "../runtime/assets";
import { problemOf } from "../runtime/problems";
import { language, local } from "../state/language";
import { useObserved } from "../state/observable";
import { edit, screen, type View } from "../state/workspace";
import { announcement, notify } from "../ui/announce";
import { Button } from "../ui/controls";
import { saveAs } from "../ui/files";
import { ErrorNote } from "../ui/layout";
import { t as shared } from "../ui/words";
import { Header, Tabs } from "./Navigation";
import { Share } from "./Share";
import { Activity, Banners } from "./Status";
import { t } from "./words";

export function App() {
  const { view, problem } = useObserved(screen);
  const tongue = useObserved(language);
  const [sharing, setSharing] = useState(false);
  const title = view ? `${view.puzzle.words.name} · ${t[view.tab]} · gridcount` : "gridcount";
  useLayoutEffect(() => {
    document.documentElement.lang = tongue === "zh" ? "zh-Hans" : "en";
    document.title = title;
  }, [tongue, title]);

  return (
    <>
      <Header view={view} onShare={() => setSharing(true)} />
      <main>
        {sharing && <Share view={view} onClose={() => setSharing(false)} />}
        <div class="heading">
          <h1>
            {view?.puzzle.words.name ?? "gridcount"} <small>{view?.puzzle.words.source}</small>
          </h1>
          <Activity />
        </div>
        {view && <Tabs view={view} />}
        <Banners />
        {view && <Body key={`${view.puzzle.id}/${view.tab}`} view={view} />}
        <ErrorNote problem={problem} />
        {problem && <a href={`#/${puzzles[0]?.id}`}>{t.home}</a>}
      </main>
      <Footer />
      <LiveRegion />
    </>
  );
}

function Body({ view: { page, fields } }: { view: View }) {
  const [crash, recover] = useErrorBoundary();
  if (!crash) return <page.View fields={fields} />;
  const reset = () => {
    edit(page.defaults);
    recover();
  };
  return (
    <div class="stack">
      <ErrorNote problem={problemOf(crash)} />
      <Button onClick={reset}>{shared.reset}</Button>
    </div>
  );
}

function Footer() {
  const saveNotices = () =>
    loadAsset("notices").then(
      (text) => saveAs("NOTICES.txt", text),
      (error) => notify(local(problemOf(error).message)),
    );
  return (
    <footer>
      <span>{t.local}</span>
      {!build.embedded && (
        <a href="gridcount.html" download data-testid="download-offline">
          {t.offline}
        </a>
      )}
      <button type="button" class="link" data-testid="licences" onClick={saveNotices}>
        {t.licences}
      </button>
    </footer>
  );
}

function LiveRegion() {
  const { text, visible } = useObserved(announcement);
  return (
    <div role="status" class={visible ? "toast" : "unseen"} data-testid="notice">
      {text}
    </div>
  );
}
