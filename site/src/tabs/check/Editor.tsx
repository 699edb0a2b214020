// A plain text field until CodeMirror arrives, and for good if it never does.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadAsset } from "../../runtime/assets/assets";
import { importBytes } from "../../runtime/bytes";
import { isRunShortcut } from "../../ui/helpers";

type Module = typeof import("./codemirror");

interface Props {
  text: string;
  language?: string;
  /** The line to mark as at fault, or 0. */
  marked: number;
  label: string;
  onChange(text: string): void;
  onRun(): void;
}

export function Editor(props: Props) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [module, setModule] = useState<Module>();
  const [focused, setFocused] = useState(false);
  const [editor, setEditor] = useState<ReturnType<Module["createEditor"]>>();

  useEffect(() => {
    loadAsset("editor")
      .then(importBytes<Module>)
      .then(setModule, () => {});
  }, []);
  // Swapping fields under a visitor's hands would lose the caret, so the swap waits for them.
  const ready = focused ? undefined : module;
  useLayoutEffect(() => {
    if (!ready || !host.current) return;
    const created = ready.createEditor(
      host.current,
      latest.current.text,
      (text) => latest.current.onChange(text),
      () => latest.current.onRun(),
    );
    setEditor(created);
    return created.destroy;
  }, [ready]);
  useLayoutEffect(() => editor?.show(props.text, props.label), [editor, props.text, props.label]);
  useLayoutEffect(() => editor?.highlight(props.language), [editor, props.language]);
  useLayoutEffect(() => editor?.mark(props.marked), [editor, props.marked]);

  return (
    <div class="editor">
      <div ref={host} />
      {!ready && (
        <textarea
          value={props.text}
          aria-label={props.label}
          spellcheck={false}
          wrap="off"
          data-testid="code"
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
          onInput={(event) => props.onChange(event.currentTarget.value)}
          onKeyDown={(event) => isRunShortcut(event) && props.onRun()}
        />
      )}
    </div>
  );
}
