// The editor. This file is bundled apart, and loaded only when Check opens.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export function createEditor(
  parent: HTMLElement,
  // Given at once: text that was put in later could be undone, which would empty the editor.
  doc: string,
  onChange: (text: string) => void,
  onRun: () => void,
) {
  const [attributes, grammar, fault] = [new Compartment(), new Compartment(), new Compartment()];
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
      grammar.of([]),
      fault.of([]),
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
    highlight(language?: string) {
      view.dispatch({
        effects: grammar.reconfigure(language === "python" ? pythonLanguage : cppLanguage),
      });
    },
    mark(line: number) {
      const at =
        line > 0 && line <= view.state.doc.lines ? view.state.doc.line(line).from : undefined;
      const marks = at === undefined ? [] : [Decoration.line({ class: "at-fault" }).range(at)];
      view.dispatch({
        effects: fault.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
      });
      // The editor alone scrolls: the page stays on the result.
      if (at !== undefined)
        view.scrollDOM.scrollTop = view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
