import { Context } from "./context.ts";
import type { CompiledEffect } from "./format.ts";
import { type Host, Instance } from "./instance.ts";
import { stepRate, surroundingsLength } from "./layout.ts";
import { checkKeys, type PlayOptions, playKeys } from "./options.ts";
import { checkRoom } from "./textures.ts";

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
  readonly is3D: boolean;
  readonly surroundings: Float32Array = new Float32Array(surroundingsLength);
  readonly wake: () => void;
  readonly instances: Instance[] = [];
  reducedMotion: boolean = false;
  /** It is null where there is no WebGL 2, and after dispose. */
  #gl: WebGL2RenderingContext | null;
  #context: Context | undefined;
  #lost: boolean;
  readonly #life: AbortController = new AbortController();

  constructor(canvas: HTMLElement, gl: WebGL2RenderingContext | null, is3D: boolean, wake: () => void) {
    this.canvas = canvas;
    this.is3D = is3D;
    this.wake = wake;
    this.#gl = gl;
    this.#lost = !!gl?.isContextLost();
    const onLost = (event: Event): void => {
      event.preventDefault(); // or the browser would never restore it
      this.#reset(true);
    };
    const settings = { signal: this.#life.signal };
    canvas.addEventListener("webglcontextlost", onLost, settings);
    canvas.addEventListener("webglcontextrestored", () => wake(), settings);
  }

  /** Where there is no context, the instance has already ended. */
  play(effect: CompiledEffect, options: PlayOptions): Instance {
    if (effect?.format !== 1) throw new TypeError("mote: play needs an effect from motefx/gpu/PRESET or mote compile");
    if (effect.is3D && !this.is3D) throw new Error(`mote: the effect "${effect.name}" is 3D, and this world is 2D`);
    checkKeys(options, playKeys);
    const instance = new Instance(this, effect, options);
    if (this.#gl) {
      checkRoom(this.#gl, effect.slots ?? 0, 1);
      this.instances.push(instance);
    } else {
      instance.kill();
    }
    return instance;
  }

  /** Plays every instance again, calm or not, if that changes. */
  setReducedMotion(on: boolean): void {
    if (on === this.reducedMotion) return;
    this.reducedMotion = on;
    for (const instance of this.instances) instance.release();
  }

  /** Lets time pass, and reports whether more would change the picture. Blending must be off. */
  update(seconds: number): boolean {
    const { instances } = this;
    const gl = this.#gl;
    if (!gl) return false;
    if (this.#lost && !gl.isContextLost()) this.#reset(false);
    this.#context ??= new Context(gl);
    const steps = (seconds > 0 ? Math.min(seconds, maxCatchUp) : 0) * stepRate;
    let moving = false;
    let kept = 0;
    for (let i = 0; i < instances.length; i++) {
      const instance = instances[i];
      if (instance.alive() && instance.update(this.#context, steps)) moving = true;
      if (instance.alive()) instances[kept++] = instance;
    }
    instances.length = kept;
    return moving;
  }

  /** Draws into the bound framebuffer. Blending must be on. For output, see Context. */
  draw(camera: Float32Array, output: string): void {
    const context = this.#context;
    if (!context || this.#lost) return;
    context.output = output;
    for (let i = 0; i < this.instances.length; i++) this.instances[i].draw(context, camera);
  }

  dispose(): void {
    for (const instance of this.instances.splice(0)) instance.kill();
    this.#context?.dispose();
    this.#life.abort();
    this.#context = undefined;
    this.#gl = null;
  }

  /** Forgets what is on the GPU, when the context is lost and again when it is restored. */
  #reset(lost: boolean): void {
    for (const instance of this.instances) instance.release();
    this.#context = undefined;
    this.#lost = lost;
  }
}
