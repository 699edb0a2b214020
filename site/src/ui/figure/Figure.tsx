// A picture that can be taken away.
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { Observable } from "../../runtime/observable";
import { screen } from "../../state/workspace";
import { notify } from "../announce";
import { Button } from "../controls";
import { saveAs } from "../files";
import { classes } from "../helpers";
import { Fresh } from "../layout";
import { t as shared } from "../words";
import { pngOf, svgOf } from "./picture";
import { t } from "./words";

interface Props {
  /** The picture with its legend. It is drawn again for each file, so it must hold no state. */
  children: ComponentChildren;
  /** Is it what the view is about? That one is presented, and can be embedded. */
  main?: boolean;
}

export const mainFigure = new Observable<ComponentChildren>(undefined);

/** What a file of this view is called, without its ending. */
export function fileName(): string {
  return `${screen.value.view?.puzzle.id}-${screen.value.view?.tab}`;
}

/** For a button that changes the whole figure and, on a phone, lies far below it. */
export function revealFigure(): void {
  const figure = document.querySelector(".picture.staged");
  if (figure && figure.getBoundingClientRect().top < 0) figure.closest(".card")?.scrollIntoView();
}

export function FigureTools({ children, main }: Props) {
  const fresh = useContext(Fresh);
  useEffect(() => {
    if (!main || !fresh) return;
    mainFigure.set(children);
    return () => mainFigure.set(undefined);
  }, [children, main, fresh]);

  const png = () => pngOf(svgOf(children));
  const saveSvg = () => saveAs(`${fileName()}.svg`, svgOf(children));
  const savePng = () =>
    png().then(
      (file) => saveAs(`${fileName()}.png`, file),
      () => notify(t.noPng),
    );
  const copyPng = async () => {
    try {
      // Given as a promise, since Safari copies only while the click lasts.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
      notify(shared.copied);
    } catch {
      notify(t.copyRefused);
    }
  };
  return (
    <>
      <Button icon="download" label={t.saveAs("SVG")} testId="save-svg" onClick={fresh && saveSvg}>
        SVG
      </Button>
      <Button icon="download" label={t.saveAs("PNG")} testId="save-png" onClick={fresh && savePng}>
        PNG
      </Button>
      <Button icon="copy" label={t.copy} testId="copy-figure" onClick={fresh && copyPng} />
    </>
  );
}

export function Figure(props: Props) {
  return (
    <div class={classes("picture", props.main && "staged")}>
      {props.children}
      <div class="row tools takeaway">
        <FigureTools {...props} />
      </div>
    </div>
  );
}
