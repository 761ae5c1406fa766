import { freeContext, plainOutput } from "../context.ts";
import type { CompiledEffect } from "../format.ts";
import { cameraLength, focalAt, hostValueAt } from "../layout.ts";
import { checkKeys } from "../options.ts";
import { type Pointer, setPointer, setView } from "../surroundings.ts";
import { World } from "../world.ts";
import { type Camera, writeCamera, writeView } from "./camera.ts";
import { pixelsPerMetre, SceneInstance, type ScenePlayOptions, UprightInstance } from "./instance.ts";
import { HostState, uploadForHost } from "./state.ts";

export interface GPUWorldOptions {
  /** The default is 2. A 3D world also plays 2D effects, upright, with 100 of their pixels to a unit. */
  dimensions?: 2 | 3;
  /** Tests a 3D world's particles against the target's depth buffer. They never write to it. */
  depthTest?: boolean;
  /** If it is left out, the world follows the page's prefers-reduced-motion. */
  reducedMotion?: boolean;
  /**
   * With false, the blend function and equation, and the colour and depth masks, are not put back. That saves queries
   * which wait for the browser's GPU process.
   */
  restoreState?: boolean;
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
  readonly #is3D: boolean;
  /** Each kind of coordinates has a world: the camera's own, a 3D world's upright 2D effects, and the screen's pixels. */
  readonly #main: World;
  readonly #upright: World;
  readonly #screen: World;
  readonly #worlds: World[];
  /** Sees the screen. Its size is that of the last 2D camera that had one, or else the viewport's. */
  readonly #screenCamera = { x: 0, y: 0, width: 0, height: 0 };
  readonly #state: HostState;
  readonly #camera: Float32Array = new Float32Array(cameraLength);
  readonly #motion: MediaQueryList | undefined = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

  constructor(gl: WebGL2RenderingContext, options: GPUWorldOptions = {}) {
    if (!gl?.texStorage3D) throw new Error('mote: GPUWorld needs a context from getContext("webgl2")');
    checkKeys(options, "dimensions depthTest reducedMotion restoreState");
    const { dimensions = 2, depthTest = false, reducedMotion, restoreState = true } = options;
    if (dimensions !== 2 && dimensions !== 3) throw new TypeError(`mote: dimensions must be 2 or 3, got ${dimensions}`);
    this.depthTest = depthTest;
    this.reducedMotion = reducedMotion;
    this.#is3D = dimensions === 3;
    this.#state = new HostState(gl, restoreState);
    this.#worlds = Array.from(
      { length: 3 },
      () => new World(gl.canvas as HTMLCanvasElement, gl, uploadForHost, () => {}),
    );
    [this.#main, this.#upright, this.#screen] = this.#worlds;
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  /** Starts an instance. Its first particles come with the next update. */
  play(effect: CompiledEffect, { orientation, ...options }: ScenePlayOptions = {}): SceneInstance {
    if (effect?.is3D && !this.#is3D) throw new Error(`mote: the effect "${effect.name}" is 3D, and this world is 2D`);
    let world = this.#is3D && !effect?.is3D ? this.#upright : this.#main;
    if (effect?.screen) world = this.#screen;
    const instance = world.play(effect, options, world === this.#upright ? UprightInstance : SceneInstance);
    try {
      if (orientation) instance.setOrientation(orientation);
    } catch (error) {
      instance.kill();
      throw error;
    }
    return instance;
  }

  /** Says what is in view, for the view shape, edges and wrap. */
  setView(camera: Camera): void {
    this.#take(camera);
    writeView(this.#main.surroundings, camera);
  }

  /** Says where the pointer is, in the world's coordinates. Effects on the screen take them as pixels. */
  setPointer(pointer: Pointer): void {
    setPointer(this.#main.surroundings, pointer);
    setPointer(this.#screen.surroundings, pointer);
  }

  clearPointer(): void {
    setPointer(this.#main.surroundings);
    setPointer(this.#screen.surroundings);
  }

  /** Lets seconds pass, in steps of 1/60 s and 0.25 s at most. Call it once a frame, however often that is drawn. */
  update(seconds: number): void {
    if (typeof seconds !== "number") throw new TypeError(`mote: update needs a number of seconds, got ${seconds}`);
    for (let i = 0; i < this.#worlds.length; i++) {
      const world = this.#worlds[i];
      if (!world.instances.length) continue;
      this.#state.beginUpdate();
      if (world === this.#screen) this.#setScreenView();
      world.setReducedMotion(this.reducedMotion ?? !!this.#motion?.matches);
      world.update(seconds);
      this.#state.endUpdate();
    }
  }

  /** Draws over what is in the bound framebuffer's viewport. */
  draw(camera: Camera = noCamera): void {
    this.#take(camera);
    for (let i = 0; i < this.#worlds.length; i++) {
      const world = this.#worlds[i];
      const onScreen = world === this.#screen;
      if (!world.instances.length) continue;
      this.#state.beginDraw(this.depthTest && this.#is3D && !onScreen);
      writeCamera(this.#camera, onScreen ? this.#screenCamera : camera, this.#state.viewport);
      if (world === this.#upright) this.#scaleCameraToPixels();
      world.draw(this.#camera, this.output);
      this.#state.endDraw();
    }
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
    this.#main.canvas.removeEventListener("webglcontextlost", this.#onLost);
    for (const world of this.#worlds) {
      world.close();
      if (world.context) freeContext(world.context);
    }
    this.#state.release();
  }

  /** Checks a camera, and notes its size. */
  #take(camera: Camera): void {
    if ("view" in camera !== this.#is3D) {
      throw new TypeError("mote: a world with dimensions: 3 takes a camera of { view, projection }, and no other does");
    }
    if ("view" in camera) {
      if (camera.view?.length === 16 && camera.projection?.length === 16) return;
      throw new TypeError("mote: the camera's view and projection must be 16 numbers each");
    }
    if (!camera.width || !camera.height) return;
    const own = this.#screenCamera;
    own.width = camera.width;
    own.height = camera.height;
    own.x = own.width / 2;
    own.y = own.height / 2;
  }

  #setScreenView(): void {
    const width = this.#screenCamera.width || this.#state.viewport[2];
    const height = this.#screenCamera.height || this.#state.viewport[3];
    setView(this.#screen.surroundings, width / 2, height / 2, width, height);
  }

  /** Makes the camera take x and y in a 2D effect's pixels, whose y runs down. */
  #scaleCameraToPixels(): void {
    for (let row = 0; row < 4; row++) {
      this.#camera[row] /= pixelsPerMetre;
      this.#camera[4 + row] /= -pixelsPerMetre;
    }
    this.#camera[focalAt] /= pixelsPerMetre;
  }

  readonly #onLost = (event: Event): void => {
    for (const world of this.#worlds) world.onLost(event);
    this.#state.release();
  };
}
