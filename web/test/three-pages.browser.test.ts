// The samples of docs/guides/three.md, and the examples that use three.js, as their readers would run them.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { root, run } from "../tools/project.ts";
import { session } from "./pixels/hosts.ts";
import { png } from "./pixels/png.ts";

const small = { viewport: { width: 240, height: 160 } };
const manual = readFileSync(join(root, "docs/guides/three.md"), "utf8");
const samples = [...manual.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => match[1]);

/** Waits for a frame in which some of the canvas's pixels are brighter than a level, in red. */
async function glows(page: Page, level: number): Promise<void> {
  await page.waitForFunction((level) => {
    const pen = new OffscreenCanvas(240, 160).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.drawImage(document.querySelector("canvas") as HTMLCanvasElement, 0, 0);
    return pen.getImageData(0, 0, 240, 160).data.filter((red, i) => i % 4 === 0 && red > level).length > 20;
  }, level);
}

async function importIn<T>(page: Page, path: string) {
  return page.evaluateHandle((path): Promise<T> => import(path), path);
}

test("the manual's samples have the right types", () => {
  const folder = join(root, "node_modules/.cache/three-samples");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "samples.ts"), samples.join(""));
  const config = { extends: join(root, "tsconfig.json"), include: [], files: ["samples.ts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  assert.equal(run("tsc", ["-p", folder]), "");
});

test("the manual's samples run, and draw a fire", async () => {
  session.site.files.set("/samples.ts", samples.join(""));
  session.site.files.set("/coin.png", png(1, 1, [255, 200, 0, 255]));
  const page = await session.open(undefined, small);
  await importIn(page, "/samples.ts");
  await glows(page, 230);
  await page.close();
});

test("the three.js example draws", async () => {
  const page = await session.open("/examples/web/three/", small);
  await importIn(page, "/examples/web/three/main.ts");
  await glows(page, 200);
  await page.close();
});

test("the example of shaders in three.js draws", async () => {
  const page = await session.open("/examples/web/shaders-3d/", small);
  await importIn(page, "/examples/web/shaders-3d/main.ts");
  await glows(page, 200);
  await page.close();
});

test("the WebXR example shoots, breaks and throws, with a mouse and with a controller", async () => {
  const page = await session.open(undefined, small);
  await page.addInitScript({
    content: `${readFileSync(join(root, "node_modules/iwer/build/iwer.min.js"), "utf8")}
      globalThis.device = new IWER.XRDevice(IWER.metaQuest3);
      device.installRuntime({ forceInstall: true });
      device.stereoEnabled = true;`,
  });
  await page.goto(`${session.site.url}/examples/web/webxr/`);
  await page.addStyleTag({ content: "header, button { display: none }" });
  type Example = typeof import("../../examples/web/webxr/main.ts");
  const example = await importIn<Example>(page, "/examples/web/webxr/main.ts");
  const device = await page.evaluateHandle<import("iwer").XRDevice>("device");
  const played = await example.evaluateHandle(({ world }) => {
    const names: string[] = [];
    const play = world.play.bind(world);
    world.play = (effect, options) => {
      names.push(effect.name);
      return play(effect, options);
    };
    return names;
  });
  const expect = async (...names: string[]) => {
    await page.waitForFunction(([played, count]) => played.length >= count, [played, names.length] as const);
    assert.deepEqual(await played.evaluate((names) => names.splice(0)), names);
  };

  await glows(page, 230);
  await page.mouse.click(120, 105); // the middle block
  await expect("impact-3d", "debris-3d", "shockwave-3d");
  await page.mouse.click(120, 40, { button: "right" });
  await expect("orb", "impact-3d");

  await page.getByText("ENTER VR").dispatchEvent("click");
  await page.getByText("EXIT VR").waitFor({ state: "attached" });
  const press = (button: string, value: number) =>
    device.evaluate(
      async ({ controllers: { right }, activeSession }, [button, value]) => {
        right?.position.set(1.5, 0.4, 0); // level with a block, and pointing at it
        const frame = () => new Promise((done) => activeSession?.requestAnimationFrame(done));
        for (let i = 0; i < 3; i++) await frame();
        right?.updateButtonValue(button, value);
        for (let i = 0; i < 2; i++) await frame();
      },
      [button, value] as const,
    );
  await press("trigger", 1);
  await expect("impact-3d", "debris-3d", "shockwave-3d");
  await press("squeeze", 1);
  await expect("orb");
  await press("squeeze", 0);
  await expect("impact-3d");
  await page.close();
});
