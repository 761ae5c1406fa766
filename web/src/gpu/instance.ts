import { parseColor } from "../page/variation.ts";
import type { Context, InstanceDevice } from "./context.ts";
import type { CompiledEffect, ParsedVariation, Player } from "./format.ts";
import * as at from "./layout.ts";
import { finite, type PlayOptions, type Point } from "./options.ts";

/**
 * What an instance needs of its world.
 * @internal
 */
export interface Host {
  readonly canvas: HTMLElement;
  readonly surroundings: Float32Array;
  reducedMotion: boolean;
  /** The steps that pass in this update. As an argument, a fraction would be garbage. */
  steps: number;
  /** The picture may have changed. */
  wake(): void;
}

/** The most steps that are run again to restart an endless effect. */
const maxReplay = 600;
const pointerStateAt = at.surroundingsAt + at.pointerStateAt;

/** One playing of a compiled effect. Once it has ended, its methods do nothing. */
export class Instance {
  /** Resolves when it ends, by itself or by kill. It rejects if the device cannot play it. */
  readonly finished: Promise<void>;
  /** @internal */
  readonly effect: CompiledEffect;
  readonly #host: Host;
  readonly #variation: ParsedVariation;
  /** @internal */
  readonly values: Float32Array = new Float32Array(at.instanceLength);
  /**
   * Where the effect's origin is in the world.
   * @internal
   */
  readonly offset: number[] = [0, 0, 0];
  /** Where the last update left it, in the effect's units. */
  readonly #from: Float32Array = new Float32Array(3);
  /** What it holds on the GPU. It has none before its first update, or after a restart. */
  #running: [InstanceDevice, Player] | undefined;
  /** Settles finished. It is absent once the instance has ended. */
  #settle: ((error?: unknown) => void) | undefined;
  #timeScale: number = 1;
  #paused: boolean = false;
  /** The pointer has been down since the last step, which a fast screen's frames may come between. */
  #pressed: boolean = false;
  /** The steps since its prewarm, with a fraction, and the whole steps after which it was stopped. */
  #clock: number = 0;
  #stoppedAt: number = Infinity;

  /** @internal */
  constructor(host: Host, effect: CompiledEffect, options: PlayOptions) {
    const { tint, seed, parameters, colors } = options;
    const values = this.values;
    this.effect = effect;
    this.#host = host;
    this.#variation = { colors: colors?.map((color) => parseColor(color, host.canvas)) };
    for (const key of ["count", "direction", "spread", "speed"] as const) {
      if (options[key] !== undefined) this.#variation[key] = finite(options[key], key);
    }
    this.finished = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    for (let i = 0; i < 4; i++) {
      values[at.seedAt + i] = seed ? Number((BigInt(seed) >> BigInt(16 * i)) & 0xffffn) : (Math.random() * 0x10000) | 0;
      values[at.tintAt + i] = 255;
    }
    values.set(Object.values(effect.parameters), at.parametersAt);
    for (const name in parameters) {
      if (!this.setParameter(name, parameters[name])) throw new Error(`mote: the effect has no parameter "${name}"`);
    }
    if (tint) this.setTint(tint);
    this.setRotation(options.rotation ?? 0);
    this.setScale(options.scale || 1);
    this.setMirror(!!options.mirror);
    this.setOpacity(1);
    this.teleport(options);
  }

  /** Whether it may have particles, or will emit more. */
  alive(): boolean {
    return !!this.#settle;
  }

  /** Moves it evenly to a point during the next update, so that births spread along the way. */
  moveTo({ x = 0, y = 0, z = 0 }: Point): void {
    this.#set(at.shownAt, finite(x, "x") - this.offset[0]);
    this.#set(at.shownAt + 1, finite(y, "y") - this.offset[1]);
    if (this.effect.is3D) this.#set(at.shownAt + 2, finite(z, "z"));
  }

  /** Puts it at a point at once. Nothing is born on the way. */
  teleport(to: Point): void {
    this.moveTo(to);
    for (let i = 0; i < 3; i++) this.#from[i] = this.values[at.originAt + i] = this.values[at.shownAt + i];
  }

  /** Moves it, and the particles that it has, by an offset along x and y. */
  shift({ x = 0, y = 0 }: Point): void {
    this.offset[0] += finite(x, "x");
    this.offset[1] += finite(y, "y");
    this.#host.wake();
  }

  /** Ends its emission. Its particles live on. */
  stop(): void {
    this.#stoppedAt = Math.min(this.#stoppedAt, Math.floor(this.#clock));
    this.#host.wake();
  }

