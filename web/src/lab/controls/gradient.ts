import { h } from "../dom.ts";
import { longColor, shortColor } from "../model/color.ts";
import { gradientAt, type Key } from "../model/keys.ts";
import type { Control, Target } from "./control.ts";
import { keyedControl, type Strip, start } from "./track.ts";
import { colorBox } from "./widgets.ts";

/** Usual gradients, by name, as evenly spaced colours. */
const palettes: Record<string, string[]> = {
  Fade: ["#ffffff00", "#ffffff", "#ffffff", "#ffffff00"],
  Flame: ["#fff2b0", "#ff8a1e", "#e0300cb0", "#50100800"],
  Frost: ["#ffffff", "#8fe3ff", "#3a7bffb0", "#2a1a8000"],
  Arcane: ["#ffe6ff", "#e66bff", "#7a3cffb0", "#1c1a8000"],
  Venom: ["#f4ffb0", "#8cf03c", "#12a060b0", "#06403000"],
};

/** Paints each column as the core would, since CSS mixes translucent colours in another way. */
function paint(canvas: HTMLCanvasElement, keys: Key[], smooth: boolean): HTMLCanvasElement {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.clearRect(0, 0, canvas.width, 1);
  for (let x = 0; x < canvas.width; x++) {
    context.fillStyle = gradientAt(keys, x / (canvas.width - 1), smooth);
    context.fillRect(x, 0, 1, 1);
  }
  return canvas;
}

function gradientStrip(): Strip {
  const canvas = h("canvas", { width: 160, height: 1, className: "chequered" });
  return {
    element: h("div", "gradient", canvas),
    draw: (keys, smooth) => paint(canvas, keys, smooth),
    place(knob, value) {
      knob.style.backgroundColor = longColor(value).slice(0, 7);
    },
    raised: (value) => value,
    fresh: gradientAt,
    valueBox: (label, get, set) =>
      colorBox(
        label,
        () => longColor(get()),
        (color) => set(shortColor(color)),
      ),
  };
}

export function gradientControl(target: Target): Control {
  const starts = Object.entries(palettes).map(([name, colors]) => {
    const keys = colors.map((color, index): Key => [[0, 0.3, 0.65, 1][index], color]);
    return start(target, name, keys, paint(h("canvas", { width: 24, height: 1 }), keys, false));
  });
  return keyedControl(target, gradientStrip, starts);
}
