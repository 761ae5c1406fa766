// The common start of the tests of motefx/three.
import assert from "node:assert/strict";
import type { JSHandle, Page } from "playwright-core";
import { page } from "../pixels/hosts.ts";
import { height, type Scene } from "../pixels/scenes.ts";

export type Kit = typeof import("./kit.ts");

export function kitOf(page: Page): Promise<JSHandle<Kit>> {
  return page.evaluateHandle((path): Promise<Kit> => import(path), "/web/test/three/kit.ts");
}

export const kit = await kitOf(page);

/** Stands a 2D scene up in a 3D world, where a camera a little to one side sees it at about its own size. */
export function upright(scene: Scene): Scene {
  if (scene.dimensions === 3) return scene;
  const { start, stride, camera } = scene;
  const z = height / 200 / Math.tan(Math.PI / 6) / (camera.zoom ?? 1);
  const y = -(camera.y ?? 0) / 100;
  return {
    ...scene,
    dimensions: 3,
    snap: false,
    start: { x: (start.x ?? 0) / 100, y: -(start.y ?? 0) / 100 },
    stride: { x: (stride.x ?? 0) / 100 },
    camera: { width: camera.width, height, x: 0.1, y: y + 0.05, z },
    target: { y },
  };
}

export function assertClose(actual: readonly number[], expected: readonly number[], within: number, what = ""): void {
  assert.ok(
    expected.every((value, i) => Math.abs(actual[i] - value) <= within),
    `${what} got ${actual.join(", ")}, want ${expected.join(", ")} within ${within}`,
  );
}

/** The sRGB transfer function of IEC 61966-2-1, from a level of 255 to linear light. */
export function toLinear(level: number): number {
  const v = level / 255;
  return v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4;
}
