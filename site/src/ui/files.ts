// Text and files leaving the page and entering it.
import { useState } from "preact/hooks";
import type { Dropped } from "../api/problem";
import type { PuzzleId } from "../api/views";
import { build } from "../runtime/build";
import { demand } from "../runtime/solver/solver";
import { Failure, troubles } from "../runtime/troubles";
import { notify } from "./announce";
import { t } from "./words";

/** One more than Python takes of a class, so that it refuses rather than marks a part. */
const MOST_DROPPED = build.mostFiles + 1;
const droppedAt = new WeakMap<File, string>();

/** Where a file was in the folder that was chosen or dropped. */
function pathOf(file: File): string {
  return droppedAt.get(file) ?? (file.webkitRelativePath || file.name);
}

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

/** Files as Python takes them. It reads only what it needs. */
export function handedIn(files: File[]): Dropped[] {
  return files.map((data) => ({ path: pathOf(data), data }));
}

/** The first file's text. Python decodes it, so that it reads the same as on the command line. */
export async function readText([file = new File([], "")]: File[], puzzle?: PuzzleId) {
  if (file.size > build.mostBytes) throw new Failure(build.tooLarge);
  const data = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new Failure(troubles.unreadable(file.name));
    }),
  );
  if (puzzle) return (await demand("open_input", { puzzle, name: file.name, data })).text;
  return (await demand("decode", { data })).text;
}

/** The files of an entry that was dropped, and a nameless one for each folder, until there are too many. */
async function collect(entry: FileSystemEntry, files: File[]): Promise<void> {
  const note = (file: File, end: string) => {
    // A folder that is dragged in must have the paths that it has when it is chosen.
    droppedAt.set(file, entry.fullPath.replace(/^\//, "") + end);
    files.push(file);
  };
  if (entry.isFile) {
    note(await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)), "");
    return;
  }
  note(new File([], ""), "/");
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const some = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  for (let batch = await some(); batch.length; batch = await some()) {
    for (const each of batch) if (files.length < MOST_DROPPED) await collect(each, files);
  }
}

async function dropped({ items, files }: DataTransfer): Promise<File[]> {
  // Both are emptied once the event is over.
  const [entries, loose] = [[...items].map((item) => item.webkitGetAsEntry()), [...files]];
  if (!entries.some((entry) => entry?.isDirectory)) return loose;
  const found: File[] = [];
  try {
    for (const entry of entries) if (entry) await collect(entry, found);
  } catch {
    // Chromium may refuse to list a folder for a page that was opened from a file.
    notify(t.folderRefused);
    return [];
  }
  return found;
}

/** Props that make an element take dropped files and folders. Dragged text is left to the browser. */
export function useDrop(onFiles: (files: File[]) => void, withFolders = false) {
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
    onDropCapture: (event: DragEvent) => {
      if (!ours(event, false) || !event.dataTransfer) return;
      const kept = (files: File[]) => files.filter(({ name }) => name || withFolders);
      void dropped(event.dataTransfer).then(kept).then(onFiles);
    },
  };
}
