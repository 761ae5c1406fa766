import { plainOutput } from "../context.ts";
import type { CompiledEffect } from "../format.ts";
import type { Instance } from "../instance.ts";
import { cameraLength, hostValueAt } from "../layout.ts";
import { checkKeys, type PlayOptions } from "../options.ts";
import { type Pointer, setPointer } from "../surroundings.ts";
import { World } from "../world.ts";
import { type Camera, writeCamera, writeView } from "./camera.ts";
import { HostState } from "./state.ts";

export interface GPUWorldOptions {
  /** The default is 2. A 3D world also plays 2D effects, upright, with 100 of their pixels to a unit. */
  dimensions?: 2 | 3;
  /** Tests a 3D world's particles against the target's depth buffer. They never write to it. */
  depthTest?: boolean;
  /** If it is left out, the world follows the page's prefers-reduced-motion. */
  reducedMotion?: boolean;
}

const noCamera: Camera = {};

/** Plays compiled effects on a host's WebGL 2 context. Each call leaves the context's state as it was. */
export class GPUWorld {
  depthTest: boolean;
  reducedMotion: boolean | undefined;
  /**
   * The statements that end the fragment shaders.
   * @internal
   */
  output: string = plainOutput;
  readonly #world: World;
  readonly #state: HostState;
  readonly #camera: Float32Array = new Float32Array(cameraLength);
  readonly #motion: MediaQueryList | undefined = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
  readonly #onLost = (): void => this.#state.release();

  constructor(gl: WebGL2RenderingContext, options: GPUWorldOptions = {}) {
    if (!gl?.texStorage3D) throw new Error('mote: GPUWorld needs a context from getContext("webgl2")');
    checkKeys(options, "dimensions depthTest reducedMotion");
    const { dimensions = 2, depthTest = false, reducedMotion } = options;
    if (dimensions !== 2 && dimensions !== 3) throw new TypeError(`mote: dimensions must be 2 or 3, got ${dimensions}`);
    this.depthTest = depthTest;
    this.reducedMotion = reducedMotion;
    this.#state = new HostState(gl);
    this.#world = new World(gl.canvas as HTMLCanvasElement, gl, dimensions === 3, () => {});
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  /** Starts an instance. Its first particles come with the next update. */
  play(effect: CompiledEffect, options: PlayOptions = {}): Instance {
    return this.#world.play(effect, options);
  }

  /** Says what is in view, for the view shape, edges and wrap. */
  setView(camera: Camera): void {
    writeView(this.#world.surroundings, this.#checked(camera));
  }

  /** Says where the pointer is, in the world's coordinates. */
  setPointer(pointer: Pointer): void {
    setPointer(this.#world.surroundings, pointer);
  }

  clearPointer(): void {
    setPointer(this.#world.surroundings);
  }

  /** Lets seconds pass, in steps of 1/60 s and 0.25 s at most. Call it once a frame, however often that is drawn. */
  update(seconds: number): void {
    const world = this.#world;
    if (typeof seconds !== "number") throw new TypeError(`mote: update needs a number of seconds, got ${seconds}`);
    world.setReducedMotion(this.reducedMotion ?? !!this.#motion?.matches);
    if (!world.instances.length) return;
    this.#state.beginUpdate();
    world.update(seconds);
    this.#state.endUpdate();
  }

  /** Draws over what is in the bound framebuffer's viewport. */
  draw(camera: Camera = noCamera): void {
    const world = this.#world;
    this.#checked(camera);
    if (!world.instances.length) return;
    this.#state.beginDraw(this.depthTest && world.is3D);
    writeCamera(this.#camera, camera, this.#state.viewport);
    world.draw(this.#camera, this.output);
    this.#state.endDraw();
  }

  /**
   * Sets the number that output's statements can read, as C[6].w.
   * @internal
   */
  setOutputValue(value: number): void {
    this.#camera[hostValueAt] = value;
  }

  /** Kills every instance, and frees what it holds on the GPU. */
  dispose(): void {
    this.#world.canvas.removeEventListener("webglcontextlost", this.#onLost);
    this.#world.dispose();
    this.#state.release();
  }

  #checked(camera: Camera): Camera {
    const { is3D } = this.#world;
    if (
      is3D ? "view" in camera && camera.view?.length === 16 && camera.projection?.length === 16 : !("view" in camera)
    ) {
      return camera;
    }
    throw new TypeError(
      is3D
        ? "mote: a 3D world's camera must be { view, projection }, two matrices of 16 numbers"
        : "mote: a camera of matrices needs a world with dimensions: 3",
    );
  }
}
