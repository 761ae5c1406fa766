// Compares a compiled effect with the core. With $PICTURES set to a folder, it also writes both pictures there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/project.ts";
import { png } from "../pixels/png.ts";
import type { Played } from "./play.ts";
import type { Scene } from "./scenes.ts";

export interface Expected extends Played {
  module: string;
  /** Why there is no module. */
  error: string;
}

/** Compiles scenes, and plays them in the core. */
export function reference(scenes: readonly Scene[]): Expected[] {
  const input = JSON.stringify(scenes);
  const output = execFileSync("go", ["run", "./web/test/compiled/reference"], { cwd: root, input, maxBuffer: 1 << 28 });
  return JSON.parse(output.toString()).map((result: { pixels: string | null }) => ({
    ...result,
    pixels: Buffer.from(result.pixels ?? "", "base64"),
  }));
}

/** The sum of each channel, and where the light is: its middle and its standard deviation along x and y. */
function measure(pixels: Uint8Array, width: number): { light: number[]; middle: number[]; extent: number[] } {
  const light = [0, 0, 0, 0];
  const [sums, squares] = [
    [0, 0],
    [0, 0],
  ];
  for (let i = 0; i < pixels.length; i++) {
    light[i & 3] += pixels[i];
    for (let axis = 0; axis < 2; axis++) {
      const at = axis ? Math.floor(i / 4 / width) : (i >> 2) % width;
      sums[axis] += pixels[i] * at;
      squares[axis] += pixels[i] * at * at;
    }
  }
  const total = light.reduce((a, b) => a + b);
  const middle = sums.map((sum) => sum / total);
  return { light, middle, extent: squares.map((sum, axis) => Math.sqrt(sum / total - middle[axis] ** 2)) };
}

/** Asserts that two pictures have the same light and extent within 5%, and returns the largest share by which they differ. */
export function assertSamePicture(scene: Scene, actual: Played, expected: Played): number {
  if (process.env.PICTURES) {
    const both = Buffer.concat([actual.pixels, expected.pixels]).map((level, i) => (i % 4 === 3 ? 255 : level));
    writeFileSync(join(process.env.PICTURES, `${scene.name}.png`), png(scene.width, 2 * scene.height, both));
  }
  const [got, want] = [actual, expected].map(({ pixels }) => measure(pixels, scene.width));
  assert.ok(want.light[3] > 5000, `the core draws next to nothing: ${want.light}`);
  const shares = [
    ...want.light.map((sum, i) => (got.light[i] - sum) / (sum + 255)),
    ...want.extent.map((size, i) => (got.extent[i] - size) / size),
    ...want.extent.map((size, i) => (got.middle[i] - want.middle[i]) / size),
  ];
  const worst = Math.max(...shares.map(Math.abs));
  assert.ok(worst <= 0.05, `got ${JSON.stringify(got)}, want ${JSON.stringify(want)}`);
  return worst;
}

/** Asserts that there are as many particles, and that 99% are within half a pixel of one of the core's. It returns that share. */
export function assertSameParticles(actual: Played, expected: Played): number {
  assert.equal(actual.points.length, expected.points.length);
  const free = [...actual.points];
  const matched = expected.points.filter(([x, y]) => {
    const distances = free.map(([u, v]) => Math.hypot(u - x, v - y));
    const nearest = Math.min(...distances);
    return nearest <= 0.5 && free.splice(distances.indexOf(nearest), 1);
  });
  assert.ok(matched.length >= 0.99 * expected.points.length, `${matched.length} of ${expected.points.length} agree`);
  return matched.length / expected.points.length;
}

/** Asserts all that can be compared in a scene, and says how near the two are. */
export function assertAgreement(scene: Scene, actual: Played, expected: Played): string {
  const pictures = `the pictures differ by ${(100 * assertSamePicture(scene, actual, expected)).toFixed(1)}%`;
  return scene.points
    ? `${pictures}, and ${100 * assertSameParticles(actual, expected)}% of the particles agree`
    : pictures;
}
