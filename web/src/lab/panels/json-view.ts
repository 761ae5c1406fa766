/*! CodeMirror and Lezer (c) Marijn Haverbeke and others, licensed under the MIT license. */
import { standardKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, ensureSyntaxTree, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { EditorState, Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { h } from "../dom.ts";
import type { Editor, Problem } from "../model/editor.ts";
import { dataFolds } from "./json-folds.ts";

/** Typing is one step of history until it rests for this many milliseconds. */
const rest = 1000;

function offsetOf(text: Text, { line, column }: Problem): number {
  const { from, text: words } = text.line(Math.min(Math.max(line, 1), text.lines));
  // The core counts characters, and JavaScript counts UTF-16 units.
  const before = Math.max(column - 1, 0);
  return from + [...words.slice(0, 2 * before)].slice(0, before).join("").length;
}

function diagnosticOf(text: Text, problem: Problem): Diagnostic {
  const from = offsetOf(text, problem);
  const token = /^("[^"\n]*"|[^\s,\]}]+|.?)/.exec(text.sliceString(from, from + 200));
  return { from, to: from + (token?.[0].length ?? 0), severity: "error", message: problem.cause };
}

/** Returns the smallest change from one text to another, so that the view and the cursor stay where they are. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === next[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) };
}

/** Returns where an emitter's text starts, or 0 if there is no such emitter. */
function startOf(state: EditorState, index: number): number {
  const members = ensureSyntaxTree(state, state.doc.length, 200)?.topNode.firstChild?.getChildren("Property");
  const list = members?.find(({ from }) => state.sliceDoc(from, from + 10) === '"emitters"')?.getChild("Array");
  return list?.getChildren("Object")[index]?.from ?? 0;
}

export interface JsonView {
  element: HTMLElement;
  /** Puts the cursor at a fault. */
  reveal(problem: Problem): void;
  /** Catches up with the effect, which it ignores while it is hidden, and scrolls to a newly selected emitter. */
  sync(): void;
}

/** The effect's text, with its faults marked in place. History is the document's, so that one Undo serves all. */
export function jsonView(editor: Editor): JsonView {
  const { doc } = editor;
  const element = h("div", "json");
  let shown = doc.text;
  let typing = { lastKey: 0 };
  const view = new EditorView({
    parent: element,
    doc: shown,
    extensions: [
      json(),
      dataFolds,
      EditorView.lineWrapping,
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      bracketMatching(),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      keymap.of(standardKeymap),
      EditorView.darkTheme.of(true),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.contentAttributes.of({ "aria-label": "Effect JSON" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || state.doc.toString() === shown) return;
        shown = state.doc.toString();
        if (performance.now() - typing.lastKey > rest) typing = { lastKey: 0 };
        typing.lastKey = performance.now();
        doc.edit(shown, typing);
      }),
    ],
  });
  let followed = -1;
  let marked: Problem[] | undefined;
  function sync(): void {
    if (element.hidden) return;
    if (doc.text !== shown) {
      const changes = difference(shown, doc.text);
      shown = doc.text;
      view.dispatch({ changes });
    }
    if (marked !== editor.problems) {
      marked = editor.problems;
      const marks = marked.filter(({ line }) => line > 0).map((problem) => diagnosticOf(view.state.doc, problem));
      view.dispatch(setDiagnostics(view.state, marks));
    }
    if (followed !== editor.selected && !view.hasFocus) {
      const anchor = startOf(view.state, editor.selected);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "start" }) });
    }
    followed = editor.selected;
  }
  // The view takes no change while it is reporting one of its own.
  for (const signal of [editor.changed, editor.checked]) signal.on(() => queueMicrotask(sync));
  return {
    element,
    sync,
    reveal(problem) {
      const anchor = offsetOf(view.state.doc, problem);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
  };
}
