import type { Instance, Point, Pointer } from "../../index.ts";
import { emittersOf, fillsView } from "../model/emitters.ts";
import { clamp } from "../model/json.ts";
import { Signal } from "../model/signal.ts";
import { gameOf, period } from "./game.ts";
import { type Loaded, Playback, step } from "./playback.ts";
import type { Settings } from "./settings.ts";
import { add, length, mix, origin, sub, type Vec } from "./vector.ts";
import type { View } from "./view.ts";

/** The most seconds that the timeline covers. */
const longest = 30;
/** The seconds for which a click lets an endless effect emit, and the most such bursts at once. */
const [burstSeconds, maxBursts] = [0.25, 16];

const stepsIn = (seconds: number): number => Math.round(seconds / step);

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
  playback: Playback | undefined;
  frozen: boolean = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** Where the pointer is in the world, while it is over the stage. */
  pointer: Vec | undefined;
  /** The same on the screen, with its button. */
  cursor: Pointer | undefined;
  /** How far the pointer has drawn the instance from its place: now, and at each step so far where it had. */
  private shift: Vec = origin;
  private shifts: (Vec | undefined)[] = [];
  private bursts: { instance: Instance; until: number }[] = [];
  /** Seconds that have passed but are short of a frame at the chosen rate. */
  private remainder: number = 0;

  constructor(
    private readonly settings: Settings,
    private readonly view: View,
  ) {
    let { tool } = settings;
    let { key } = this;
    settings.changed.on(() => {
      if (settings.tool !== tool) this.shifts = [];
      if (this.key !== key) this.seek(this.time);
      [tool, key] = [settings.tool, this.key];
    });
  }

  /** The settings that change what is played, as a text. */
  get key(): string {
    const { tool, quality, reducedMotion, random, end, target, floor, hasFloor } = this.settings;
    return JSON.stringify([tool, quality, reducedMotion, random, end, target, floor, hasFloor]);
  }

  get time(): number {
    return this.playback?.time ?? 0;
  }

  get endless(): boolean {
    return this.loaded?.effect.duration === Infinity;
  }

  /** The seconds that the timeline covers. */
  get length(): number {
    const { duration = 1, warmup = 0 } = this.loaded?.effect ?? {};
    return clamp(this.endless ? Math.ceil(Math.max(4, 1.5 * warmup)) : duration, 0.1, longest);
  }

  /** Lists the main instance, and those of clicks. */
  playing(): Playing[] {
    const bursts = this.bursts.map(({ instance, until }) => ({ instance, seconds: 0, stopped: until <= 0 }));
    return this.playback ? [{ instance: this.playback.instance, seconds: this.time, stopped: false }, ...bursts] : [];
  }

  /** Returns the main instance's position at each step so far, or nothing if it has not moved. */
  path(): Point[] | undefined {
    const { playback } = this;
    if (!playback || !(playback.game.circle || this.shifts.some(Boolean))) return undefined;
    return Array.from({ length: stepsIn(this.time) + 1 }, (_, n) =>
      playback.position(add(playback.place(n * step), this.shifts[n] ?? origin)),
    );
  }

  /** Puts another effect in the place of this one, at the same moment, so that an edit shows at once. */
  take(loaded: Loaded): void {
    const { circle } = gameOf(loaded.source, this.settings);
    const alike = loaded.world.dimensions === this.loaded?.world.dimensions && circle === this.playback?.game.circle;
    if (!alike) this.shifts = [];
    this.loaded = loaded;
    this.seek(this.time);
  }

  /** Plays from the seed up to a time, along the way that the pointer took. */
  seek(time: number): void {
    if (!this.loaded) return;
    // Playing a long time again would be slow, so its start is left out.
    const tooLong = time > Math.max(2 * this.length, this.frozen ? longest : 0);
    const skipped = tooLong ? period * Math.floor((time - this.length) / period) : 0;
    const steps = stepsIn(time - skipped);
    this.shifts = this.shifts.slice(stepsIn(skipped));
    this.bursts = [];
    const playback = new Playback(this.loaded, this.settings, this.view, this.shifts[0]);
    for (let n = 1; n <= steps; n++) playback.advance(step, this.shifts[n]);
    this.playback = playback;
    this.shift = this.shifts[steps] ?? origin;
    this.point(this.cursor);
    this.changed.emit();
  }

  /** Freezes at a time. An effect that is not made to move is shown at rest, wherever the pointer once took it. */
  scrub(time: number): void {
    if (!this.playback?.game.circle) this.shifts = [];
    this.frozen = true;
    this.seek(time);
  }

  /** Starts again: at a time, or else from the start, and under the pointer if it follows that. */
  replay(time: number = 0): void {
    this.shifts = time === 0 ? [this.followed] : [];
    this.seek(time);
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

  /** Tells the world where on the screen the pointer is. */
  point(cursor: Pointer | undefined): void {
    this.cursor = cursor;
    if (cursor) this.loaded?.world.setPointer(cursor);
    else this.loaded?.world.clearPointer();
  }

  /** Plays the effect once more at a point: all of a one-shot, or a puff of an endless one. */
  burst(at: Vec): void {
    const emitters = emittersOf(this.loaded?.source ?? {});
    // A second background would only double the first, and an effect with a pointer has its own answer to a click.
    if (this.playback && !emitters.some((emitter) => emitter.pointer || (this.endless && fillsView(emitter)))) {
      if (this.bursts.length >= maxBursts) this.bursts.shift()?.instance.kill();
      const instance = this.playback.play(at);
      if (!emitters.some(({ rate, bursts }) => rate || bursts)) instance.burst("", 20);
      this.bursts.push({ instance, until: this.endless ? burstSeconds : Infinity });
    }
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

  private get followed(): Vec | undefined {
    return this.settings.tool === "follow" ? this.pointer : undefined;
  }

  private frame(seconds: number): void {
    const { loaded, playback, followed, time } = this;
    if (!loaded || !playback) return;
    const ease = 1 - Math.exp(-25 * seconds);
    const from = this.shift;
    this.shift = followed
      ? sub(mix(add(playback.place(time), from), followed, ease), playback.place(time + seconds))
      : mix(from, origin, ease);
    playback.advance(seconds, this.shift);
    // The step after this frame is noted too, since the time of a seek is rounded.
    for (let n = Math.floor(time / step) + 1; n <= Math.ceil(playback.time / step); n++) {
      const shift = mix(from, this.shift, Math.min((n * step - time) / seconds, 1));
      if (length(shift) > 1e-6) this.shifts[n] = shift;
      else delete this.shifts[n];
    }

    for (const burst of this.bursts) {
      burst.until -= seconds;
      if (burst.until <= 0) burst.instance.stop();
    }
    this.bursts = this.bursts.filter(({ instance }) => instance.alive());
    const over = playback.time > loaded.effect.duration + 0.3 && this.bursts.length === 0;
    if (over && this.settings.repeat) this.replay();
  }
}
