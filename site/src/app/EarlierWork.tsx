// The list of work that something else replaced.
import { useEffect, useRef, useState } from "preact/hooks";
import { useObserved } from "../runtime/observable";
import {
  countEarlier,
  deleteEarlier,
  type Earlier,
  earlierChanged,
  listEarlier,
} from "../state/earlier";
import { language } from "../state/language";
import type { PuzzlePage } from "../state/pages";
import { restore } from "../state/workspace";
import { t as frame } from "../tabs/words";
import { notify } from "../ui/announce";
import { shorten } from "../ui/BigNumber";
import { Button, DeleteButton } from "../ui/controls";
import { Scroller } from "../ui/layout";
import { closing, Panel } from "./Panel";
import { t } from "./words";

const PAGE = 10;
const MOST_PREVIEWED = 2000;

export function EarlierButton({ puzzle, onClick }: { puzzle: PuzzlePage; onClick(): void }) {
  useObserved(earlierChanged);
  const count = countEarlier(puzzle);
  const seen = useRef({ puzzle, count });
  useEffect(() => {
    // Typing over a text needs no word of comfort.
    const typing = document.activeElement?.matches("textarea, [contenteditable]");
    if (seen.current.puzzle === puzzle && count > seen.current.count && !typing) notify(t.setAside);
    seen.current = { puzzle, count };
  }, [puzzle, count]);
  return (
    <Button icon="earlier" label={t.earlierCount(count)} testId="earlier" onClick={onClick}>
      <span class="roomy">{t.earlier}</span> {count > 0 && <span class="badge">{count}</span>}
    </Button>
  );
}

function WorkAsText({ page, fields }: Earlier) {
  const text = page.work
    .map((name) => fields[name])
    .join("\n")
    .trim();
  return (
    <pre class="listing">
      {text.slice(0, MOST_PREVIEWED)}
      {text.length > MOST_PREVIEWED && "…"}
    </pre>
  );
}

/** An entry may be there for its settings alone, or differ from the next in nothing else. */
function Settings({ puzzle, earlier }: { puzzle: PuzzlePage; earlier: Earlier }) {
  const { page, fields } = earlier;
  const labels = { mod: t.modulus, tableMod: t.modulus, seed: t.seed, ...puzzle.labels?.() };
  const changed = Object.entries(labels).flatMap(([name, label]) => {
    const value = fields[name]?.trim();
    return value && value !== page.defaults[name] ? [frame.said(label, shorten(value))] : [];
  });
  return changed.length ? (
    <p class="muted" data-testid="earlier-settings">
      {changed.join(" · ")}
    </p>
  ) : null;
}

function Item(props: { puzzle: PuzzlePage; earlier: Earlier; onRestore(): void }) {
  const { puzzle, earlier, onRestore } = props;
  const { tab, page, fields, time } = earlier;
  const when = new Date(time).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="stack tight" data-testid="earlier-item">
      <div class="row spread">
        <span>
          <b>{t[tab]}</b> <span class="muted">{when}</span>
        </span>
        <div class="row">
          <Button testId="restore" onClick={onRestore}>
            {t.restore}
          </Button>
          <DeleteButton
            label={t.delete}
            question={t.reallyDelete}
            testId="delete"
            onDelete={() => deleteEarlier(earlier)}
          />
        </div>
      </div>
      <Scroller label={`${t[tab]} ${when}`}>
        {page.Preview ? <page.Preview fields={fields} /> : <WorkAsText {...earlier} />}
      </Scroller>
      <Settings puzzle={puzzle} earlier={earlier} />
    </li>
  );
}

export function EarlierWork({ puzzle, onClose }: { puzzle: PuzzlePage; onClose(): void }) {
  useObserved(earlierChanged);
  const [shown, setShown] = useState(PAGE);
  const list = listEarlier(puzzle);
  const about = puzzle.example ? t.aboutEarlierProblems : t.aboutEarlier;
  const close = closing("earlier", onClose);
  return (
    <Panel title={t.earlier} onClose={close}>
      <p class="muted">{list.length ? about : t.noEarlier}</p>
      <ul class="stack earlier">
        {list.slice(0, shown).map((earlier) => (
          <Item
            key={earlier.key}
            puzzle={puzzle}
            earlier={earlier}
            onRestore={() => {
              restore(puzzle, earlier.tab, earlier.fields);
              close();
            }}
          />
        ))}
      </ul>
      {list.length > shown && (
        <Button testId="earlier-more" onClick={() => setShown(shown + PAGE)}>
          {t.more}
        </Button>
      )}
    </Panel>
  );
}
