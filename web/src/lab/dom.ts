import { type IconName, icon } from "./icons.ts";

export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text, never markup, and nothing else in the lab writes markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(content: Child[] | string, onclick: () => void, className: string = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, ...[content].flat());
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button([icon(name)], onclick, "quiet square"), { ariaLabel: label, title: label });
}

/** Makes a menu of [value, words] pairs. */
export function select<Value extends string | number>(
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLSelectElement {
  const menu = h("select", {}, ...options.map(([value, text]) => h("option", { selected: value === chosen }, text)));
  menu.onchange = () => choose(options[menu.selectedIndex][0]);
  return menu;
}

/** Makes a modal dialog, which Escape or a click outside closes. */
export function dialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = iconButton("close", "Close", () => element.close());
  const element = h(
    "dialog",
    { ariaLabel: title },
    h("header", {}, h("h2", {}, title), close),
    h("div", "dialog-body", ...content),
  );
  element.setAttribute("closedby", "any");
  document.body.append(element);
  return element;
}

/** Follows a pointer from its press until it lets go. */
export function drag(press: PointerEvent, move: (event: PointerEvent) => void, end?: () => void): void {
  const over = new AbortController();
  const options = { signal: over.signal };
  const finish = (): void => {
    over.abort();
    end?.();
  };
  addEventListener("pointermove", (event) => event.pointerId === press.pointerId && move(event), options);
  addEventListener("pointerup", finish, options);
  addEventListener("pointercancel", finish, options);
}

/** Returns the way that an arrow key points, with y down, ten times as far with Shift. */
export function arrow(event: KeyboardEvent): [number, number] | undefined {
  const x = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  const y = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
  if (x === 0 && y === 0) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return event.shiftKey ? [10 * x, 10 * y] : [x, y];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
