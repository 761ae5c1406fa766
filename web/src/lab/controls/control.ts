import { h } from "../dom.ts";
import type { Editor } from "../model/editor.ts";
import type { Field } from "../model/schema.ts";
import type { Slot } from "../model/slot.ts";

/** A piece of the page that shows a piece of the effect. */
export interface Control {
  readonly element: HTMLElement;
  /** Shows the effect as it is now. It never changes the effect. */
  sync(): void;
}

/** What a control edits. */
export interface Target {
  readonly editor: Editor;
  readonly slot: Slot;
  readonly field: Field;
  /** Its name for a screen reader, such as "shape radius". */
  readonly label: string;
}

export type Part = Control | HTMLElement | false | undefined;

/** Joins controls and plain elements. The class "contents" lays them out as part of the parent. */
export function group(className: string, ...parts: Part[]): Control {
  const controls = parts.filter((part): part is Control => Boolean(part) && !(part instanceof HTMLElement));
  return {
    element: h("div", className, ...parts.map((part) => (part && "sync" in part ? part.element : part))),
    sync() {
      for (const control of controls) control.sync();
    },
  };
}

/** Builds a control anew whenever its shape changes, and keeps the keyboard's place in it. */
export function dynamic(shape: () => unknown, build: () => Control): Control {
  const element = h("div", "contents");
  let built: { shape: string; control: Control } | undefined;
  return {
    element,
    sync() {
      const now = JSON.stringify([shape()]);
      if (built?.shape === now) return built.control.sync();
      built = { shape: now, control: build() };
      built.control.sync();
      const before = focusable(element);
      const at = before.indexOf(document.activeElement as HTMLElement);
      element.replaceChildren(built.control.element);
      if (at < 0) return;
      const after = focusable(element);
      const twin = after.find(({ ariaLabel }) => ariaLabel && ariaLabel === before[at].ariaLabel);
      (twin ?? after[Math.min(at, after.length - 1)])?.focus({ preventScroll: true });
    },
  };
}

export function focusable(within: HTMLElement): HTMLElement[] {
  const all = within.querySelectorAll<HTMLElement>(":is(button, input, select, summary):not(:disabled)");
  return [...all].filter((element) => element.offsetParent !== null);
}

/** A button that stays pressed while something holds. */
export function toggle(element: HTMLButtonElement, pressed: () => boolean): Control {
  return {
    element,
    sync() {
      element.ariaPressed = String(pressed());
    },
  };
}
