import { iconButton } from "../dom.ts";
import { longColor, shortColor } from "../model/color.ts";
import { asList } from "../model/json.ts";
import { item } from "../model/slot.ts";
import { type Control, dynamic, group, type Target, toggle } from "./control.ts";
import { colorBox } from "./widgets.ts";

function box({ slot, field, label }: Target): Control {
  const written = field["x-kind"] === "colorVariance" ? String : shortColor;
  return colorBox(
    label,
    () => longColor(slot.get()),
    (color) => slot.set(written(color)),
  );
}

export function colorControl(target: Target): Control {
  return group("inputs", box(target));
}

/** One colour, or two for each particle to pick between. */
export function colorRangeControl(target: Target): Control {
  const { slot, label } = target;
  const paired = (): boolean => Array.isArray(slot.get());
  const flip = (): void => slot.set(paired() ? asList(slot.get())[0] : Array(2).fill(slot.get()));
  const end = (index: number): Control => box({ ...target, slot: item(slot, index), label: `${label} ${index + 1}` });
  return dynamic(paired, () =>
    group(
      "inputs",
      paired() ? group("stack", end(0), end(1)) : box(target),
      toggle(iconButton("range", `Random ${label}`, flip), paired),
    ),
  );
}
