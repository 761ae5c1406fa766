import { Signal } from "../model/signal.ts";
import type { Vec } from "./vector.ts";

/** How the effect is previewed. None of this is in the file. */
export class Settings {
  readonly changed: Signal = new Signal();
  renderer: "webgl" | "canvas" | "three" | "gpu" = "webgl";
  background: "dark" | "light" | "chequered" | "color" | "image" = "dark";
  color: string = "#24405c";
  image: ImageBitmap | undefined;
  /** What moves the effect: the pointer, a steady circle, a swing, or nothing, so that its handles can be dragged. */
  tool: "follow" | "circle" | "swing" | "handles" = "follow";
  /** What the user has chosen of the things that a game would supply, in the effect's units. See gameOf. */
  end: Vec | undefined;
  target: Vec | undefined;
  floor: number | undefined;
  hasFloor: boolean | undefined;
  quality: "high" | "medium" | "low" = "high";
  capacity: number = 10_000;
  /** Frames a second, or 0 for the screen's own. */
  hz: number = 0;
  random: "random" | "min" | "max" = "random";
  seed: number = 1;
  reducedMotion: boolean = matchMedia("(prefers-reduced-motion: reduce)").matches;
  outlines: boolean = false;
  /** Plays a one-shot again when it ends. */
  repeat: boolean = true;

  set(changes: Partial<Settings>): void {
    Object.assign(this, changes);
    this.changed.emit();
  }
}
