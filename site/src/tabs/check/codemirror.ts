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
import { Compartment, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const AT_FAULT = Decoration.line({ class: "at-fault" });

const startOf = (line: number, doc: Text) =>
  line > 0 && line <= doc.lines ? doc.line(line).from : undefined;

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
      const known = language === "python" ? pythonLanguage : cppLanguage;
      view.dispatch({ effects: grammar.reconfigure(language === "shape" ? [] : known) });
    },
    mark(line: number) {
      // Placed anew in each text: a mark left past the end of a shorter one breaks the editor.
      const marks = EditorView.decorations.compute(["doc"], ({ doc }) => {
        const at = startOf(line, doc);
        return Decoration.set(at === undefined ? [] : AT_FAULT.range(at));
      });
      view.dispatch({ effects: fault.reconfigure(marks) });
      const at = startOf(line, view.state.doc);
      // The editor alone scrolls: the page stays on the result.
      if (at !== undefined)
        view.scrollDOM.scrollTop = view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
