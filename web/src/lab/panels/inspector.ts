import { type Control, dynamic, group, type Target } from "../controls/control.ts";
import { fewerRows, memberRow, row } from "../controls/field.ts";
import { h } from "../dom.ts";
import { withDimensions } from "../model/dimensions.ts";
import type { Editor } from "../model/editor.ts";
import { dimensionsOf, renameEmitter } from "../model/emitters.ts";
import { asObject, asText } from "../model/json.ts";
import { type Field, fieldsOf, wordsOf } from "../model/schema.ts";
import { member, rootSlot } from "../model/slot.ts";

/** The fields that are shown before the file gives them. */
const usual = new Set(
  `name description dimensions tags prewarm parameters rate bursts shape direction spread speed lifetime gravity drag noise
  colliders collidesWith children size sizeOverLife color colorOverLife rotation spin sprite mesh material trail blend`.split(
    /\s+/,
  ),
);

/** The sections that come first, so that what an effect looks like is near the top. The rest keep the manual's order. */
const leading = ["Emission", "Colour", "Size", "Birth", "Motion", "Drawing", "Rotation"];

function fieldRow(target: Target, key: string, field: Field): Control {
  const { editor } = target;
  const index = editor.selected;
  if (key === "dimensions") {
    const get = (): string => `${dimensionsOf(editor.doc.value)}D`;
    const set = (name: unknown): void =>
      editor.doc.set(withDimensions(editor.doc.value, name === "3D" ? 3 : 2, editor.schema));
    const choice = { ...field, "x-kind": "choice", enum: ["2D", "3D"], "x-required": true };
    return row(key, { editor, field: choice, label: key, slot: { path: key, get, set } });
  }
  if (key !== "name" || index < 0) return memberRow(target, key, field);
  const rename = (name: unknown): void =>
    editor.doc.set(renameEmitter(editor.doc.value, index, asText(name as string)));
  return row(key, { editor, field, label: key, slot: { ...member(target.slot, key), set: rename } });
}

function sections(editor: Editor, query: string, closed: Set<string>): Control {
  const whole = editor.selected < 0;
  const target: Target = {
    editor,
    slot: whole ? rootSlot(editor.doc) : editor.emitterSlot(editor.selected),
    field: whole ? editor.schema : editor.emitterField,
    label: "",
  };
  const matches = ([key, field]: [string, Field]): boolean =>
    `${key} ${wordsOf(key)} ${field.description}`.toLowerCase().includes(query) || fieldsOf(field).some(matches);
  const found = fieldsOf(target.field).filter((entry) => entry[0] !== "emitters" && matches(entry));
  const titleOf = (field: Field): string => field["x-group"] ?? "Effect";
  const titles = new Set([...leading, ...found.map(([, field]) => titleOf(field))]);
  const section = (title: string): Control | undefined => {
    const fields = found.filter(([, field]) => titleOf(field) === title);
    if (fields.length === 0) return undefined;
    const shown = (key: string): boolean => query !== "" || usual.has(key);
    const rows = fewerRows(target.slot, title, fields, shown, (key, field) => fieldRow(target, key, field));
    const count = h("span", "count");
    const open = query !== "" || !closed.has(title);
    const element = h("details", { open }, h("summary", {}, title, count), rows.element);
    element.ontoggle = () => query === "" && closed[element.open ? "delete" : "add"](title);
    return {
      element,
      sync() {
        rows.sync();
        count.textContent = String(fields.filter(([key]) => key in asObject(target.slot.get())).length || "");
      },
    };
  };
  return group(
    "contents",
    ...[...titles].map(section),
    found.length === 0 && h("p", "empty", "No field has those words."),
  );
}

/** The controls for the selected emitter, or for the effect as a whole. */
export function inspector(editor: Editor): HTMLElement {
  const { doc } = editor;
  const closed = new Set<string>();
  let effects = 0;
  const search = h("input", { type: "search", placeholder: "Find a field", ariaLabel: "Find a field" });
  const query = (): string => search.value.trim().toLowerCase();
  const controls = dynamic(
    () => [editor.selected, dimensionsOf(doc.value), query(), effects],
    () => sections(editor, query(), closed),
  );
  const fields = h("div", "scroll fields", controls.element);
  const unreadable = h("p", "empty fault", "The controls wait until the JSON can be read. Fix it, or undo.");
  const sync = (): void => {
    controls.sync();
    fields.inert = !doc.readable;
    unreadable.hidden = doc.readable;
  };
  editor.opened.on(() => effects++);
  editor.changed.watch(sync);
  editor.checked.on(sync);
  search.oninput = sync;

  const hint = h("p", "hint", "Point at a field to learn what it does.");
  fields.onpointerover = ({ target }) => explain(target as Element);
  fields.addEventListener("focusin", ({ target }) => explain(target as Element));
  function explain(control: Element): void {
    const field = control.closest<HTMLElement>(".field[aria-description]");
    if (field) hint.replaceChildren(h("code", {}, field.dataset.path?.split(".").at(-1)), ` ${field.ariaDescription}`);
  }
  return h("div", "inspector", search, unreadable, fields, hint);
}
