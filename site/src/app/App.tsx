import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { puzzles } from "../puzzles";
import { framed } from "../runtime/framing";
import { useObserved } from "../runtime/observable";
import { troubleOf } from "../runtime/troubles";
import type { View } from "../state/address";
import { language } from "../state/language";
import { edit, openOwn, screen } from "../state/workspace";
import { announcement } from "../ui/announce";
import { Button } from "../ui/controls";
import { ErrorNote } from "../ui/layout";
import { t as shared } from "../ui/words";
import { EarlierWork } from "./EarlierWork";
import { WholePage } from "./embedding";
import { Footer } from "./Footer";
import { GuestBanner } from "./GuestBanner";
import { Header, Signposts, Tabs } from "./Navigation";
import { Share } from "./Share";
import { Activity, Banners } from "./Status";
import { t } from "./words";

export function App() {
  const { view, trouble } = useObserved(screen);
  const tongue = useObserved(language);
  const [panel, setPanel] = useState<"share" | "earlier">();
  const closePanel = () => setPanel(undefined);
  const title = view ? `${view.puzzle.words.name} · ${t[view.tab]} · gridcount` : "gridcount";
  useLayoutEffect(() => {
    document.documentElement.lang = tongue === "zh" ? "zh-Hans" : "en";
    document.title = title;
  }, [tongue, title]);

  return (
    <>
      <Header view={view} onShare={() => setPanel("share")} onEarlier={() => setPanel("earlier")} />
      <main>
        {panel === "share" && <Share view={view} onClose={closePanel} />}
        {panel === "earlier" && view && <EarlierWork puzzle={view.puzzle} onClose={closePanel} />}
        <div class="heading">
          <h1>
            {view?.puzzle.words.name ?? "gridcount"} <small>{view?.puzzle.words.source}</small>
          </h1>
          {view && <Signposts view={view} />}
          <Activity />
        </div>
        {view && <Tabs view={view} />}
        <Banners />
        {view?.guest && <GuestBanner guest={view.guest} />}
        {view && (
          <Body
            key={`${view.puzzle.id}/${view.tab}/${view.guest?.id ?? view.problem}`}
            view={view}
          />
        )}
        <ErrorNote trouble={trouble} />
        {trouble && <a href={`#/${puzzles[0]?.id}`}>{t.home}</a>}
      </main>
      {framed === null ? <Footer /> : <WholePage />}
      <LiveRegion />
    </>
  );
}

function Body({ view }: { view: View }) {
  const { page, fields } = view;
  const [crash, recover] = useErrorBoundary();
  if (!crash) return <page.View fields={fields} />;
  const reset = () => {
    // A problem is left as it is, for another.
    if (view.problem) openOwn(view.tab, {});
    else edit(page.defaults, "wholesale");
    recover();
  };
  return (
    <div class="stack">
      <ErrorNote trouble={troubleOf(crash)} />
      <Button onClick={reset}>{shared.reset}</Button>
    </div>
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
