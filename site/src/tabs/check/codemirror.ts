// The editor. This file is bundled apart, and loaded only when Check opens.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export function createEditor(
  parent: HTMLElement,
  // Given at once: text that was put in later could be undone, which would empty the editor.
  doc: string,
  onChange: (text: string) => void,
  onRun: () => void,
) {
  const attributes = new Compartment();
  let settingText = false;
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      attributes.of([]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !settingText) onChange(update.state.doc.toString());
      }),
    ],
  });
  return {
    show(text: string, label: string) {
      const changes =
        text === view.state.doc.toString()
          ? []
          : { from: 0, to: view.state.doc.length, insert: text };
      const named = EditorView.contentAttributes.of({
        "aria-label": label,
        "data-testid": "code",
        tabindex: "0",
      });
      settingText = true;
      view.dispatch({ changes, effects: attributes.reconfigure(named) });
      settingText = false;
    },
    destroy: () => view.destroy(),
  };
}
