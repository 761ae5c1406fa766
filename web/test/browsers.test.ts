// The hashes, the pixel scenes, image decoding and the lab's start, in Firefox and WebKit.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { run } from "../tools/project.ts";
import { testScenes } from "./pixels/compare.ts";
import { scene } from "./pixels/scenes.ts";
import { suites } from "./pixels/suites.ts";
import { tagged, taggedJPEG } from "./pixels/tagged.ts";
import { serveRepository } from "./site.ts";
import { type Browser, launchFirefox, launchWebKit } from "./webdriver.ts";

const site = await serveRepository();
const folder = mkdtempSync(join(tmpdir(), "mote-browsers-"));
after(() => {
  site.close();
  rmSync(folder, { recursive: true });
});
const mote = join(folder, "mote");
run("go", ["build", "-o", mote, "./cmd/mote"]);

/** Runs in Node and in the page. parity.test.ts checks Node's hashes against Go's. */
async function presetHashes(): Promise<Record<string, string>> {
  const { createWorld, presetNames } = await import("motefx");
  const hashes: Record<string, string> = {};
  for (const name of await presetNames()) {
    // The browser's own font would give a preset with text other points.
    const world = await createWorld({ capacity: 5000, seed: 1, dimensions: 3, exactAssets: true });
    world.play(await world.load(name));
    for (let i = 0; i < 40; i++) world.update(0.025);
    hashes[name] = world.hash();
    world.dispose();
  }
  return hashes;
}

/** Returns each image's pixels as a sprite, and its points as a shape. Runs in Node and in the page. */
async function decode(images: string[]): Promise<{ pixels: number[]; points: object[] }[]> {
  const world = await (await import("motefx")).createWorld();
  const results = [];
  for (const image of images) {
    world.clear();
    world.play(await world.load({ version: 1, emitters: [{ bursts: [{ count: 1 }], sprite: { image } }] }));
    world.update(0.05);
    const pixels = [...(world.batches()[0].material.sheet?.image()?.data ?? [])];
    results.push({ pixels, points: await world.points({ image, size: 8, spacing: 1 }) });
  }
  return results;
}

const asURI = (file: Buffer) => `data:;base64,${file.toString("base64")}`;
const taggedImages = Object.values(tagged).map(asURI);
const hashes = await presetHashes();

/** Starts a browser for the tests of the current suite, and returns a function that gives it. */
function useBrowser(launch: () => Promise<Browser>): () => Browser {
  let browser: Browser;
  before(async () => {
    browser = await launch();
    await browser.goto(`${site.url}/blank.html`);
  });
  after(() => browser?.close());
  return () => browser;
}

for (const [name, launch] of Object.entries({ Firefox: () => launchFirefox(), WebKit: launchWebKit })) {
  describe(name, () => {
    const browser = useBrowser(launch);

    test("presets have the same hashes as in Node", async () => {
      assert.deepEqual(await browser().evaluate(presetHashes, undefined), hashes);
    });

    testScenes(name, browser, suites);

    test("an image's gamma or colour profile changes no colour, as in Go", async () => {
      const plain = await browser().evaluate(() => {
        const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
        Object.assign(context.canvas, { width: 4, height: 4 });
        Object.assign(context, { fillStyle: "#606060" }).fillRect(0, 0, 4, 4);
        return context.canvas.toDataURL("image/jpeg", 1).split(",")[1];
      }, undefined);
      const images = [...taggedImages, asURI(taggedJPEG(Buffer.from(plain, "base64")))];
      assert.deepEqual(await browser().evaluate(decode, images), await decode(images));
    });

    test("tinted sprites are kept in the same kind of canvas as the target", async () => {
      const asked = await browser().evaluate(async (scene) => {
        const path = "/web/test/pixels/kit.ts";
        const k: typeof import("./pixels/kit.ts") = await import(path);
        const { world, camera } = await k.stage(scene);
        const { getContext } = OffscreenCanvas.prototype;
        const asked = [false, true].map((willReadFrequently) => {
          const seen = new Set<boolean>();
          const context = k.canvasOf(160, 120).getContext("2d", { willReadFrequently }) as CanvasRenderingContext2D;
          OffscreenCanvas.prototype.getContext = function (this: OffscreenCanvas, type: "2d", options: never) {
            seen.add(!!(options as CanvasRenderingContext2DSettings).willReadFrequently);
            return Reflect.apply(getContext, this, [type, options]);
          } as never;
          new k.CanvasRenderer(context).draw(world.batches(camera));
          return [...seen];
        });
        OffscreenCanvas.prototype.getContext = getContext;
        return asked;
      }, scene("preset explosion"));
      assert.deepEqual(asked, [[false], [true]]);
    });

    test("the lab starts, and draws its effect", async (t) => {
      const square = { bursts: [{ count: 1 }], lifetime: "forever", size: 200, sprite: "square", color: "#f00" };
      writeFileSync(join(folder, "fx.mote.json"), JSON.stringify({ version: 1, emitters: [square] }));
      const server = spawn(mote, ["lab", "fx.mote.json", "--port", "0", "--no-open"], { cwd: folder });
      t.after(() => server.kill());
      const [line] = await once(createInterface(server.stderr), "line");
      await browser().goto(/http:\S+/.exec(line)?.[0] ?? line);
      const middle = await browser().evaluate(async () => {
        const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
        let pixel: number[] = [];
        for (const deadline = Date.now() + 30_000; pixel[0] !== 255 && Date.now() < deadline; ) {
          // A WebGL canvas can be read only in the frame that drew it. The timer puts this after the lab's own callback.
          await new Promise((done) => window.setTimeout(() => window.requestAnimationFrame(done), 50));
          const canvas = document.querySelector<HTMLCanvasElement>(".screen canvas");
          if (canvas?.width) context.drawImage(canvas, -(canvas.width >> 1), -(canvas.height >> 1));
          pixel = [...context.getImageData(0, 0, 1, 1).data];
        }
        return pixel;
      }, undefined);
      assert.deepEqual(middle, [255, 0, 0, 255]);
    });
  });
}

describe("Firefox with resistFingerprinting, where a canvas reads back as noise", () => {
  const browser = useBrowser(() => launchFirefox({ "privacy.resistFingerprinting": true }));

  test("images and text have the points and colours that Go gives them", async () => {
    const textPoints = async () =>
      (await (await import("motefx")).createWorld()).points({ text: "mote", size: 40, spacing: 2 });
    assert.deepEqual(await browser().evaluate(decode, taggedImages), await decode(taggedImages));
    assert.deepEqual(await browser().evaluate(textPoints, undefined), await textPoints());
  });
});
