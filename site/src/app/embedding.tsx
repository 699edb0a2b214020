// The <iframe> snippet, format 1, and the page inside one until it is first used.
import { type ComponentChildren, render } from "preact";
import { useState } from "preact/hooks";
import { useObserved } from "../runtime/observable";
import { boot, status, whenIdle } from "../runtime/solver/solver";
import type { View } from "../state/address";
import { language, words } from "../state/language";
import { decodeLink, encodeLink } from "../state/link";
import { Button } from "../ui/controls";
import { addressOf, svgOf } from "../ui/figure/picture";
import { Activity, Banners } from "./Status";

export const t = words({
  snippet: ["Embed this figure in a web page", "把这张图嵌入网页"],
  use: ["Try it", "动手试试"],
  figure: ["A figure from gridcount", "来自 gridcount 的图"],
  open: ["Open in gridcount", "在 gridcount 中打开"],
});

/**
 * The link carries a `poster` too: the figure as SVG, to stand in until Python is wanted. It is
 * only ever shown as an image, in which no script runs. A vast board goes without.
 */
export async function snippetFor(base: string, view: View, figure: ComponentChildren) {
  const poster = document.querySelector(".staged .vast") ? "" : svgOf(figure);
  const fields = { ...view.fields, poster };
  const code = await encodeLink({ puzzle: view.puzzle.id, tab: view.tab, fields });
  const frame = document.createElement("iframe");
  const attributes = {
    src: `${base}?embed=${language.value}${code}`,
    title: `gridcount: ${view.puzzle.words.name}`,
    width: "100%",
    height: "520",
    loading: "lazy",
    style: "border: 0",
  };
  for (const attribute of Object.entries(attributes)) frame.setAttribute(...attribute);
  return frame.outerHTML;
}

/** The way from a framed figure to the whole page. */
export function WholePage() {
  return (
    <a
      class="staged whole-page"
      href={location.pathname + location.hash}
      target="_blank"
      rel="noopener"
    >
      {t.open}
    </a>
  );
}

function Poster({ svg, onUse }: { svg?: string; onUse(): void }) {
  const [used, setUsed] = useState(false);
  const { phase } = useObserved(status);
  const use = () => {
    if (!used) onUse();
    setUsed(true);
  };
  return (
    <main class="staged poster" onPointerUp={use}>
      {svg && <img src={addressOf(svg)} alt={t.figure} data-testid="figure" />}
      {used ? (
        phase === "failed" ? (
          <Banners />
        ) : (
          <Activity />
        )
      ) : (
        <Button kind="primary" icon="play" testId="use-figure" onClick={use}>
          {t.use}
        </Button>
      )}
    </main>
  );
}

/** Shows the poster in `root`. Settles once the reader has used it and Python has started. */
export async function showPoster(root: HTMLElement): Promise<void> {
  document.documentElement.dataset.stage = "framed";
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  // The page itself says what is wrong with a bad link.
  const link = await decodeLink(location.hash).catch(() => undefined);
  if (!link) return;
  await new Promise<void>((use) => render(<Poster svg={link.fields?.poster} onUse={use} />, root));
  void boot();
  await whenIdle();
}
