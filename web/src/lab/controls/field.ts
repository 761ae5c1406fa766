// Makes the control for any field from its schema. Objects and lists hold more fields, so they are here too.
import { button, h, iconButton } from "../dom.ts";
import { addChild, emitsTooManyBeams, emittersOf, withOneBeam } from "../model/emitters.ts";
import { asList, asObject, type Json, type JsonObject, same } from "../model/json.ts";
import { type Field, fieldsOf, unitOf, variantOf, wordsOf } from "../model/schema.ts";
import { item, longForm, member, orElse, type Slot } from "../model/slot.ts";
import { notify } from "../notices.ts";
import { colorControl, colorRangeControl } from "./colors.ts";
import { type Control, dynamic, focusable, group, type Target } from "./control.ts";
import { curveControl } from "./curve.ts";
import { gradientControl } from "./gradient.ts";
import { numberControl, orWord, rangeControl, tableControl, vectorControl } from "./numbers.ts";
import { spritePicker } from "./sprite.ts";
import { booleanControl, choiceControl, parametersControl, pathControl, textControl } from "./text.ts";
import { initialOf, variantsOf, withVariant } from "./variant.ts";
import { menu } from "./widgets.ts";

const controls: Record<string, (target: Target) => Control> = {
  boolean: booleanControl,
  choice: choiceControl,
  color: colorControl,
  colorRange: colorRangeControl,
  colorVariance: colorControl,
  curve: curveControl,
  direction: (target) => (target.field["x-parts"] ? vectorControl : numberControl)(target),
  gradient: gradientControl,
  integer: numberControl,
  list: listControl,
  number: numberControl,
  object: objectControl,
  parameters: parametersControl,
  path: pathControl,
  range: rangeControl,
  table: tableControl,
  text: textControl,
  vector: vectorControl,
};

function controlOf(target: Target): Control {
  const build = controls[target.field["x-kind"]];
  const word = target.field["x-word"];
  return word ? orWord(target, word, build) : build(target);
}

const addButton = (label: string, add: () => void): HTMLElement =>
  Object.assign(button("+ Add", add, "add"), { ariaLabel: label });

/** A field's line in the panel: its name, unit, control, a button that removes it, and what is wrong with it. */
export function row(
  name: string,
  target: Target,
  fallback: () => Json | undefined = () => target.field.default,
): Control {
  const { editor, slot, field, label } = target;
  const off = (): boolean => field["x-optional"] === true && slot.get() === undefined;
  const emptied = (value: Json | undefined): boolean =>
    typeof value === "object" && !field["x-required"] && same(value, field.default);
  const shown: Slot = { ...orElse(slot, fallback), set: (value) => slot.set(emptied(value) ? undefined : value) };
  const control = dynamic(off, () =>
    off()
      ? group(
          "inputs",
          addButton(`Add ${label}`, () => slot.set(initialOf(field))),
        )
      : controlOf({ ...target, slot: shown }),
  );
  const listed = slot.path.endsWith("]");
  const reset = iconButton("close", `${listed || field["x-optional"] ? "Remove" : "Reset"} ${label}`, () => {
    slot.set(undefined);
    focusable(element)[0]?.focus();
  });
  reset.classList.add("reset");
  const fault = h("p", "fault wide");
  const title = h("span", "name", name, h("small", {}, unitOf(field)));
  const element = h("div", { className: "field", role: "group" }, title, control.element, reset, fault);
  Object.assign(element, { ariaLabel: `${label} ${field["x-unit"] ? `(${field["x-unit"]})` : ""}`.trim() });
  element.ariaDescription = field.description ?? null;
  element.dataset.path = slot.path;
  return {
    element,
    sync() {
      control.sync();
      element.classList.toggle("given", slot.get() !== undefined);
      reset.hidden = slot.get() === undefined || (field["x-required"] === true && !listed);
      const causes = editor.problems.filter(({ path }) => path === slot.path).map(({ cause }) => cause);
      fault.textContent = causes.join("\n");
    },
  };
}

/** Returns the row for one member of an object. */
export function memberRow({ editor, slot, field: object, label }: Target, key: string, field: Field): Control {
  const fallback = (): Json | undefined => {
    const special = Object.entries(field["x-default-with"] ?? {}).find(([other]) => other in asObject(slot.get()));
    return special?.[1] ?? field.default;
  };
  const own = member(slot, key, Object.keys(object.properties ?? {}));
  return row(wordsOf(key), { editor, slot: own, field, label: `${label} ${wordsOf(key)}`.trim() }, fallback);
}

