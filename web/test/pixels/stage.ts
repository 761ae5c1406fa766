// The page's half of the pixel tests.
import { type Camera, createWorld, type World } from "motefx";
import type { Scene } from "./scenes.ts";
import { tiles } from "./tiles.ts";

/** A scene, played up to the moment to draw. */
export interface Stage {
  scene: Scene;
  world: World;
  camera: Camera & { width: number; height: number };
  sprites: { tiles: HTMLCanvasElement };
}

/** Draws a stage over its scene's background, and returns premultiplied pixels from the top left. */
export type Draw = (stage: Stage) => ArrayLike<number> | Promise<ArrayLike<number>>;

export function canvasOf(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export async function stage(scene: Scene): Promise<Stage> {
  const world = await createWorld({ seed: 1, dimensions: scene.dimensions, quality: scene.quality });
  const at = { x: 0, y: 0, z: 0, ...scene.start };
  const instance = world.play(await world.load(scene.effect), at);
  for (let i = 0; i < scene.steps; i++) {
    for (const axis of ["x", "y", "z"] as const) at[axis] += scene.stride[axis] ?? 0;
    instance.moveTo(at);
    world.update(0.02);
  }
  const picture = canvasOf(tiles.width, tiles.height);
  picture.getContext("2d")?.putImageData(new ImageData(tiles.data, tiles.width), 0, 0);
  const camera = { ...scene.camera, ...(scene.target && world.lookAt(scene.camera, scene.target)) };
  return { scene, world, camera, sprites: { tiles: picture } };
}

/** Reads the bound framebuffer, from the top left. It throws if the context has had an error. */
export function readGL(gl: WebGL2RenderingContext, width: number, height: number, x = 0, y = 0): Uint8Array {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const error = gl.getError();
  if (error && error !== gl.CONTEXT_LOST_WEBGL) throw new Error(`WebGL reports the error 0x${error.toString(16)}`);
  const row = 4 * width;
  return pixels.map((_, i) => pixels[(height - 1 - Math.floor(i / row)) * row + (i % row)]);
}

/** Reads a 2D canvas, premultiplied. */
export function readCanvas(context: CanvasRenderingContext2D): Uint8ClampedArray {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return data.map((value, i) => ((i & 3) === 3 ? value : (value * data[i | 3]) / 255));
}

export function base64Of(pixels: ArrayLike<number>): string {
  return btoa(Array.from(pixels, (value) => String.fromCharCode(value)).join(""));
}

/** Returns a scene's pixels in base 64. */
export async function shoot(draw: Draw, scene: Scene): Promise<string> {
  const staged = await stage(scene);
  const pixels = await draw(staged);
  staged.world.dispose();
  return base64Of(pixels);
}
