import type { PageOptions } from "../page/canvas.ts";
import { type Activity, openPage, type View } from "../page/page.ts";
import type { Place } from "../page/place.ts";
import { plainOutput } from "./context.ts";
import * as GL from "./enums.ts";
import type { CompiledEffect } from "./format.ts";
import { Instance } from "./instance.ts";
import { cameraLength, focalAt } from "./layout.ts";
import { checkKeys, type PlayOptions } from "./options.ts";
import { setPointer, setView } from "./surroundings.ts";
import { uploadPicture } from "./textures.ts";
import { World } from "./world.ts";

export interface OverlayOptions extends PageOptions {
  /** If it is left out, effects follow the page's prefers-reduced-motion. */
  reducedMotion?: boolean;
}

/** A canvas over the viewport or a container, which lets clicks through. It draws only while something moves. */
export interface Overlay {
  readonly canvas: HTMLCanvasElement;
  /** It is false where there is no WebGL 2. Each instance has then ended as soon as it is played. */
  readonly supported: boolean;
  /** Plays an effect. The default place is the middle. */
  play(effect: CompiledEffect, at?: Place, options?: PlayOptions): Promise<Instance>;
  /** Compiles an effect's shaders now, so that its first play is quick. */
  prepare(effect: CompiledEffect): Promise<void>;
  /** Kills every instance, and takes the canvas off the page. */
  dispose(): void;
}

/** Puts an overlay on the page. */
export async function overlay(options: OverlayOptions = {}): Promise<Overlay> {
  checkKeys(options, "container behind zIndex reducedMotion");
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  const camera = new Float32Array(cameraLength);
  camera[12] = -1;
  camera[13] = camera[15] = 1;

  const page = openPage(canvas, options, frame);
  const world = new World(canvas, gl, uploadPicture, page.wake);
  canvas.addEventListener("webglcontextlost", (event) => world.onLost(event));
  canvas.addEventListener("webglcontextrestored", page.wake);

  function frame(seconds: number, { width, height, density, pointer, reducedMotion }: View): Activity {
    if (!gl) return "empty";
    setView(world.surroundings, width / 2, height / 2, width, height);
    setPointer(world.surroundings, pointer);
    world.setReducedMotion(options.reducedMotion ?? reducedMotion);
    gl.disable(GL.BLEND);
    const moving = world.update(seconds);
    camera[0] = 2 / width;
    camera[5] = -2 / height;
    camera[focalAt] = density;
    gl.bindFramebuffer(GL.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(GL.COLOR_BUFFER_BIT);
    gl.enable(GL.BLEND);
    world.draw(camera, plainOutput);
    if (moving) return "moving";
    return world.instances.length ? "still" : "empty";
  }

  return {
    canvas,
    supported: !!gl,
    async play(effect, at, playOptions) {
      if (effect?.is3D) throw new TypeError("mote: the effect is 3D, and an overlay is 2D");
      // Options in the place of the point would otherwise be lost.
      if (at?.constructor === Object && "x" in at) checkKeys(at, "x y z");
      return page.play(at, (point) => world.play(effect, { ...point, ...playOptions }, Instance));
    },
    async prepare(effect) {
      // Its first steps are drawn, unseen.
      const instance = world.play(effect, {}, Instance);
      instance.setOpacity(0);
      instance.seek(0.1);
      frame(0, page.view());
      instance.kill();
    },
    dispose() {
      page.dispose();
      world.close();
      // This frees all that the context holds. A page may have only a few, and the collector frees one late.
      gl?.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