/** Shows the usual fields and those that the file gives, and keeps the rest behind a button. */
export function fewerRows(
  slot: Slot,
  label: string,
  fields: [string, Field][],
  usual: (key: string) => boolean,
  build: (key: string, field: Field) => Control,
): Control {
  let all = false;
  const seen = new Set<string>();
  const shown = (key: string): boolean => {
    if (usual(key) || key in asObject(slot.get())) seen.add(key);
    return all || seen.has(key);
  };
  const rows = fields.map(([key, field]) =>
    dynamic(
      () => shown(key),
      () => (shown(key) ? build(key, field) : group("contents")),
    ),
  );
  const more = button(
    "",
    () => {
      all = !all;
      sync();
    },
    "more wide",
  );
  const { element, sync: syncRows } = group("contents", ...rows, more);
  function sync(): void {
    syncRows();
    const rest = fields.filter(([key]) => !seen.has(key)).map(([key]) => wordsOf(key));
    more.textContent = all ? "Show fewer" : `More: ${rest.join(", ")}`;
    Object.assign(more, { hidden: rest.length === 0, ariaExpanded: `${all}`, ariaLabel: `More ${label} fields` });
  }
  return { element, sync };
}

/** The fields of some large objects that are shown before the file gives them. The rest of the objects show all. */
const usualMembers: Record<string, RegExp> = {
  sprite: /^$/,
  trail: /^(length|width|widthOverLength|colorOverLength|sprite|material|smooth|facing|end|curve|jitter|branches)$/,
  material: /^(tiles|scroll|mask|gradient|dissolve)$/,
  mesh: /^(innerRadius|angle|taper|profile|colorAround|colorAcross|outlineFade|tilt|roll)$/,
};

/** Keeps an object whose image has no path yet out of the effect, and shows it in the meantime. */
function awaitingImage(slot: Slot, changed: () => void): Slot {
  let waiting: { over: Json | undefined; value: JsonObject } | undefined;
  return {
    path: slot.path,
    get() {
      if (!same(waiting?.over, slot.get())) waiting = undefined;
      return waiting?.value ?? slot.get();
    },
    set(value) {
      waiting = asObject(value).image === "" ? { over: slot.get(), value: asObject(value) } : undefined;
      if (!waiting) slot.set(value);
      changed();
    },
  };
}

function objectControl(outer: Target): Control {
  const { editor, field, label } = outer;
  const whole = awaitingImage(outer.slot, () => control.sync());
  const slot = longForm(whole, field["x-short"]);
  const variant = (): string => variantOf(field, asObject(slot.get()));
  const variants = variantsOf(field)?.map((name): [string, string] => [name, name]);
  const choose = (name: string): void => {
    const { doc, selected } = editor;
    const value = withVariant(field, asObject(slot.get()), name);
    if (value.follow === "beam" && emitsTooManyBeams(emittersOf(doc.value)[selected])) {
      doc.set(withOneBeam(doc.value, selected, value));
      notify("Each particle is drawn as a beam, so the emitter now keeps one alive, and has no rate.");
    } else {
      slot.set(value);
    }
  };
  const usual = (key: string): boolean => usualMembers[field["x-name"] ?? ""]?.test(key) ?? true;
  const members = (): Control => {
    const own = variant();
    const fields = fieldsOf(field, own).filter(([key]) => key !== field["x-selector"] && key !== "builtin");
    const build = (key: string, form: Field): Control =>
      memberRow({ ...outer, slot }, key, key === own ? { ...form, "x-required": true } : form);
    return group("wide nested", fields.length > 0 && fewerRows(slot, label, fields, usual, build));
  };
  const control = group(
    "contents",
    group("inputs", variants && menu(`${label} ${field["x-selector"] ?? "source"}`, variants, variant, choose)),
    field["x-name"] === "sprite" && spritePicker({ ...outer, slot: whole }),
    dynamic(variant, members),
  );
  return control;
}

/** A long list, such as the points of a drawing, shows this many items until more are asked for. */
const page = 24;

function listControl({ editor, slot, field, label }: Target): Control {
  const form = field.items as Field;
  let most = page;
  const length = (): number => asList(slot.get()).length;
  const add = (): void => {
    if (length() >= (field.maxItems ?? Infinity)) return;
    if (form["x-name"] === "child")
      editor.doc.set(addChild(editor.doc.value, editor.selected, asObject(initialOf(form))));
    else slot.set([...asList(slot.get()), initialOf(form)]);
  };
  const showMore = (): void => {
    most += 4 * page;
    items.sync();
  };
  const itemRow = (_: unknown, index: number): Control =>
    row(`#${index + 1}`, { editor, slot: item(slot, index), field: form, label: `${label} ${index + 1}` });
  const items: Control = dynamic(
    () => [length(), most],
    () =>
      group(
        "wide nested",
        ...Array.from({ length: Math.min(length(), most) }, itemRow),
        length() > most && button(`Show more of the ${length()}`, showMore, "more"),
      ),
  );
  return group("contents", group("inputs", addButton(`Add to ${label}`, add)), items);
}
