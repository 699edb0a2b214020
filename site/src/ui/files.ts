// Text and files leaving the page and entering it.
import { useState } from "preact/hooks";
import { build } from "../runtime/build";
import { toBase64 } from "../runtime/bytes";
import { Failure, problems } from "../runtime/problems";
import { demand } from "../runtime/solver";
import { notify } from "./announce";
import { t } from "./words";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(t.copied);
  } catch {
    notify(copyByCommand(text) ? t.copied : t.copyRefused);
  }
}

/** The older way, which also works over plain HTTP, as on a classroom network. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done;
}

export function saveAs(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Files in base 64, for Python to decode. Too much is refused before it is read. */
export async function readFiles(files: File[]): Promise<string[]> {
  if (files.reduce((size, file) => size + file.size, 0) > build.mostBytes)
    throw new Failure(build.tooLarge);
  const read = async (file: File): Promise<string> => {
    const data = await file.arrayBuffer().catch(() => {
      throw new Failure(problems.unreadable(file.name));
    });
    return toBase64(new Uint8Array(data));
  };
  return Promise.all(files.map(read));
}

/** The first file's text. Python decodes it, so that it reads the same as on the command line. */
export async function readText(files: File[]): Promise<string> {
  const [data = ""] = await readFiles(files.slice(0, 1));
  return (await demand("decode", { data })).text;
}

/** Props that make an element take dropped files. Dragged text is left to the browser. */
export function useDrop(onFiles: (files: File[]) => void) {
  const [over, setOver] = useState(false);
  const ours = (event: DragEvent, isOver: boolean) => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    setOver(isOver);
    return true;
  };
  return {
    "data-dropping": over,
    onDragOverCapture: (event: DragEvent) => ours(event, true),
    onDragLeave: () => setOver(false),
    onDropCapture: (event: DragEvent) =>
      ours(event, false) && onFiles([...(event.dataTransfer?.files ?? [])]),
  };
}
