import type { ComponentChildren } from "preact";
import { route, type View } from "../state/address";
import { language, switchLanguage } from "../state/language";
import { type PuzzlePage, TABS, type Tab, tabOf } from "../state/pages";
import { switchTheme } from "../state/theme";
import { go, openOwn } from "../state/workspace";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { EarlierButton } from "./EarlierWork";
import { pages } from "./pages";
import { t } from "./words";

function Link(props: {
  puzzle: PuzzlePage;
  tab: Tab;
  current: boolean;
  testId: string;
  onFollow?(): void;
  children: ComponentChildren;
}) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (props.onFollow) props.onFollow();
    else if (!props.current) go(props.puzzle, props.tab);
  };
  return (
    <a
      href={route(props)}
      aria-current={props.current ? "page" : undefined}
      data-testid={props.testId}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}

export function Header({
  view,
  onShare,
  onEarlier,
}: {
  view?: View;
  onShare(): void;
  onEarlier(): void;
}) {
  return (
    <header>
      <span class="brand">
        <Icon name="logo" /> <span>gridcount</span>
      </span>
      <nav class="puzzles" aria-label={t.puzzles}>
        {pages.map((puzzle) => (
          <Link
            key={puzzle.id}
            puzzle={puzzle}
            tab={tabOf(puzzle, view?.tab)}
            current={puzzle === view?.puzzle}
            testId={`puzzle-${puzzle.id}`}
          >
            {puzzle.words.name}
          </Link>
        ))}
      </nav>
      <div class="row actions">
        <Button testId="language" onClick={switchLanguage}>
          <span lang={language.value === "en" ? "zh-Hans" : "en"}>{t.otherLanguage}</span>
        </Button>
        <Button icon="theme" label={t.theme} testId="theme" onClick={switchTheme} />
        {view && <EarlierButton puzzle={view.puzzle} onClick={onEarlier} />}
        <Button icon="share" label={t.share} testId="share" onClick={onShare}>
          <span class="roomy">{t.share}</span>
        </Button>
      </div>
    </header>
  );
}

/** On the screen that a visit opens on: the two things that people most often come for. */
export function Signposts({ view }: { view: View }) {
  const judged = [view.puzzle, ...pages].find(({ tabs }) => tabs.check);
  const own = pages.find(({ example }) => example);
  if (view.tab !== "solve" || view.guest || !judged || !own) return null;
  return (
    <p class="signposts">
      <Link puzzle={judged} tab="check" current={false} testId="to-check">
        {t.toCheck}
      </Link>
      <Link
        puzzle={own}
        tab="start"
        current={false}
        testId="to-own"
        onFollow={() => openOwn("start", {})}
      >
        {t.toOwn}
      </Link>
    </p>
  );
}

export function Tabs({ view }: { view: View }) {
  return (
    <nav class="tabs" aria-label={t.views}>
      {TABS.filter((tab) => view.puzzle.tabs[tab]).map((tab) => (
        <Link
          key={tab}
          puzzle={view.puzzle}
          tab={tab}
          current={tab === view.tab}
          testId={`tab-${tab}`}
        >
          {t[tab]}
        </Link>
      ))}
    </nav>
  );
}
