// The plain inputs. Tweakpane gives them typing, dragging, stepping by key and a colour picker.
import { type BindingParams, Pane } from "tweakpane";
import { h } from "../dom.ts";
import { parseColor } from "../model/color.ts";
import type { Control } from "./control.ts";

function widget<Value>(label: string, get: () => Value, set: (value: Value) => void, params: BindingParams): Control {
  const element = h("div", "widget");
  const model = { value: get() };
  const binding = new Pane({ container: element }).addBinding(model, "value", params);
  let syncing = false;
  binding.on("change", () => {
    if (syncing) return;
    set(model.value);
    sync();
  });
  element.querySelector(".tp-rotv_b")?.remove();
  const name = (selector: string, names: string[]): void => {
    element.querySelectorAll(selector).forEach((input, index) => {
      input.ariaLabel = `${label} ${names[index] ?? ""}`.trim();
    });
  };
  name("input, select", []);
  name(".tp-colswv_b", ["picker"]);
  name(".tp-colpv [tabindex]", ["shade", "hue", "opacity"]);
  name(".tp-colpv select", ["model"]);
  name(".tp-colpv input", ["first channel", "second channel", "third channel", "alpha"]);

  function sync(): void {
    if (model.value === get()) return;
    syncing = true;
    model.value = get();
    binding.refresh();
    syncing = false;
  }
  return { element, sync };
}

/** A number to type, to step with the arrow keys, or to drag by its left edge. */
export function numberBox(label: string, step: number, get: () => number, set: (value: number) => void): Control {
  const short = (value: number): number => Number(value.toPrecision(10));
  return widget(label, get, (value) => Number.isFinite(value) && set(short(value)), {
    keyScale: step,
    pointerScale: step,
    format: (value: number) => String(short(value)),
  });
}

export function textBox(label: string, get: () => string, set: (value: string) => void): Control {
  return widget(label, get, set, { view: "text" });
}

export function checkBox(label: string, get: () => boolean, set: (value: boolean) => void): Control {
  return widget(label, get, set, {});
}

/** A menu of [value, words] pairs. */
export function menu(
  label: string,
  choices: [string, string][],
  get: () => string,
  set: (value: string) => void,
): Control {
  // Tweakpane would replace a value that is not on offer with one that is.
  const options = choices.map(([value, text]) => ({ value, text }));
  const known = (): string => (choices.some(([value]) => value === get()) ? get() : (choices[0]?.[0] ?? ""));
  return widget(label, known, set, { view: "list", options });
}

/** A colour, as #rrggbbaa. Any CSS colour can be typed. */
export function colorBox(label: string, get: () => string, set: (value: string) => void): Control {
  const control = widget(label, get, set, { view: "color" });
  // Tweakpane knows few of CSS's forms, so the text is rewritten before it reads it.
  const input = control.element.querySelector(".tp-colv_t input") as HTMLInputElement;
  const rewrite = (): void => {
    input.value = parseColor(input.value.trim()) ?? input.value;
  };
  control.element.addEventListener("change", (event) => event.target === input && rewrite(), { capture: true });
  return control;
}
