import { arrow, drag, h } from "../dom.ts";
import { svg } from "../icons.ts";
import type { Editor } from "../model/editor.ts";
import { dimensionsOf, emittersOf } from "../model/emitters.ts";
import { emitterHandles } from "./emitter-handles.ts";
import type { Game } from "./game.ts";
import { Gizmo, type Handle, kinds } from "./gizmo.ts";
import type { Player } from "./player.ts";
import type { Settings } from "./settings.ts";
import { origin, scale, type Vec, vectorOf } from "./vector.ts";
import { pixelsPerMetre, upright, type View } from "./view.ts";

/** Returns an SVG path through lines of world points, less what is behind the viewer. */
export function pathOf(view: View, lines: Vec[][]): string {
  const pieces = lines.map((line) =>
    line
      .map((point) => view.project(point))
      .map((pixel, index, all) => (pixel ? `${all[index - 1] ? "L" : "M"}${pixel}` : "")),
  );
  return pieces.flat().join("");
}

/** The target and the floor are the stage's own, so their handles show with every tool. */
function gameHandles(gizmo: Gizmo, { target, floor }: Game, settings: Settings): void {
  if (target) gizmo.handle("target", "place", target, (to) => settings.set({ target: vectorOf(gizmo.written(to)) }));
  if (floor === undefined) return;
  const grip = gizmo.plane([0, floor, 0], [0, gizmo.dimensions === 2 ? -1 : 1, 0]);
  gizmo.handle("floor", "collider", grip, (to) => settings.set({ floor: gizmo.near(to[1]) }));
}

/** The handles, which are buttons over the stage, and their outlines. */
export function handles(
  editor: Editor,
  player: Player,
  stageView: View,
  settings: Settings,
): { element: HTMLElement; sync(): void } {
  const paths = kinds.map((kind) => svg("path", { class: kind }));
  const buttons = h("div");
  const element = h("div", "handles", svg("svg", { "aria-hidden": "true" }, ...paths), buttons);
  let current: Handle[] = [];
  let view = stageView;

  const standing = (): boolean => view.is3D && dimensionsOf(editor.doc.value) === 2;
  const toWorld = (p: Vec): Vec => (standing() ? upright(p) : p);
  const move = (handle: Handle, dx: number, dy: number): void => {
    const [x, y] = view.project(toWorld(handle.at)) ?? [0, 0];
    const to = view.unproject(x + dx, y + dy, toWorld(handle.at), standing() ? [0, 0, 1] : handle.normal);
    handle.move(standing() ? scale([to[0], -to[1], 0], pixelsPerMetre) : to);
  };
  // A drag can add or remove other handles, so each button goes by its handle's name.
  const named = (name: string): Handle => current.find((handle) => handle.name === name) as Handle;
  const knobs = new Map<string, HTMLElement>();
  const newKnob = (name: string): HTMLElement =>
    h("button", {
      type: "button",
      ariaLabel: `${name} handle`,
      title: name,
      onpointerdown(press) {
        press.stopPropagation();
        const handle = named(name);
        drag(press, ({ x, y }) => move(handle, x - press.x, y - press.y));
      },
      onkeydown(event) {
        const way = arrow(event);
        if (way) move(named(name), 3 * way[0], 3 * way[1]);
      },
    });

  function sync(): void {
    const { doc } = editor;
    const editing = settings.tool === "handles" && doc.readable;
    const emitter = editing ? emittersOf(doc.value)[editor.selected] : undefined;
    const onScreen = emitter?.space === "screen" && player.playback?.position(origin);
    view = onScreen ? stageView.overlay(onScreen) : stageView;
    const gizmo =
      dimensionsOf(doc.value) === 3
        ? new Gizmo(3, view.axes.right, view.axes.ahead, 100 / view.magnification)
        : new Gizmo(2, [1, 0, 0], [0, 0, 1], 100 / view.zoom);
    if (player.playback) gameHandles(gizmo, player.playback.game, settings);
    if (emitter) emitterHandles(gizmo, editor, settings);
    for (const [index, kind] of kinds.entries()) {
      const lines = gizmo.lines[kind].map((line) => line.map(toWorld));
      paths[index].setAttribute("d", pathOf(view, lines));
    }
    current = gizmo.handles;
    for (const [name, knob] of knobs) {
      if (named(name)) continue;
      knob.remove();
      knobs.delete(name);
    }
    for (const [zIndex, { name, kind, at }] of current.entries()) {
      const knob = knobs.get(name) ?? buttons.appendChild(newKnob(name));
      knobs.set(name, knob);
      const pixel = view.project(toWorld(at));
      Object.assign(knob, { className: `knob ${kind}`, hidden: !pixel });
      Object.assign(knob.style, { left: `${pixel?.[0]}px`, top: `${pixel?.[1]}px`, zIndex });
    }
  }
  return { element, sync };
}
