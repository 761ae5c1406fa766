import { h } from "../dom.ts";
import { withHueTurned } from "../model/color.ts";
import type { EffectDocument } from "../model/document.ts";
import { asObject } from "../model/json.ts";

/** A slider that recolours every emitter at once. */
export function hueSlider(doc: EffectDocument): HTMLElement {
  const slider = h("input", { type: "range", min: "-180", max: "180", step: "5" });
  // Each turn starts from the colours as they were last edited, so that rounding does not add up.
  let before = doc.value;
  let turning = false;
  slider.oninput = () => {
    turning = true;
    doc.set(asObject(withHueTurned(before, slider.valueAsNumber)));
    turning = false;
  };
  doc.changed.watch(() => {
    if (!turning) [before, slider.value, slider.disabled] = [doc.value, "0", !doc.readable];
  });
  return h("label", { className: "hue", title: "Turn the hue of every colour in the effect" }, "Recolour", slider);
}
