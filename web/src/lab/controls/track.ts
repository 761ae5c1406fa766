// What the curve and gradient editors share: keys that are dragged, added and removed along a strip.
import { arrow, button, drag, h, iconButton } from "../dom.ts";
import { asObject, clamp, type Json, tidy } from "../model/json.ts";
import { type Key, keysOf } from "../model/keys.ts";
import { longForm, member, type Slot } from "../model/slot.ts";
import { type Control, dynamic, group, type Target, toggle } from "./control.ts";
import { numberBox } from "./widgets.ts";

/** How one kind of value is shown. Heights run from 0 at the strip's bottom to 1 at its top. */
export interface Strip {
  readonly element: HTMLElement;
  /** While held, a key is being dragged, and the scale must stay put. */
  draw(keys: Key[], smooth: boolean, held: boolean): void;
  /** Gives a key's button its height or its colour. */
  place(knob: HTMLElement, value: Json): void;
  /** Returns what a value becomes when its key moves up by a height. */
  raised(value: Json, height: number): Json;
  /** Returns the value for a new key, which may have been put at a height. */
  fresh(keys: Key[], t: number, smooth: boolean, height?: number): Json;
  valueBox(label: string, get: () => Json, set: (value: Json) => void): Control;
}

const maxKeys = 256;

/** The curves and gradients that all of an emitter's particles share, and that so cannot be a random mix. */
const sharedByParticles = /\.(material\.gradient|mesh\.(taper|profile|colorAround|colorAcross))$/;

function track(strip: Strip, slot: Slot, label: string, smooth: () => boolean): Control {
  const keys = (): Key[] => keysOf(slot.get());
  let chosen = 0;
  let held = false;
  const current = (): Key => keys()[chosen] ?? [0, 0];
  const put = (t: number, value: Json): void => {
    const all = keys();
    slot.set(all.toSpliced(chosen, 1, [clamp(t, all[chosen - 1]?.[0] ?? 0, all[chosen + 1]?.[0] ?? 1), value]));
  };
  const focus = (): void => (knobs.children[chosen] as HTMLElement | undefined)?.focus({ preventScroll: true });
  const add = (t: number, height?: number): void => {
    const all = keys();
    if (all.length >= maxKeys) return;
    chosen = all.findLastIndex(([time]) => time <= t) + 1;
    slot.set(all.toSpliced(chosen, 0, [t, strip.fresh(all, t, smooth(), height)]));
    focus();
  };
  const addInWidestGap = (): void => {
    const times = [0, ...keys().map(([t]) => t), 1];
    const gaps = times.slice(1).map((t, index) => t - times[index]);
    const widest = gaps.indexOf(Math.max(...gaps));
    add(tidy(times[widest] + gaps[widest] / 2, 1));
  };
  const remove = (): void => {
    if (keys().length > 1) slot.set(keys().toSpliced(chosen, 1));
    focus();
  };

  const knobs = h("div", { className: "knobs", title: "Click to add a key. Drag one to move it." });
  knobs.onpointerdown = (press) => {
    if (press.button !== 0) return;
    press.preventDefault();
    const box = knobs.getBoundingClientRect();
    const pressed = [...knobs.children].indexOf(press.target as Element);
    held = true;
    if (pressed >= 0) chosen = pressed;
    else add(tidy(clamp((press.x - box.left) / box.width, 0, 1), 1), (box.bottom - press.y) / box.height);
    focus();
    const [t, value] = current();
    drag(
      press,
      ({ x, y }) => put(tidy(t + (x - press.x) / box.width, 1), strip.raised(value, (press.y - y) / box.height)),
      () => {
        held = false;
        sync();
      },
    );
  };
  knobs.ondblclick = ({ target }) => target !== knobs && details.element.querySelectorAll("input")[1].select();
  knobs.onkeydown = (event) => {
    const way = arrow(event);
    if (way) put(tidy(current()[0] + way[0] / 100, 1), strip.raised(current()[1], -way[1] / 50));
    else if (event.key === "Delete" || event.key === "Backspace") remove();
  };
  strip.element.append(knobs);

  const time = numberBox(
    `${label} key time`,
    0.01,
    () => current()[0],
    (t) => put(t, current()[1]),
  );
  time.element.dataset.part = "t";
  const details = group(
    "inputs key-details",
    time,
    strip.valueBox(
      `${label} key value`,
      () => current()[1],
      (value) => put(current()[0], value),
    ),
    iconButton("add", `Add a key to ${label}`, addInWidestGap),
    iconButton("remove", `Remove the key from ${label}`, remove),
  );

  function sync(): void {
    const all = keys();
    chosen = clamp(chosen, 0, Math.max(all.length - 1, 0));
    strip.draw(all, smooth(), held);
    while (knobs.children.length > all.length) knobs.lastElementChild?.remove();
    for (const [index, [t, value]] of all.entries()) {
      const knob = (knobs.children[index] as HTMLElement) ?? knobs.appendChild(newKnob(index));
      knob.ariaDescription = `${value} at ${t}. The arrow keys move it, and Delete removes it.`;
      knob.classList.toggle("chosen", index === chosen);
      knob.style.left = `${100 * clamp(t, 0, 1)}%`;
      strip.place(knob, value);
    }
    details.sync();
  }
  function newKnob(index: number): HTMLElement {
    const onfocus = (): void => {
      chosen = index;
      sync();
    };
    return h("button", { type: "button", className: "knob", ariaLabel: `${label} key ${index + 1}`, onfocus });
  }
  return { element: h("div", "track", strip.element, details.element), sync };
}

/** Edits a curve or a gradient: its keys, its second set of keys, and its easing. */
export function keyedControl(target: Target, newStrip: () => Strip, starts: HTMLElement[]): Control {
  const { label } = target;
  const slot = longForm(target.slot, "keys");
  const [keys, or, ease] = ["keys", "or", "ease"].map((key, _, order) => member(slot, key, order));
  const smooth = (): boolean => ease.get() === "smoothstep";
  const mixed = (): boolean => "or" in asObject(slot.get());
  const chip = (words: string, title: string, pressed: () => boolean, press: () => void): Control =>
    toggle(Object.assign(button(words, press, "chip"), { title, ariaLabel: `${label} ${words}` }), pressed);
  // A mix that was typed into the JSON can always be turned off.
  const offersMix = (): boolean => mixed() || !sharedByParticles.test(slot.path);
  const toggleMix = (): void => or.set(mixed() ? undefined : keys.get());
  return group(
    "wide keyed",
    track(newStrip(), keys, label, smooth),
    dynamic(mixed, () => (mixed() ? track(newStrip(), or, `second ${label}`, smooth) : group("contents"))),
    group(
      "inputs",
      ...starts,
      h("span", "spacer"),
      chip("smooth", "Ease in and out of each key", smooth, () => ease.set(smooth() ? undefined : "smoothstep")),
      dynamic(offersMix, () =>
        offersMix() ? chip("mix", "Each particle takes a random mix of two", mixed, toggleMix) : group("contents"),
      ),
    ),
  );
}

/** A small picture of some keys, which replace the present ones when it is pressed. */
export function start({ slot, label }: Target, name: string, keys: Key[], picture: Node): HTMLElement {
  const use = button([picture], () => member(longForm(slot, "keys"), "keys").set(keys), "start");
  return Object.assign(use, { title: name, ariaLabel: `${label}: ${name}` });
}
