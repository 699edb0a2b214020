// The text of a puzzle's input: typed, pasted, or from a file.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PuzzleId } from "../api/views";
import type { Trouble } from "../runtime/protocol";
import { troubleOf } from "../runtime/troubles";
import { FileButton } from "../ui/controls";
import { readText, useDrop } from "../ui/files";
import { isRunShortcut } from "../ui/helpers";
import { useStateFor } from "../ui/hooks";
import { ErrorNote, Note } from "../ui/layout";
import { t } from "./words";

/** Laying out more text than this would freeze the page. */
const MOST_EDITABLE = 200_000;

interface Props {
  puzzle?: PuzzleId;
  text: string;
  label?: string;
  rows: number;
  onType(text: string): void;
  /** Takes the text of a file, which may arrive after the visitor has left this view. */
  onOpen(text: string): void;
  onRun?(): void;
  /** An error whose token is to be selected. */
  blame?: Trouble;
  /** Buttons to go beside "Open a file"; with none, there is no such row. */
  children?: ComponentChildren;
}

/** Python counts code points, and a text field counts UTF-16 units. */
function unitOffset(text: string, codePoints: number): number {
  return [...text].slice(0, codePoints).join("").length;
}

/** Select a stretch, and scroll to it, which browsers do only for typing. */
function pointAt(field: HTMLTextAreaElement, start: number, end: number): void {
  field.focus();
  field.setSelectionRange(start, end);
  const twin = field.cloneNode() as HTMLTextAreaElement;
  twin.value = field.value.slice(0, end);
  twin.style.cssText = `position: fixed; visibility: hidden; overflow: hidden; border: 0;
    width: ${field.clientWidth}px; height: 0; min-height: 0`;
  field.after(twin);
  field.scrollTop = twin.scrollHeight - field.clientHeight * 0.7;
  twin.remove();
}

export function JudgeInput({
  puzzle,
  text,
  label = t.input,
  rows,
  onType,
  onOpen,
  onRun,
  blame,
  children,
}: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [fileTrouble, setFileTrouble] = useStateFor<Trouble | undefined>(text, undefined);
  const large = text.length > MOST_EDITABLE;
  const open = (files: File[]) =>
    files.length &&
    readText(files, puzzle).then(onOpen, (error) => setFileTrouble(troubleOf(error)));

  // Typing must not move the selection.
  useLayoutEffect(() => {
    if (!blame?.place || large || !field.current) return;
    pointAt(field.current, unitOffset(text, blame.place.start), unitOffset(text, blame.place.end));
  }, [blame]);

  // A huge insertion is taken before the browser tries to lay it out.
  const intercept = (event: Event, inserted: string | null | undefined) => {
    if (!inserted || inserted.length <= MOST_EDITABLE || !field.current) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = field.current;
    onType(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd));
  };

  return (
    <div class="stack drop" {...useDrop(open)}>
      <label class="field grow">
        <span>{label}</span>
        <textarea
          ref={field}
          rows={rows}
          value={large ? "" : text}
          spellcheck={false}
          autocapitalize="off"
          data-testid="judge-input"
          onInput={(event) => onType(event.currentTarget.value)}
          onPaste={(event) => intercept(event, event.clipboardData?.getData("text/plain"))}
          onBeforeInput={(event) => intercept(event, event.data)}
          onKeyDown={(event) => isRunShortcut(event) && onRun?.()}
        />
      </label>
      {large && (
        <Note testId="large-input">
          {t.large(text.length, text.slice(0, 30).replace(/\s+/g, " "))}
        </Note>
      )}
      {children && (
        <div class="row bottom">
          {children}
          <FileButton onFiles={open} testId="input-file">
            {t.openFile}
          </FileButton>
        </div>
      )}
      <ErrorNote trouble={fileTrouble} />
    </div>
  );
}
