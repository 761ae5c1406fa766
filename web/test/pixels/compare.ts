// Compares what a renderer draws in a browser with what render/raster draws.
// With MOTE_PICTURES set to a folder, each scene is written there: expected, drawn, and their difference times 4.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/project.ts";
import type { Browser } from "../webdriver.ts";
import { png } from "./png.ts";
import type { Scene } from "./scenes.ts";
import { tiles } from "./tiles.ts";

/** How far two pictures are apart. A pixel's error is that of its worst channel, in levels of 255. */
export interface Distance {
  /** The mean error of the pixels that either picture has drawn on. */
  mean: number;
  /** The share of those pixels whose error is over 24. */
  outliers: number;
}

export interface Tolerance extends Distance {
  /** First averages each pixel with those this near, for edges that one side smooths or places a little apart. */
  blur?: number;
  /** Leaves alpha out. */
  colorOnly?: boolean;
}

function blurred(pixels: ArrayLike<number>, width: number, radius: number): ArrayLike<number> {
  const height = pixels.length / 4 / width;
  return Float32Array.from(pixels, (_, i) => {
    const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
    let [sum, count] = [0, 0];
    for (let v = Math.max(y - radius, 0); v <= Math.min(y + radius, height - 1); v++) {
      for (let u = Math.max(x - radius, 0); u <= Math.min(x + radius, width - 1); u++, count++) {
        sum += pixels[4 * (v * width + u) + (i & 3)];
      }
    }
    return sum / count;
  });
}

/** Draws scenes with the software renderer. */
export function reference(scenes: readonly Scene[]): Uint8Array[] {
  const input = JSON.stringify({ scenes, tiles: { ...tiles, data: Buffer.from(tiles.data).toString("base64") } });
  const output = execFileSync("go", ["run", "./web/test/pixels/reference"], { cwd: root, input, maxBuffer: 1 << 28 });
  return JSON.parse(output.toString()).map((pixels: string) => Buffer.from(pixels, "base64"));
}

export function distance(a: ArrayLike<number>, b: ArrayLike<number>, background: readonly number[]): Distance {
  assert.equal(a.length, b.length);
  let [drawn, sum, outliers] = [0, 0, 0];
  for (let i = 0; i < a.length; i += 4) {
    if (background.every((level, k) => a[i + k] === level && b[i + k] === level)) continue;
    const error = Math.max(...background.map((_, k) => Math.abs(a[i + k] - b[i + k])));
    drawn++;
    sum += error;
    if (error > 24) outliers++;
  }
  assert.ok(drawn >= 200, `only ${drawn} pixels were drawn`);
  return { mean: sum / drawn, outliers: outliers / drawn };
}

/** Checks a picture against the one expected, and returns their distance in words. */
export function assertNear(
  { name, camera, background }: Pick<Scene, "name" | "camera" | "background">,
  drawn: ArrayLike<number>,
  expected: ArrayLike<number>,
  limit: Tolerance,
): string {
  const folder = process.env.MOTE_PICTURES;
  if (folder) {
    const row = 4 * camera.width;
    const strip = Array.from({ length: 3 * expected.length }, (_, n) => {
      const i = Math.floor(n / (3 * row)) * row + (n % row);
      const panels = [expected[i], drawn[i], Math.min(4 * Math.abs(expected[i] - drawn[i]), 255)];
      return n % 4 === 3 ? 255 : panels[Math.floor(n / row) % 3];
    });
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name.replace(/\W+/g, "-")}.png`), png(3 * camera.width, camera.height, strip));
  }
  const compared = limit.colorOnly ? Array.from(drawn, (level, i) => (i % 4 === 3 ? expected[i] : level)) : drawn;
  const [a, b] = [compared, expected].map((pixels) =>
    limit.blur ? blurred(pixels, camera.width, limit.blur) : pixels,
  );
  const { mean, outliers } = distance(a, b, background);
  const words = `${name}: mean error ${mean.toFixed(2)}, outliers ${(100 * outliers).toFixed(2)}%`;
  assert.ok(mean <= limit.mean && outliers <= limit.outliers, words);
  return words;
}

/** A page of Playwright's, or one of the other browsers. */
type Tab = Pick<Browser, "evaluate">;

/** Draws a scene in a page. drawer is "path#name": a module that the page can import, and its Draw. */
export async function shoot(page: Tab, drawer: string, scene: Scene): Promise<Uint8Array> {
  const pixels = await page.evaluate(
    async ([[path, name], stage, scene]) => (await import(stage)).shoot((await import(path))[name], scene),
    [drawer.split("#"), "/web/test/pixels/stage.ts", scene] as const,
  );
  return Buffer.from(pixels, "base64");
}

/** Scenes for one renderer to draw. */
export interface Suite {
  drawer: string;
  scenes: readonly Scene[];
  tolerance(scene: Scene, browser: string): Tolerance;
}

const expected = new Map<Scene, Uint8Array>();

/** Adds a test for each scene. page is called when they run. */
export function testScenes(browser: string, page: () => Tab, suites: readonly Suite[]): void {
  const fresh = [...new Set(suites.flatMap(({ scenes }) => scenes))].filter((scene) => !expected.has(scene));
  if (fresh.length) for (const [i, pixels] of reference(fresh).entries()) expected.set(fresh[i], pixels);
  for (const { drawer, scenes, tolerance } of suites) {
    for (const scene of scenes) {
      const name = `${drawer.split("#")[1]}: ${scene.name}`;
      test(name, async (t) => {
        const drawn = await shoot(page(), drawer, scene);
        t.diagnostic(
          assertNear({ ...scene, name }, drawn, expected.get(scene) as Uint8Array, tolerance(scene, browser)),
        );
      });
    }
  }
}
