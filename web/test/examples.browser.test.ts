import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { root } from "../tools/project.ts";
import { session } from "./pixels/hosts.ts";

/** Opens an example whose frames come only when asked for, and which counts what it draws. */
async function open(name: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await session.open(undefined, { viewport: { width: 320, height: 240 }, ...options });
  await page.addInitScript(() => {
    const counts = { frames: 0, sprites: 0 };
    const waiting: FrameRequestCallback[] = [];
    let now = 0;
    const { drawImage, fillRect } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      drawImage(...args: unknown[]) {
        counts.sprites++;
        Reflect.apply(drawImage, this, args);
      },
      fillRect(...args: unknown[]) {
        counts.frames++;
        Reflect.apply(fillRect, this, args);
      },
    });
    WebGL2RenderingContext.prototype.drawArraysInstanced = (_mode, _first, _vertices, instances) => {
      counts.sprites += instances;
    };
    // Phaser gives its WebGL 1 context this method, from an extension.
    Object.defineProperty(WebGLRenderingContext.prototype, "drawArraysInstanced", {
      get: () => WebGL2RenderingContext.prototype.drawArraysInstanced,
      set() {},
    });
    // A compiled effect draws six vertices for a sprite, and three for a step.
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (mode, first, vertices) {
      if (location.pathname.includes("millions")) counts.sprites += Math.floor(vertices / 6);
      else drawArrays.call(this, mode, first, vertices);
    };
    Object.assign(window, {
      requestAnimationFrame: (callback: FrameRequestCallback) => waiting.push(callback),
      tick(frames: number) {
        counts.frames = counts.sprites = 0;
        for (let i = 0; i < frames; i++) {
          now = (now || performance.now()) + 1000 / 60;
          for (const callback of waiting.splice(0)) callback(now);
        }
        return counts;
      },
    });
  });
  await page.goto(`${session.site.url}/examples/web/${name}/`);
  return page;
}

declare function tick(frames: number): { frames: number; sprites: number };

const draws = (page: Page, sprites: number) =>
  page.waitForFunction((n) => tick(1).sprites >= n, sprites, { polling: 20 });

test("the index links to every example", async () => {
  const page = await session.open("/examples/web/");
  const links = await page.locator("nav a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  const folders = readdirSync(join(root, "examples/web")).filter((name) => !name.includes("."));
  assert.deepEqual(links.sort(), folders.map((name) => `${name}/`).sort());
  await page.close();
});

const counts = { canvas: 50, webgl: 80_000, pixi: 900, phaser: 100, babylon: 20, confetti: 100, shaders: 20 };

for (const [name, sprites] of Object.entries(counts)) {
  test(`${name} draws its particles, and takes a click`, async () => {
    const page = await open(name);
    if (name === "confetti") {
      const press = () => document.querySelector("canvas") && !document.querySelector("button")?.click();
      await page.waitForFunction(press, null, { polling: 20 });
    }
    await draws(page, sprites);
    await page.mouse.click(200, 200);
    await draws(page, sprites);
    await page.close();
  });
}

test("millions follows its slider, and shows its frame time", async () => {
  const page = await open("millions");
  await page.getByText("10,000 particles").waitFor();
  const playedAt = async (slider: string) => {
    await page.locator("input").fill(slider);
    return page.evaluate(() => tick(250) && tick(1).sprites);
  };
  for (const [slider, count] of [
    ["4", 10_000],
    ["5", 100_000],
  ] as const) {
    const drawn = await playedAt(slider);
    assert.ok(Math.abs(drawn / count - 1) < 0.02, `${drawn} particles are drawn, not ${count}`);
  }
  assert.match(String(await page.locator("output").textContent()), /^16\.7 ms a frame/);
  await page.close();
});

test("on a phone the clock starts in its light mode, with fewer numerals and frames", async () => {
  const runs = [];
  for (const hasTouch of [false, true]) {
    const page = await open("clock", { hasTouch, viewport: { width: 640, height: 360 } });
    await draws(page, 100);
    runs.push({ light: await page.isChecked("input"), ...(await page.evaluate(() => tick(6))) });
    await page.close();
  }
  const [full, light] = runs;
  assert.deepEqual([full.light, full.frames, light.light, light.frames], [false, 6, true, 2]);
  const share = light.sprites / light.frames / (full.sprites / full.frames);
  assert.ok(share > 0.2 && share < 0.35, `the light mode draws ${share} of the numerals`);
});
