import { type Extension, RangeSetBuilder, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { h } from "../dom.ts";

class Fold extends WidgetType {
  constructor(private readonly characters: number) {
    super();
  }

  toDOM(): HTMLElement {
    return h("span", "fold", `${Math.ceil(this.characters / 1000)} kB`);
  }
}

function foldsOf(text: Text): DecorationSet {
  const folds = new RangeSetBuilder<Decoration>();
  for (const { index, 1: data } of text.toString().matchAll(/;base64,([\w+/=]{200}[\w+/=]*)/g)) {
    const from = index + ";base64,".length;
    folds.add(from, from + data.length, Decoration.replace({ widget: new Fold(data.length) }));
  }
  return folds.finish();
}

/** Shows the bytes of each embedded image or font as one small piece, which the cursor steps over. */
export const dataFolds: Extension = StateField.define<DecorationSet>({
  create: ({ doc }) => foldsOf(doc),
  update: (folds, { docChanged, newDoc }) => (docChanged ? foldsOf(newDoc) : folds),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field)),
  ],
});
