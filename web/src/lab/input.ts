// Divides the user's input into actions, so that each edit reaches the right place and is one step of history.
import type { EffectDocument } from "./model/document.ts";

/** The box with typed text that it has not yet handed to the effect. */
let typedIn: HTMLInputElement | undefined;

const modifiers = ["Shift", "Control", "Alt", "Meta"];

const isTextBox = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && ["text", "search", "number"].includes(target.type);

const editsEffect = (box: HTMLInputElement): boolean => box.closest(".fields") !== null;

export const isTyping = (): boolean => typedIn?.isConnected === true;

/** Hands what has been typed to the effect, as leaving the box does. */
export function commitTyping(): void {
  const box = typedIn;
  box?.blur();
  box?.focus({ preventScroll: true });
}

/** Whether Undo and Redo belong to an element's own text just now, and not to the effect. */
export function hasOwnUndo(target: EventTarget | null): boolean {
  return isTextBox(target) && (target === typedIn || !editsEffect(target));
}

/** Listens before any control does, for as long as the page lasts. */
export function watchInput(doc: EffectDocument): void {
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { capture: true });

  listen("input", ({ target }) => {
    if (isTextBox(target) && editsEffect(target)) typedIn = target;
  });
  for (const type of ["change", "focusout"] as const) {
    listen(type, () => {
      typedIn = undefined;
    });
  }

  listen("drop", () => {
    doc.press = undefined;
    commitTyping();
  });

  listen("pointerdown", (event) => {
    doc.press = undefined;
    // The browser would commit the text only after the pressed control had acted, and perhaps chosen another key.
    if (event.target !== typedIn) commitTyping();
    doc.press = event;
  });
  // A key such as Shift may go down and up in the middle of a drag.
  const dragging = (): boolean => doc.press instanceof PointerEvent;
  listen("keydown", (event) => {
    if (!event.repeat && !(dragging() && modifiers.includes(event.key))) doc.press = event;
  });
  listen("keyup", () => {
    if (!dragging()) doc.press = undefined;
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    // A control may make its last edit as the pointer lets go, so this comes after its listener.
    addEventListener(type, () => {
      doc.press = undefined;
    });
  }
}
