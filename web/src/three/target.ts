import type { Object3D, Scene, Vector2, WebGLRenderer } from "three";
import type { Size } from "../draw/sheet.ts";

/** Sets out to the size in pixels of what a renderer is drawing on. */
export function targetSize(
  renderer: Pick<WebGLRenderer, "getDrawingBufferSize"> & { getRenderTarget(): Size | null },
  out: Vector2,
): Vector2 {
  const target = renderer.getRenderTarget();
  return target ? out.set(target.width, target.height) : renderer.getDrawingBufferSize(out);
}

/** Whether the scene that holds an object starts each frame opaque. Over a headset's camera picture it does not. */
export function isOpaque(renderer: WebGLRenderer, object: Object3D): boolean {
  if (object.parent) return isOpaque(renderer, object.parent);
  if (renderer.xr.getEnvironmentBlendMode() === "alpha-blend") return false;
  return !!(object as Scene).background || renderer.getClearAlpha() === 1;
}
