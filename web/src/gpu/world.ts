import { Context } from "./context.ts";
import type { CompiledEffect } from "./format.ts";
import type { Host, Instance } from "./instance.ts";
import { stepRate, surroundingsLength } from "./layout.ts";
import { checkKeys, type PlayOptions, playKeys } from "./options.ts";
import type { Uploader } from "./textures.ts";

/** The most seconds that one update simulates. The rest is skipped. */
const maxCatchUp = 0.25;

/**
 * The instances that play on one context, in the order of drawing. It leaves the context's state to its owner.
 *
 * While the context is lost their clocks run on, so that one-shots end on time. The first update after it is restored
 * plays the others again from their seeds.
 */
export class World implements Host {
  readonly canvas: HTMLElement;
  readonly surroundings: Float32Array = new Float32Array(surroundingsLength);
  readonly wake: () => void;
  readonly instances: Instance[] = [];
  reducedMotion: boolean = false;
  steps: number = 0;
  /** It is null where there is no WebGL 2, and after close. */
  #gl: WebGL2RenderingContext | null;
  readonly #upload: Uploader;
  context: Context | undefined;
  #lost: boolean | undefined;

  /** Its owner calls onLost when the context is lost. */
  constructor(canvas: HTMLElement, gl: WebGL2RenderingContext | null, upload: Uploader, wake: () => void) {
    this.#upload = upload;
    this.canvas = canvas;
    this.wake = wake;
    this.#gl = gl;
    this.#lost = gl?.isContextLost();
  }

  /** Where there is no context, the instance has already ended. Kind is Instance or a class that extends it. */
  play<T extends Instance>(
    effect: CompiledEffect,
    options: PlayOptions,
    Kind: new (host: Host, effect: CompiledEffect, options: PlayOptions) => T,
  ): T {
    if (effect?.format !== 1) throw new TypeError("mote: the effect must be from motefx/gpu/PRESET or mote compile");
    checkKeys(options, playKeys);
    const instance = new Kind(this, effect, options);
    if (this.#gl) this.instances.push(instance);
    else instance.kill();
    return instance;
  }

  /** Plays every instance again, calm or not, if that changes. */
  setReducedMotion(on: boolean): void {
    if (on !== this.reducedMotion) for (const instance of this.instances) instance.release();
    this.reducedMotion = on;
  }

  onLost(event: Event): void {
    event.preventDefault(); // or the browser would never restore it
    this.#reset(true);
  }

  /** Lets time pass, and reports whether more would change the picture. Blending must be off. */
  update(seconds: number): boolean {
    const { instances } = this;
    const gl = this.#gl;
    if (!gl) return false;
    if (this.#lost && !gl.isContextLost()) this.#reset(false);
    this.context ??= new Context(gl, this.#upload);
    this.steps = (seconds > 0 ? Math.min(seconds, maxCatchUp) : 0) * stepRate;
    let moving = false;
    let kept = 0;
    for (let i = 0; i < instances.length; i++) {
      const instance = instances[i];
      if (instance.alive() && instance.update(this.context)) moving = true;
      if (instance.alive()) instances[kept++] = instance;
    }
    instances.length = kept;
    return moving;
  }

  /** Draws into the bound framebuffer. Blending must be on. For output, see Context. */
  draw(camera: Float32Array, output: string): void {
    const context = this.context;
    if (!context || this.#lost) return;
    context.output = output;
    for (let i = 0; i < this.instances.length; i++) this.instances[i].draw(context, camera);
  }

  /** Kills every instance, and refuses new ones. Its owner frees what the context still holds. */
  close(): void {
    for (const instance of this.instances.splice(0)) instance.kill();
    this.#gl = null;
  }

  /** Forgets what is on the GPU, when the context is lost and again when it is restored. */
  #reset(lost: boolean): void {
    for (const instance of this.instances) instance.release();
    this.context = undefined;
    this.#lost = lost;
  }
}