  /** Ends it, and removes its particles. */
  kill(): void {
    if (this.#settle) this.#host.wake();
    this.#end();
  }

  /** Holds it and its particles still. They are still drawn. */
  pause(): void {
    this.#paused = true;
  }

  resume(): void {
    this.#paused = false;
    this.#host.wake();
  }

  /** Makes its time run that many times as fast as the world's. */
  setTimeScale(scale: number): void {
    this.#timeScale = Math.min(Math.max(finite(scale, "scale"), 0), 1000);
    this.#host.wake();
  }

  /** Puts it in the state that playing for so long would give. An endless effect plays 10 seconds at most. */
  seek(seconds: number): void {
    this.#clock = Math.max(Math.round(finite(seconds, "seconds") * at.stepRate), 0);
    this.#stoppedAt = Infinity;
    this.release();
    this.#host.wake();
  }

  /** Sets one of the effect's parameters. It reports whether the instance is alive and has one of that name. */
  setParameter(name: string, value: number): boolean {
    let index = at.parametersAt;
    for (const key in this.effect.parameters) {
      if (key === name) {
        this.#set(index, Math.max(finite(value, name), 0));
        return this.alive();
      }
      index++;
    }
    return false;
  }

  /** Like the other changes of pose and tint, it reaches new particles, and all those in local space. */
  setRotation(degrees: number): void {
    const radians = (finite(degrees, "rotation") * Math.PI) / 180;
    this.#set(at.angleAt, radians);
    this.#set(at.turnAt + 2, Math.sin(radians / 2));
    this.#set(at.turnAt + 3, Math.cos(radians / 2));
  }

  setScale(scale: number): void {
    this.#set(at.scaleAt, Math.max(finite(scale, "scale"), 1e-6) * (this.values[at.scaleAt] < 0 ? -1 : 1));
  }

  setMirror(mirror: boolean): void {
    this.#set(at.scaleAt, Math.abs(this.values[at.scaleAt]) * (mirror ? -1 : 1));
  }

  setTint(color: string): void {
    this.values.set(parseColor(color, this.#host.canvas), at.tintAt);
    this.#host.wake();
  }

  /** Fades all of its particles, from 1 down to 0. */
  setOpacity(opacity: number): void {
    this.#set(at.opacityAt, Math.min(Math.max(finite(opacity, "opacity"), 0), 1));
  }

  /**
   * Frees what it holds on the GPU. The next update plays it again from its seed, up to the same time.
   * @internal
   */
  release(): void {
    this.#running?.[0].free();
    this.#running = undefined;
  }

  /**
   * Lets the world's steps pass, and reports whether more time would change its picture.
   * @internal
   */
  update(context: Context): boolean {
    const values = this.values;
    const pace = this.#paused ? 0 : this.#timeScale;
    values.set(this.#host.surroundings, at.surroundingsAt);
    for (let i = 0; i < 2; i++) {
      values[at.surroundingsAt + at.viewCenterAt + i] -= this.offset[i];
      values[at.surroundingsAt + at.pointerAt + i] -= this.offset[i];
    }
    const pointerState = values[pointerStateAt];
    this.#pressed ||= pointerState > 1;
    try {
      values[pointerStateAt] = 0; // as in the core, the pointer does not act on a prewarm or a seek
      const player = this.#running?.[1] ?? this.#replay(context);
      values[pointerStateAt] = this.#pressed ? 2 : pointerState;
      const before = this.#clock;
      // A still effect is updated only when the view has changed, and it takes a step to follow that.
      const passing = Math.max(this.#host.steps, player.still ? 1 : 0) * pace;
      // The small term keeps rounding from putting off a step that is just due.
      this.#clock += passing && passing + 1e-9;
      for (let step = Math.floor(before) + 1; step <= this.#clock && this.#settle; step++) {
        for (let i = 0; i < 3; i++) {
          const position = this.#from[i] + ((values[at.shownAt + i] - this.#from[i]) * (step - before)) / passing;
          values[at.movedAt + i] = Math.fround(position) - values[at.originAt + i];
          values[at.originAt + i] = position;
        }
        this.#pressed = false;
        if (!player.step(step <= this.#stoppedAt)) this.#end();
      }
      for (let i = 0; i < 3; i++) {
        if (passing || !pace) this.#from[i] = values[at.shownAt + i];
        if (!pace) values[at.originAt + i] = this.#from[i];
      }
      values[at.backAt] = 1 - (this.#clock % 1);
      return pace > 0 && !player.still && this.alive();
    } catch (error) {
      this.#end(error);
      return false;
    }
  }

  /** @internal */
  draw(context: Context, camera: Float32Array): void {
    const own = context.camera;
    const { offset } = this;
    own.set(camera);
    for (let i = 0; i < 4; i++) own[12 + i] += own[i] * offset[0] + own[4 + i] * offset[1] + own[8 + i] * offset[2];
    try {
      this.#running?.[1].draw();
    } catch (error) {
      this.#end(error);
    }
  }

  /** Starts its player, and runs its prewarm and the steps that it has already had. */
  #replay(context: Context): Player {
    const effect = this.effect;
    const device = context.device(this.values);
    const player = effect.start(device, this.values, this.#host.reducedMotion, this.#variation);
    const first = effect.endless ? Math.max(Math.min(Math.floor(this.#clock), this.#stoppedAt) - maxReplay, 0) : 0;
    this.#running = [device, player];
    this.values.fill(0, at.movedAt, at.movedAt + 3);
    for (let step = first + 1 - effect.prewarm; step <= this.#clock && this.#settle; step++) {
      if (!player.step(step <= this.#stoppedAt)) this.#end();
    }
    return player;
  }

  #end(error?: unknown): void {
    if (!this.#settle) return;
    this.release();
    this.#settle(error);
    this.#settle = undefined;
  }

  #set(index: number, value: number): void {
    this.values[index] = value;
    if (this.#settle) this.#host.wake();
  }
}
