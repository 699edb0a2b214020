// A figure as a file: whole, at its natural size and in the light theme, whatever the screen shows.
import { type ComponentChildren, render } from "preact";
import { toBase64 } from "../../runtime/bytes";
import { DrawWhole } from "../viewport";
import { paint } from "./paint";

/** Safari refuses a larger canvas. */
const MOST_PIXELS = 4096 ** 2;

export function svgOf(figure: ComponentChildren): string {
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "paper natural";
  try {
    render(<DrawWhole.Provider value={true}>{figure}</DrawWhole.Provider>, paper);
    // Text that the style sheet draws has no box to measure.
    for (const note of paper.querySelectorAll<HTMLElement>("[data-note]")) {
      note.textContent = note.dataset.note ?? "";
      delete note.dataset.note;
    }
    return paint(paper);
  } finally {
    render(null, paper);
    paper.remove();
  }
}

export function addressOf(svg: string): string {
  return `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;
}

/** At twice the size, to stay sharp on a slide. */
export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const size = { width: image.width * scale, height: image.height * scale };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail())));
}
