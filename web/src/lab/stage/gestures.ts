import { arrow, drag } from "../dom.ts";
import type { Player } from "./player.ts";
import type { Vec } from "./vector.ts";
import type { View } from "./view.ts";

/** A press that moves fewer pixels than this is a click. */
const slack = 4;

/** Lets the pointer and the keys move the effect and the view. moved is called when the view has. */
export function gestures(surface: HTMLElement, view: View, player: Player, moved: () => void, fit: () => void): void {
  const pixelOf = ({ x, y }: MouseEvent): [number, number] => {
    const { left, top } = surface.getBoundingClientRect();
    return [x - left, y - top];
  };
  const pointOf = (event: MouseEvent): Vec => view.unproject(...pixelOf(event), [0, 0, 0]);
  const slide = (x: number, y: number, pan: boolean): void => {
    if (view.is3D && !pan) view.orbit(x, y);
    else view.pan(x, y);
    moved();
  };
  const zoom = (factor: number, ...pixel: number[]): void => {
    view.magnify(factor, ...pixel);
    moved();
  };

  const point = (event: PointerEvent): void => {
    const [x, y] = pixelOf(event);
    player.point({ x, y, down: event.buttons === 1 });
  };

  surface.onpointerup = point;
  surface.onpointermove = (event) => {
    point(event);
    if (event.buttons === 0) player.pointer = pointOf(event);
  };
  surface.onpointerleave = () => {
    player.point(undefined);
    player.pointer = undefined;
  };
  surface.oncontextmenu = (event) => event.preventDefault();
  surface.onpointerdown = (press) => {
    point(press);
    let last = press;
    const move = (event: PointerEvent): void => {
      if (last === press && Math.hypot(event.x - press.x, event.y - press.y) < slack) return;
      slide(event.x - last.x, event.y - last.y, press.shiftKey || press.button !== 0);
      last = event;
    };
    drag(press, move, () => last === press && press.button === 0 && player.burst(pointOf(press)));
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / (event.deltaMode ? 20 : 600)), ...pixelOf(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });

  const keys: Record<string, () => void> = {
    " ": () => player.freeze(!player.frozen),
    ".": () => player.step(),
    r: () => player.replay(),
    f: fit,
    enter: () => player.burst(player.pointer ?? [0, 0, 0]),
    "+": () => zoom(1.2),
    "=": () => zoom(1.2),
    "-": () => zoom(1 / 1.2),
  };
  surface.onkeydown = (event) => {
    if (event.target !== surface || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = arrow(event);
    if (way) return slide(-24 * Math.sign(way[0]), -24 * Math.sign(way[1]), event.shiftKey);
    const act = keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  };
}
