// The example site, as Vite builds it.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Locator } from "playwright-core";
import { build } from "vite";
import { root } from "../tools/project.ts";
import { serve } from "../tools/serve.ts";
import { launch } from "./browser.ts";
import { pixelsIn, settle, untilIdle } from "./page/observe.ts";

const source = join(root, "examples/site");
const outDir = mkdtempSync(join(tmpdir(), "mote-"));
await build({ root: source, logLevel: "error", build: { outDir } });
const site = await serve(outDir);
const session = await launch();
after(async () => {
  await session.close();
  site.close();
  rmSync(outDir, { recursive: true });
});

/** Waits until an element's canvas has its size, and has something drawn in each of nine equal parts. */
async function assertFilled(element: Locator): Promise<void> {
  await element.scrollIntoViewIfNeeded();
  await element.page().waitForFunction(
    (element) => {
      const canvas = element?.querySelector("canvas");
      if (!element || !canvas) return false;
      const { width, height } = canvas;
      if (width !== element.clientWidth * devicePixelRatio || height !== element.clientHeight * devicePixelRatio)
        return false;
      const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, width, height);
      const parts = new Set<number>();
      for (let i = 0; i < width * height; i++) {
        if (data[4 * i + 3])
          parts.add(3 * Math.floor((3 * i) / width / height) + Math.floor((3 * (i % width)) / width));
      }
      return parts.size === 9;
    },
    await element.elementHandle(),
    { polling: 100 },
  );
}

const screens = {
  desktop: { viewport: { width: 1024, height: 640 } },
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

for (const [name, screen] of Object.entries(screens)) {
  test(`on a ${name} it has a background, snow in a card and confetti in a dialog`, async () => {
    const page = await session.open(site.url, screen);
    const press = (name: string) => page.getByRole("button", { name })["hasTouch" in screen ? "tap" : "click"]();
    await assertFilled(page.locator(".hero"));
    await assertFilled(page.locator(".winter"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width);

    // With both out of sight, nothing is drawn.
    await page.locator("footer").evaluate((footer) => {
      footer.style.height = "100vh";
      footer.scrollIntoView({ block: "end" });
    });
    await untilIdle(page);

    await press("Book a night");
    const box = await page.getByRole("dialog").boundingBox();
    assert.ok(box);
    const countHotPink = async () => {
      const data = await pixelsIn(page, box);
      return data.filter((red, i) => i % 4 === 0 && red > 200 && data[i + 1] < 120 && data[i + 2] > 140).length;
    };
    assert.equal(await countHotPink(), 0);
    // A slow machine takes a screenshot in longer than confetti lasts, so the frames' clock is slowed.
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      const start = performance.now();
      window.requestAnimationFrame = (callback) => request((now) => callback(start + (now - start) / 20));
    });
    await press("Confirm");
    let pink = 0;
    for (let i = 0; i < 20 && pink < 20; i++) pink = await countHotPink();
    assert.ok(pink >= 20, `${pink} pixels of confetti show on the dialog`);
    await press("Close");
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.deepEqual(session.errors, []);
    await page.close();
  });
}

test("under reduced motion the background is drawn, and stands still", async () => {
  const page = await session.open(site.url, { ...screens.phone, reducedMotion: "reduce" });
  await page.addStyleTag({ content: ".hero { min-height: 110vh }" });
  await settle(page);
  await assertFilled(page.locator(".hero"));
  await untilIdle(page);
  await page.close();
});

test("it has at most 10 lines about particles", () => {
  const lines = readdirSync(source)
    .filter((name) => name.includes("."))
    .flatMap((name) => readFileSync(join(source, name), "utf8").split("\n"))
    .filter((line) => /mote|confetti|canvas/i.test(line) && !line.startsWith("//"));
  assert.ok(lines.length > 0 && lines.length <= 10, lines.join("\n"));
});
