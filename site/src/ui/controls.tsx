// Buttons and fields.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Undo } from "../state/undo";
import { notify } from "./announce";
import { classes } from "./helpers";
import { useMounted } from "./hooks";
import { Icon, type IconName } from "./Icon";
import { t } from "./words";

interface ButtonProps {
  /** With none, the button is disabled but keeps the focus. */
  onClick?: (() => unknown) | false;
  icon?: IconName;
  onBlur?(): void;
  /** For a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "chip";
  pressed?: boolean;
  /** For a button whose meaning changes when it is pressed: a double click counts as one. */
  once?: boolean;
  testId?: string;
  children?: ComponentChildren;
}

export function Button({
  onClick,
  onBlur,
  icon,
  label,
  kind,
  pressed,
  once,
  testId,
  children,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("button", kind)}
      aria-disabled={!onClick}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      data-testid={testId}
      onBlur={onBlur}
      onClick={onClick ? ({ detail }) => (once && detail > 1) || onClick() : undefined}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A bin that asks its `question` first. Leaving it takes the question back. */
export function DeleteButton(props: {
  label: string;
  question: string;
  testId: string;
  onDelete: (() => void) | false;
}) {
  const { label, question, testId, onDelete } = props;
  const [isAsking, setAsking] = useState(false);
  return (
    <Button
      icon="bin"
      label={isAsking ? question : label}
      testId={testId}
      once
      onClick={onDelete && (isAsking ? onDelete : () => setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {isAsking && question}
    </Button>
  );
}

export function FileButton(props: {
  onFiles(files: File[]): void;
  multiple?: boolean;
  folder?: boolean;
  testId: string;
  children: string;
}) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    props.onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="file" onClick={() => input.current?.click()}>
        {props.children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={props.multiple}
        {...(props.folder && { webkitdirectory: true })}
        data-testid={props.testId}
        onChange={take}
      />
    </>
  );
}

/** No one dialog picks both, so a folder and loose files have a button each. */
export function FolderButtons(props: {
  onFiles(files: File[]): void;
  folder: string;
  files: string;
  testId: string;
}) {
  const { onFiles, folder, files, testId } = props;
  return (
    <>
      <FileButton folder onFiles={onFiles} testId={`${testId}-folder`}>
        {folder}
      </FileButton>
      <FileButton multiple onFiles={onFiles} testId={`${testId}-files`}>
        {files}
      </FileButton>
    </>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  testId?: string;
}

/** Free text, which Python reads and checks. */
export function TextField(props: FieldProps<string> & { placeholder?: string }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="text"
        value={props.value}
        placeholder={props.placeholder}
        autocomplete="off"
        spellcheck={false}
        data-testid={props.testId}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A size for a board. It applies on Enter, blur or an arrow: the 1 of "12" must not cut a board. */
export function NumberField({
  label,
  value,
  onChange,
  min,
  max,
  testId,
}: FieldProps<number> & { min: number; max: number }) {
  const [draft, setDraft] = useState<string>();
  const mounted = useMounted();
  const isValid = (text: string) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const invalid = draft !== undefined && !isValid(draft);
  return (
    <label class="field narrow" style={{ "--digits": String(max).length }}>
      <span>{label}</span>
      <input
        type="number"
        min={min}
        max={max}
        value={draft ?? value}
        title={t.range(min, max)}
        aria-invalid={invalid}
        data-testid={testId}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={({ currentTarget: { value: text } }) => {
          // Removing a field blurs it too, and by then another view is open.
          if (!mounted.current) return;
          if (!isValid(text)) return notify(`${label}: ${t.range(min, max)}`);
          setDraft(undefined);
          if (Number(text) !== value) onChange(Number(text));
        }}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

export function Select({
  label,
  value,
  onChange,
  options,
  testId,
}: FieldProps<string> & { options: Record<string, string> }) {
  return (
    <label class="field choice">
      <span>{label}</span>
      <select
        value={value}
        data-testid={testId}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Checkbox({ label, value, onChange, testId }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        data-testid={testId}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Pager(props: {
  at: number;
  first: number;
  last: number;
  label: string;
  onChange(at: number): void;
  testId: string;
}) {
  const { at, first, last, label, onChange, testId } = props;
  return (
    <div class="row pager" role="group" aria-label={label}>
      <Button icon="previous" label={t.previous} onClick={at > first && (() => onChange(at - 1))} />
      <span data-testid={testId}>{label}</span>
      <Button
        icon="next"
        label={t.next}
        testId={`${testId}-next`}
        onClick={at < last && (() => onChange(at + 1))}
      />
      {last - first > 4 && (
        <input
          type="range"
          min={first}
          max={last}
          value={at}
          aria-label={label}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}

export function UndoButtons({ history, onReset }: { history: Undo; onReset?: () => void }) {
  return (
    <>
      <Button icon="undo" label={t.undo} testId="undo" onClick={history.undo} />
      <Button icon="redo" label={t.redo} testId="redo" onClick={history.redo} />
      {onReset && (
        <Button icon="reset" testId="reset" onClick={onReset}>
          {t.reset}
        </Button>
      )}
    </>
  );
}
