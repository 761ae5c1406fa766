import { button, h, iconButton } from "../dom.ts";
import { asList, asNumber, type Json, tidy } from "../model/json.ts";
import { allowed, type Field } from "../model/schema.ts";
import { type Control, dynamic, group, type Target, toggle } from "./control.ts";
import { numberBox } from "./widgets.ts";

interface Value {
  label: string;
  get(): number;
  set(value: number): void;
}

const spanOf = (field: Field): [number, number] => field["x-slider"] ?? [0, 1];

/** Returns the power of ten that cuts a field's usual span into a few hundred steps. */
export function stepOf(field: Field): number {
  const [low, high] = spanOf(field);
  const step = Math.min(1, 10 ** Math.floor(Math.log10((high - low) / 80 || 1)));
  return field["x-kind"] === "integer" || field["x-limits"]?.multipleOf ? 1 : step;
}

function box(field: Field, { label, get, set }: Value): Control {
  return numberBox(label, stepOf(field), get, (value) => set(allowed(field, value)));
}

/** A track with a thumb for each value. It covers the usual span; the boxes go beyond it. */
function slider(field: Field, values: Value[]): Control {
  const step = stepOf(field);
  const [low, high] = spanOf(field).map((end) => tidy(end, step * 100));
  const thumbs = values.map(({ label, set }) => {
    const thumb = h("input", { type: "range", ariaLabel: `${label} slider`, min: `${low}`, max: `${high}` });
    thumb.step = String(step);
    thumb.oninput = () => set(allowed(field, thumb.valueAsNumber));
    return thumb;
  });
  const element = h("div", "slider wide", ...thumbs);
  const share = (value: number): string => `${(100 * (value - low)) / (high - low)}%`;
  return {
    element,
    sync() {
      for (const [index, thumb] of thumbs.entries()) thumb.valueAsNumber = values[index].get();
      const ends = [thumbs[0].valueAsNumber, thumbs[1]?.valueAsNumber ?? Math.max(low, 0)];
      element.style.setProperty("--from", share(Math.min(...ends)));
      element.style.setProperty("--to", share(Math.max(...ends)));
    },
  };
}

function whole({ slot, label }: Target): Value {
  return { label, get: () => asNumber(slot.get()), set: slot.set };
}

export function numberControl(target: Target): Control {
  const value = whole(target);
  const [low, high] = spanOf(target.field);
  return group("contents", group("inputs", box(target.field, value)), high > low && slider(target.field, [value]));
}

/** One number, or two for each particle to pick between. */
export function rangeControl(target: Target): Control {
  const { slot, field, label } = target;
  const paired = (): boolean => Array.isArray(slot.get());
  const end = (index: number): number => asNumber(asList(slot.get())[index]);
  const pair: Value[] = [
    { label: `${label} min`, get: () => end(0), set: (value) => slot.set([value, Math.max(value, end(1))]) },
    { label: `${label} max`, get: () => end(1), set: (value) => slot.set([Math.min(value, end(0)), value]) },
  ];
  const flip = (): void => {
    const step = stepOf(field);
    const middle = paired() ? (end(0) + end(1)) / 2 : asNumber(slot.get());
    const reach = Math.abs(middle) / 4 || (spanOf(field)[1] - spanOf(field)[0]) / 8;
    const near = (value: number): number => allowed(field, tidy(value, step * 10));
    slot.set(paired() ? near(middle) : [near(middle - reach), near(middle + reach)]);
  };
  return dynamic(paired, () => {
    const values = paired() ? pair : [whole(target)];
    const random = toggle(iconButton("range", `Random ${label}`, flip), paired);
    return group(
      "contents",
      group("inputs", ...values.map((value) => box(field, value)), random),
      slider(field, values),
    );
  });
}

export function vectorControl({ slot, field, label }: Target): Control {
  const parts = field["x-parts"] ?? [];
  const numbers = (): number[] => parts.map((_, index) => asNumber(asList(slot.get())[index]));
  const boxes = parts.map((part, index) => {
    const control = box(field, {
      label: `${label} ${part}`,
      get: () => numbers()[index],
      set: (value) => slot.set(numbers().with(index, value)),
    });
    control.element.dataset.part = part[0];
    return control;
  });
  return group("inputs", ...boxes);
}

/** Adds the word that can stand in a value's place, such as "forever". */
export function orWord(target: Target, word: string, build: (target: Target) => Control): Control {
  const { slot, field, label } = target;
  const chosen = (): boolean => slot.get() === word;
  let before: Json | undefined = field.default;
  const flip = (): void => {
    if (!chosen()) before = slot.get();
    slot.set(chosen() ? before : word);
  };
  const switcher = Object.assign(button(word, flip, "chip word"), { ariaLabel: `${label} ${word}` });
  return group(
    "contents",
    toggle(switcher, chosen),
    dynamic(chosen, () => (chosen() ? group("inputs") : build(target))),
  );
}

/** One strength for all groups, or one for each pair of them. */
export function tableControl(target: Target): Control {
  const { editor, slot, field, label } = target;
  const rows = (): number[][] => asList(slot.get()).map((row) => asList(row).map((cell) => asNumber(cell)));
  const groups = (): number => {
    const emitter = editor.emitterSlot(editor.selected).get() as { groups?: { count?: Json } };
    return Math.min(Math.max(1, Math.trunc(asNumber(emitter.groups?.count, 1))), 64);
  };
  const tabled = (): boolean => rows().length > 0;
  const flip = (): void =>
    slot.set(tabled() ? (rows()[0][0] ?? 0) : Array(groups()).fill(Array(groups()).fill(asNumber(slot.get()))));
  const cell = (y: number, x: number): Control =>
    box(field, {
      label: `${label} row ${y + 1} column ${x + 1}`,
      get: () => rows()[y][x],
      set: (value) => slot.set(rows().with(y, rows()[y].with(x, value))),
    });
  const table = (): Control =>
    group("wide table", ...rows().map((row, y) => group("inputs", ...row.map((_, x) => cell(y, x)))));
  return group(
    "contents",
    toggle(button("by group", flip, "chip word"), tabled),
    dynamic(
      () => rows().map((row) => row.length),
      () => (tabled() ? table() : numberControl(target)),
    ),
  );
}
