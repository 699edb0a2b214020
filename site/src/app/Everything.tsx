// All of a visitor's work, out to one file and back.
import { useRef } from "preact/hooks";
import { troubleOf } from "../runtime/troubles";
import { earlierChanged } from "../state/earlier";
import { exportEverything, importEverything } from "../state/everything";
import { local } from "../state/language";
import { redraw } from "../state/workspace";
import { notify } from "../ui/announce";
import { saveAs } from "../ui/files";
import { pages } from "./pages";
import { t } from "./words";

export const complain = (error: unknown) => notify(local(troubleOf(error).message));

/** A longer list of earlier work has a notice of its own, which must not hide the import's. */
const afterEffects = (act: () => void) => requestAnimationFrame(() => setTimeout(act, 100));

export function saveEverything(): void {
  const day = new Date().toISOString().slice(0, 10);
  exportEverything(pages).then((file) => {
    saveAs(`gridcount-${day}.backup`, file);
    notify(t.withoutClasses);
  }, complain);
}

export function Everything() {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (!file) return;
    notify(t.importing);
    void importEverything(file, pages)
      .finally(() => {
        earlierChanged.set(undefined);
        redraw();
      })
      .then((count) => afterEffects(() => notify(t.imported(count))), complain);
  };
  return (
    <>
      <button type="button" class="link" data-testid="export-all" onClick={saveEverything}>
        {t.exportAll}
      </button>
      <button type="button" class="link" onClick={() => input.current?.click()}>
        {t.importAll}
      </button>
      <input ref={input} type="file" hidden data-testid="import-all" onChange={take} />
    </>
  );
}
