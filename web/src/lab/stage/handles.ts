import { arrow, drag, h } from "../dom.ts";
import { svg } from "../icons.ts";
import type { Editor } from "../model/editor.ts";
import { dimensionsOf } from "../model/emitters.ts";
import { asObject } from "../model/json.ts";
import { gizmoOf, type Handle } from "./gizmo.ts";
import type { Player } from "./player.ts";
import { scale, type Vec } from "./vector.ts";
import { pixelsPerMetre, type View } from "./view.ts";

/** Returns an SVG path through lines of world points, less what is behind the viewer. */
export function pathOf(view: View, lines: Vec[][]): string {
  const pieces = lines.map((line) =>
    line
      .map((point) => view.project(point))
      .map((pixel, index, all) => (pixel ? `${all[index - 1] ? "L" : "M"}${pixel}` : "")),
  );
  return pieces.flat().join("");
}

/** The selected emitter's handles, which are buttons over the stage. */
export function handles(editor: Editor, player: Player, stageView: View): { element: HTMLElement; sync(): void } {
  const [shape, aim] = ["shape", "aim"].map((name) => svg("path", { class: name }));
  const buttons = h("div");
  const element = h("div", "handles", svg("svg", { "aria-hidden": "true" }, shape, aim), buttons);
  let current: Handle[] = [];
  let view = stageView;

  // A 2D effect in a 3D world stands upright.
  const upright = (): boolean => view.solid && dimensionsOf(editor.doc.value) === 2;
  const toWorld = (p: Vec): Vec => (upright() ? scale([p[0], -p[1], 0], 1 / pixelsPerMetre) : p);
  const move = (handle: Handle, dx: number, dy: number): void => {
    const [x, y] = view.project(toWorld(handle.at)) ?? [0, 0];
    const to = view.unproject(x + dx, y + dy, toWorld(handle.at), upright() ? [0, 0, 1] : undefined);
    editor.emitterSlot(editor.selected).set(handle.moved(upright() ? scale([to[0], -to[1], 0], pixelsPerMetre) : to));
  };
  const newButton = (index: number): HTMLElement =>
    h("button", {
      type: "button",
      onpointerdown(press) {
        press.stopPropagation();
        const handle = current[index];
        drag(press, ({ x, y }) => move(handle, x - press.x, y - press.y));
      },
      onkeydown(event) {
        const way = arrow(event);
        if (way) move(current[index], 3 * way[0], 3 * way[1]);
      },
    });

  function sync(): void {
    const dimensions = dimensionsOf(editor.doc.value);
    const emitter = editor.selected >= 0 && editor.doc.readable && asObject(editor.emitterSlot(editor.selected).get());
    view = emitter && emitter.space === "screen" ? stageView.overlay(player.position([0, 0, 0])) : stageView;
    const sight =
      dimensions === 3
        ? { ...view.axes, reach: 100 / view.magnification }
        : { right: [1, 0, 0] as Vec, ahead: [0, 0, 1] as Vec, reach: 100 / view.zoom };
    const gizmo = emitter
      ? gizmoOf(emitter, editor.emitterField, dimensions, sight)
      : { handles: [], shape: [], aim: [] };
    const outline = (lines: Vec[][]): string =>
      pathOf(
        view,
        lines.map((line) => line.map(toWorld)),
      );
    shape.setAttribute("d", outline(gizmo.shape));
    aim.setAttribute("d", outline(gizmo.aim));
    current = gizmo.handles;
    while (buttons.children.length > current.length) buttons.lastElementChild?.remove();
    for (const [index, { name, kind, at }] of current.entries()) {
      const button = (buttons.children[index] as HTMLElement) ?? buttons.appendChild(newButton(index));
      const pixel = view.project(toWorld(at));
      Object.assign(button, { className: `knob ${kind}`, ariaLabel: `${name} handle`, title: name, hidden: !pixel });
      Object.assign(button.style, { left: `${pixel?.[0]}px`, top: `${pixel?.[1]}px` });
    }
  }
  return { element, sync };
}
