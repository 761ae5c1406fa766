import type { PageOptions } from "../page/canvas.ts";
import { openPage } from "../page/page.ts";
import type { Place } from "../page/place.ts";
import { plainOutput } from "./context.ts";
import type { CompiledEffect } from "./format.ts";
import type { Instance } from "./instance.ts";
import { cameraLength, focalAt } from "./layout.ts";
import { checkKeys, type PlayOptions } from "./options.ts";
import { setPointer, setView } from "./surroundings.ts";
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

  const page = openPage(canvas, options, (seconds, { width, height, density, pointer, reducedMotion }) => {
    if (!gl) return "empty";
    setView(world.surroundings, width / 2, height / 2, width, height);
    setPointer(world.surroundings, pointer);
    world.setReducedMotion(options.reducedMotion ?? reducedMotion);
    gl.disable(gl.BLEND);
    const moving = world.update(seconds);
    camera[0] = 2 / width;
    camera[5] = -2 / height;
    camera[focalAt] = density;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.BLEND);
    world.draw(camera, plainOutput);
    if (moving) return "moving";
    return world.instances.length ? "still" : "empty";
  });
  const world = new World(canvas, gl, false, page.wake);

  return {
    canvas,
    supported: !!gl,
    async play(effect, at, playOptions) {
      // Options in the place of the point would otherwise be lost.
      if (at?.constructor === Object && "x" in at) checkKeys(at, "x y z");
      return page.play(at, (point) => world.play(effect, { ...point, ...playOptions }));
    },
    dispose() {
      page.dispose();
      world.dispose();
      // A page may have only a few contexts, and the collector frees one late.
      gl?.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
