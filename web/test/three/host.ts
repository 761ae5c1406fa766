// The common start of the tests of motefx/three.
import assert from "node:assert/strict";
import type { JSHandle, Page } from "playwright-core";
import { page } from "../pixels/hosts.ts";

export { upright } from "../pixels/scenes.ts";

export type Kit = typeof import("./kit.ts");

export function kitOf(page: Page): Promise<JSHandle<Kit>> {
  return page.evaluateHandle((path): Promise<Kit> => import(path), "/web/test/three/kit.ts");
}

export const kit = await kitOf(page);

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
