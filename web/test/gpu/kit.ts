// What the tests of compiled effects use in the page.
import { type CompiledEffect, type OverlayOptions, overlay } from "motefx/gpu";
import { GPUWorld, type GPUWorldOptions } from "motefx/gpu/webgl";

export { GPUWorld };

/** Imports an effect that the test has provided, or by its path a preset. */
export async function load(name: string): Promise<CompiledEffect> {
  return (await import(name.includes("/") ? name : `/fx/${name}.js`)).default;
}

export function pixelsOf(gl: WebGL2RenderingContext): Uint8Array {
  const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** The middle and the size of the box around what is not black, from the top left, and the most of each colour. */
export function look(gl: WebGL2RenderingContext, from: number = 0, to: number = gl.drawingBufferWidth) {
  const [pixels, width, height] = [pixelsOf(gl), gl.drawingBufferWidth, gl.drawingBufferHeight];
  const found = { x: 0, y: 0, width: 0, height: 0, red: 0, green: 0, blue: 0, area: 0 };
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, height - 1 - Math.floor(i / width)];
    const [red, green, blue] = pixels.subarray(4 * i);
    if (x < from || x >= to || Math.max(red, green, blue) < 40) continue;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
    found.red = Math.max(found.red, red);
    found.green = Math.max(found.green, green);
    found.blue = Math.max(found.blue, blue);
    found.area++;
  }
  if (!found.area) return found;
  return { ...found, x: (left + right) / 2 - from, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Returns the set of the textures, framebuffers, programs and vertex arrays that are made from now on and not deleted. */
export function trackObjects(gl: WebGL2RenderingContext): Set<unknown> {
  const live = new Set<unknown>();
  for (const kind of ["Texture", "Framebuffer", "Program", "VertexArray"]) {
    const [create, remove] = ["create", "delete"].map((verb) => Reflect.get(gl, verb + kind).bind(gl));
    Reflect.set(gl, `create${kind}`, () => {
      const object = create();
      live.add(object);
      return object;
    });
    Reflect.set(gl, `delete${kind}`, (object: unknown) => {
      live.delete(object);
      remove(object);
    });
  }
  return live;
}

/** Loses a context, does something, and restores it. */
export async function whileLost(gl: WebGL2RenderingContext, act: () => void): Promise<void> {
  const extension = gl.getExtension("WEBGL_lose_context") as WEBGL_lose_context;
  const event = (type: string) => new Promise((resolve) => gl.canvas.addEventListener(type, resolve, { once: true }));
  extension.loseContext();
  await event("webglcontextlost");
  await new Promise((resolve) => setTimeout(resolve));
  act();
  extension.restoreContext();
  await event("webglcontextrestored");
}

/** A world on a canvas of 200 by 100 pixels. */
export function rig(options?: GPUWorldOptions) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 100 });
  const gl = canvas.getContext("webgl2", { antialias: false }) as WebGL2RenderingContext;
  const world = new GPUWorld(gl, options);
  return {
    gl,
    world,
    /** Runs some steps, draws, and looks. */
    after(steps: number, camera?: Parameters<GPUWorld["draw"]>[0]) {
      for (let i = 0; i < steps; i++) world.update(1 / 60);
      gl.clear(gl.COLOR_BUFFER_BIT);
      world.draw(camera);
      return look(gl);
    },
  };
}

const realFrame = requestAnimationFrame.bind(window);

/** An overlay whose frames come only when asked for. */
export async function steppedOverlay(options?: OverlayOptions) {
  const waiting: FrameRequestCallback[] = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const page = await overlay(options);
  /** Lets the browser deliver its events and call its observers. */
  const settle = () => new Promise((resolve) => realFrame(() => realFrame(resolve)));
  await settle();
  const gl = page.canvas.getContext("webgl2") as WebGL2RenderingContext;
  return {
    page,
    gl,
    settle,
    /** Offers some frames. It returns how many were wanted, and what the last one drew. */
    after(offered: number) {
      let frames = 0;
      for (let i = 0; i < offered; i++) {
        now += 1000 / 60;
        frames += Math.sign(waiting.length);
        for (const callback of waiting.splice(0)) callback(now);
      }
      return { frames, ...(gl && look(gl)) };
    },
  };
}
