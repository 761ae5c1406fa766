import type { Instance, Point } from "../../index.ts";
import { emittersOf, fillsView } from "../model/emitters.ts";
import { asNumber, clamp } from "../model/json.ts";
import { Signal } from "../model/signal.ts";
import type { Loaded } from "./loader.ts";
import type { Settings } from "./settings.ts";
import { add, point, scale, sub, type Vec } from "./vector.ts";
import { pixelsPerMetre, type View } from "./view.ts";

/** The seconds in one step of the world. */
export const step: number = 1 / 60;
/** The most seconds that the timeline covers. */
const longest = 30;
/** The seconds for which a click lets an endless effect emit, and the most such bursts at once. */
const [burstSeconds, maxBursts] = [0.25, 16];

/** An instance on the stage. */
export interface Playing {
  instance: Instance;
  /** The time of the main instance. For a click's it is 0. */
  seconds: number;
  stopped: boolean;
}

/** Plays one instance of the effect on a clock that can be frozen, stepped and set. */
export class Player {
  /** Something that shows has changed, other than by playing on. */
  readonly changed: Signal = new Signal();
  loaded: Loaded | undefined;
  frozen: boolean = matchMedia("(prefers-reduced-motion: reduce)").matches;
  time: number = 0;
  /** Where the pointer is in the world, while it is over the stage. */
  pointer: Vec | undefined;
  pressed: boolean = false;
  private instance: Instance | undefined;
  private place: Vec = [0, 0, 0];
  private bursts: { instance: Instance; until: number }[] = [];
  /** Seconds that have passed but are short of a frame at the chosen rate. */
  private remainder: number = 0;

  constructor(
    private readonly settings: Settings,
    private readonly view: View,
  ) {
    const key = (): string => [settings.quality, settings.reducedMotion, settings.random, settings.seed].join();
    let before = key();
    settings.changed.on(() => {
      if (key() !== before) this.seek(this.time);
      before = key();
    });
  }

  get endless(): boolean {
    return this.loaded?.effect.duration === Infinity;
  }

  /** Whether every emitter lies on the screen itself. */
  get onScreen(): boolean {
    return emittersOf(this.loaded?.source ?? {}).every(({ space }) => space === "screen");
  }

  /** The seconds that the timeline covers. */
  get length(): number {
    const { duration = 1, warmup = 0 } = this.loaded?.effect ?? {};
    return clamp(this.endless ? Math.ceil(Math.max(4, 1.5 * warmup)) : duration, 0.1, longest);
  }

  /** Lists the main instance, and those of clicks. */
  playing(): Playing[] {
    const bursts = this.bursts.map(({ instance, until }) => ({ instance, seconds: 0, stopped: until <= 0 }));
    return this.instance ? [{ instance: this.instance, seconds: this.time, stopped: false }, ...bursts] : bursts;
  }

  /** Puts another effect in the place of this one, at the same moment, so that an edit shows at once. */
  take(loaded: Loaded): void {
    if (loaded.world.dimensions !== this.loaded?.world.dimensions) this.place = [0, 0, 0];
    this.clear();
    this.loaded = loaded;
    this.seek(this.time);
  }

  /** Shows what playing from the seed would at a time. */
  seek(time: number, place: Vec = this.place): void {
    if (!this.loaded) return;
    const { world, effect } = this.loaded;
    const { quality, reducedMotion, random, seed } = this.settings;
    this.clear();
    world.setQuality(quality);
    world.setReducedMotion(reducedMotion);
    world.setRandomness(random);
    world.resetStats();
    this.time = time > 2 * this.length ? this.length : Math.round(time / step) * step;
    this.place = place;
    this.instance = world.play(effect, { ...this.position(place), seed });
    this.instance.seek(this.time);
    this.changed.emit();
  }

  freeze(frozen: boolean): void {
    this.frozen = frozen;
    this.changed.emit();
  }

  /** Freezes, one step further on. */
  step(): void {
    this.frame(step);
    this.freeze(true);
  }

  /** Plays the effect once more at a point: all of a one-shot, or a puff of an endless one. */
  burst(at: Vec): void {
    if (!this.loaded) return;
    // A second background would only double the first, and an effect with a pointer has its own answer to a click.
    if (emittersOf(this.loaded.source).some((emitter) => emitter.pointer || (this.endless && fillsView(emitter)))) {
      this.freeze(false);
      return;
    }
    if (this.bursts.length >= maxBursts) this.bursts.shift()?.instance.kill();
    const instance = this.loaded.world.play(this.loaded.effect, this.position(at));
    if (!emittersOf(this.loaded.source).some(({ rate, bursts }) => rate || bursts)) instance.burst("", 20);
    this.bursts.push({ instance, until: this.endless ? burstSeconds : Infinity });
    this.freeze(false);
  }

  /** Lets real time pass, in frames of the chosen rate. It returns whether there was a frame. */
  advance(seconds: number): boolean {
    if (this.frozen) return false;
    const frame = this.settings.hz ? 1 / this.settings.hz : seconds;
    // The quarter allows for a screen whose own frames come a little early.
    const frames = Math.floor((this.remainder + seconds) / frame + 0.25) || 0;
    this.remainder += seconds - frames * frame;
    for (let n = 0; n < frames; n++) this.frame(frame);
    return frames > 0;
  }

  private frame(seconds: number): void {
    if (!this.loaded || !this.instance) return;
    this.time += seconds;
    this.place = add(this.place, scale(sub(this.goal(this.loaded), this.place), 1 - Math.exp(-25 * seconds)));
    this.instance.moveTo(this.position(this.place));
    this.loaded.world.update(seconds);
    for (const burst of this.bursts) {
      burst.until -= seconds;
      if (burst.until <= 0) burst.instance.stop();
    }
    this.bursts = this.bursts.filter(({ instance }) => instance.alive());
    const over = this.time > this.loaded.effect.duration + 0.3 && this.bursts.length === 0;
    if (over && this.settings.repeat) this.seek(0);
  }

  /** Returns where the instance is heading. Left alone, one that emits by distance circles, or it would show little. */
  private goal({ world, source }: Loaded): Vec {
    const { tool } = this.settings;
    if (tool === "follow" && this.pointer) return this.pointer;
    const restless = emittersOf(source).some(({ ratePerDistance }) => asNumber(ratePerDistance) > 0);
    if (tool === "handles" || (tool === "follow" && !restless)) return [0, 0, 0];
    const circle: Vec = [110 * Math.cos(2.5 * this.time), 70 * Math.sin(2.5 * this.time), 0];
    return world.dimensions === 3 ? scale(circle, 1 / pixelsPerMetre) : circle;
  }

  /** Returns the position that shows an instance at a point of the world. That of a screen effect is a pixel. */
  position(place: Vec): Required<Point> {
    const pixel = this.onScreen && this.view.project(place);
    return point(pixel ? [...pixel, 0] : place);
  }

  private clear(): void {
    for (const instance of [this.instance, ...this.bursts.map(({ instance }) => instance)]) instance?.kill();
    this.instance = undefined;
    this.bursts = [];
  }
}
