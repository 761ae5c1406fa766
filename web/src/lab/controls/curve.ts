import { h } from "../dom.ts";
import { svg } from "../icons.ts";
import { asNumber, tidy } from "../model/json.ts";
import { curveAt, type Key } from "../model/keys.ts";
import { allowed, type Field } from "../model/schema.ts";
import type { Control, Target } from "./control.ts";
import { stepOf } from "./numbers.ts";
import { keyedControl, type Strip, start } from "./track.ts";
import { numberBox } from "./widgets.ts";

/** Usual shapes, by name, as their times and then their values. */
const shapes: Record<string, [number[], number[]]> = {
  Shrink: [
    [0, 1],
    [1, 0],
  ],
  Grow: [
    [0, 1],
    [0, 1],
  ],
  Pop: [
    [0, 0.15, 1],
    [0, 1, 0],
  ],
  Swell: [
    [0, 0.3, 0.7, 1],
    [0, 1, 1, 0],
  ],
};

/** Returns 1 for a curve that multiplies, and a usual value for one with a unit. */
const usualValueOf = (field: Field): number => (field["x-unit"] ? (field["x-slider"]?.[1] ?? 4) / 4 : 1);

/** Returns a path through a unit square, with y down. */
function outline(keys: Key[], smooth: boolean, heightOf: (value: number) => number): string {
  const times = [...Array.from({ length: 65 }, (_, n) => n / 64), ...keys.flatMap(([t]) => [t - 1e-6, t])];
  const inside = times.filter((t) => t >= 0 && t <= 1).sort((a, b) => a - b);
  return `M${inside.map((t) => `${t},${1 - heightOf(curveAt(keys, t, smooth))}`).join("L")}`;
}

const square = (...paths: SVGElement[]): SVGElement =>
  svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, ...paths);

function curveStrip(field: Field): Strip {
  const unit = usualValueOf(field);
  let [low, high] = [0, unit];
  const heightOf = (value: number): number => (value - low) / (high - low);
  const near = (value: number): number => allowed(field, tidy(value, high - low));
  const [guides, area, line] = ["guides", "area", "line"].map((name) => svg("path", { class: name }));
  const [top, bottom] = [h("span", "scale top"), h("span", "scale bottom")];
  return {
    element: h("div", "curve", square(guides, area, line), top, bottom),
    draw(keys, smooth, held) {
      if (!held) {
        const values = keys.map(([, value]) => asNumber(value) / unit);
        const lowest = Math.min(field["x-unit"] ? -1 : 0, ...values);
        [low, high] = [(Math.floor(lowest * 2) / 2) * unit, (Math.ceil(Math.max(1, ...values) * 2 + 0.5) / 2) * unit];
      }
      const path = outline(keys, smooth, heightOf);
      const zero = 1 - heightOf(0);
      line.setAttribute("d", path);
      area.setAttribute("d", `${path}V${zero}H0z`);
      guides.setAttribute("d", `M.25,0V1M.5,0V1M.75,0V1M0,${zero}H1M0,${1 - heightOf(unit)}H1`);
      [top.textContent, bottom.textContent] = [String(tidy(high, unit)), String(tidy(low, unit))];
    },
    place(knob, value) {
      knob.style.bottom = `${100 * Math.min(Math.max(heightOf(asNumber(value)), 0), 1)}%`;
    },
    raised: (value, height) => (height === 0 ? value : near(asNumber(value) + height * (high - low))),
    fresh: (keys, t, smooth, height) =>
      near(height === undefined ? curveAt(keys, t, smooth) : low + height * (high - low)),
    valueBox: (label, get, set) =>
      numberBox(
        label,
        stepOf(field),
        () => asNumber(get()),
        (value) => set(allowed(field, value)),
      ),
  };
}

export function curveControl(target: Target): Control {
  const unit = usualValueOf(target.field);
  const starts = Object.entries(shapes).map(([name, [times, values]]) => {
    const keys = times.map((t, index): Key => [t, values[index] * unit]);
    const picture = square(svg("path", { class: "line", d: outline(keys, false, (value) => value / unit) }));
    return start(target, name, keys, picture);
  });
  return keyedControl(target, () => curveStrip(target.field), starts);
}
