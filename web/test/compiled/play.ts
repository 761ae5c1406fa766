// Plays a compiled effect in a page.
import type { Page } from "playwright-core";
import type { Scene } from "./scenes.ts";

export interface Played {
  /** Premultiplied, with the top row first. */
  pixels: Uint8Array;
  /** The middle of each quad that is drawn for a live particle, in pixels, at the end of the last step. */
  points: [number, number][];
}

/** Plays a scene as reference/main.go plays it in the core. Options go to play. */
export async function play(page: Page, scene: Scene, module: string, options: object = {}): Promise<Played> {
  const { pixels, points } = await page.evaluate(
    async ([scene, module, options]) => {
      const { GPUWorld } = await import("motefx/gpu/webgl");
      const effect = (await import(URL.createObjectURL(new Blob([module], { type: "text/javascript" })))).default;
      const { width, height, is3D, at, move, eye } = scene;
      const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height }));
      const gl = canvas.getContext("webgl2", { antialias: false }) as WebGL2RenderingContext;

      // Transform feedback shows where the module's own shader puts each corner.
      const [link, draw] = [gl.linkProgram.bind(gl), gl.drawArrays.bind(gl)];
      gl.linkProgram = (program) => {
        gl.transformFeedbackVaryings(program, ["gl_Position"], gl.INTERLEAVED_ATTRIBS);
        link(program);
      };
      let values: Float32Array = new Float32Array();
      const start = (...args: [unknown, Float32Array]) => {
        values = args[1];
        return effect.start(...args);
      };

      const [near, focal] = [0.05, Math.sqrt(3)];
      const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -eye.x, -eye.y, -eye.z, 1];
      const projection = [(focal * height) / width, 0, 0, 0, 0, focal, 0, 0, 0, 0, -1, -1, 0, 0, -2 * near, 0];
      const camera = (width: number) => (is3D ? { view, projection } : { x: eye.x, y: eye.y, width, height });
      const world = new GPUWorld(gl, { dimensions: is3D ? 3 : 2, reducedMotion: scene.calm });
      world.setView(camera(scene.firstWidth));
      const { rotation, scale, mirror, seed, parameters } = scene;
      const tint = `#${scene.tint.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
      const instance = world.play(
        { ...effect, start },
        { ...at, rotation, scale, mirror, seed, parameters, tint, ...options },
      );
      let failure: unknown;
      instance.finished.catch((error) => {
        failure = error;
      });
      for (let step = 1; step <= scene.steps; step++) {
        if (step === scene.steps >> 1) {
          world.setView(camera(width));
          if (scene.pointer) world.setPointer(scene.pointer);
        }
        if (step === scene.stopAt) instance.stop();
        instance.moveTo({ x: at.x + step * move.x, y: at.y + step * move.y, z: at.z + step * move.z });
        world.update(1 / 60);
      }
      world.draw(camera(width));
      const rows = new Uint8Array(4 * width * height);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
      const pixels = new Uint8Array(rows.length);
      for (let y = 0; y < height; y++)
        pixels.set(rows.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));

      const points: [number, number][] = [];
      gl.drawArrays = (mode, first, count) => {
        const corners = new Float32Array(4 * count);
        gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
        gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, corners, gl.STREAM_READ);
        gl.enable(gl.RASTERIZER_DISCARD);
        gl.beginTransformFeedback(mode);
        draw(mode, first, count);
        gl.endTransformFeedback();
        gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, corners);
        for (let i = 0; i < corners.length; i += 24) {
          const [x, y, , w] = [0, 1, 2, 3].map((k) => corners[i + k] + corners[i + 12 + k]);
          if (w) points.push([((1 + x / w) * width) / 2, ((1 - y / w) * height) / 2]);
        }
      };
      values[10] = 0; // draws the end of the last step, and not its start
      if (scene.points) world.draw(camera(width));

      await Promise.resolve();
      const error = failure ?? gl.getError();
      gl.getExtension("WEBGL_lose_context")?.loseContext();
      canvas.remove();
      if (error) throw new Error(`${scene.name}: ${error}`);
      return { pixels: (pixels as unknown as { toBase64(): string }).toBase64(), points };
    },
    [scene, module, options] as const,
  );
  return { pixels: Buffer.from(pixels, "base64"), points };
}
