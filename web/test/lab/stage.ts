import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { type Bench, eventually, type Lab } from "./driver.ts";

/** One red square that stays at the effect's position, in the middle of the stage. */
const square = { name: "red", bursts: [{ count: 1 }], lifetime: "forever", size: 40, sprite: "square", color: "#f00" };
const [red, dark, light] = [0xff0000, 0x0c0d12, 0xeceef2];

function shows(lab: Lab, at: [number, number], color: number): Promise<void> {
  const wanted = [color >> 16, (color >> 8) & 255, color & 255];
  return eventually(async () => {
    const got = await lab.pixel(at);
    assert.ok(
      got.every((channel, index) => Math.abs(channel - wanted[index]) <= 3),
      `the pixel at ${at} is ${got}, not ${wanted}`,
    );
  });
}

export function stageTests(bench: Bench): void {
  test("each renderer draws the effect on the chosen background, and mute and solo hide it", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [square, { name: "other" }] });
    await lab.the("Reduced motion").uncheck();
    const [x, y] = await lab.middle("Stage");
    for (const [renderer, name, background, color] of [
      ["Canvas 2D", "canvas", "Light", light],
      ["three.js", "three", "Dark", dark],
      ["WebGL", "webgl", "Light", light],
    ] as const) {
      await lab.choose("Renderer", renderer);
      await lab.choose("Background", background);
      await lab.page.locator(`[data-renderer=${name}]`).waitFor();
      await shows(lab, [x + 30, y + 30], red);
      await shows(lab, [x + 50, y], color);
    }
    await lab.press("Mute red");
    await shows(lab, [x, y], light);
    await lab.press("Solo red");
    await shows(lab, [x, y], red);

    await lab.choose("Background", "Chequered");
    const squares = new Set([await lab.pixel([x + 100, y]), await lab.pixel([x + 116, y])].map(String));
    assert.deepEqual(squares, new Set(["88,92,102", "116,121,132"]));
    await lab.choose("Background", "Colour");
    await lab.the("Background colour").fill("#336699");
    await shows(lab, [x + 100, y], 0x336699);
    const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.choose("Background", "Image")]);
    await chooser.setFiles({ name: "level.png", mimeType: "image/png", buffer: bench.picture("#996633") });
    await shows(lab, [x + 100, y], 0x996633);
    await lab.says("File status", "Saved");
    await lab.says("Messages", "");
  });

  test("the stage gives the world its view, and a click presses its pointer", async (t) => {
    const dots = { ...square, bursts: [], size: 20, shape: { type: "view" }, pointer: { burst: 3 } };
    const lab = await bench.lab(t, { version: 1, emitters: [dots] }, { reducedMotion: "no-preference" });
    await lab.choose("Renderer", "Canvas 2D");
    const [x, y] = await lab.middle("Stage");
    await lab.page.mouse.click(x + 150, y + 60);
    await lab.says("Active", "3");
    await shows(lab, [x + 150, y + 60], red);
  });

  test("the effect compiled for the GPU follows edits, says why it does not compile, and is exported", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [square, { name: "flier", targets: {} }] });
    await lab.the("Reduced motion").uncheck();
    await lab.choose("Renderer", "GPU module");
    const [x, y] = await lab.middle("Stage");
    const note = lab.page.locator(".stage-note");
    await note.getByText(/emitters\[1\]\.targets/).waitFor();
    await shows(lab, [x, y], dark);
    const dropped = JSON.stringify({ version: 1, emitters: [square] });
    await lab.drop(lab.the("Stage"), { "plain.mote.json": dropped });
    await shows(lab, [x + 30, y + 30], red);
    await shows(lab, [x + 50, y], dark);
    assert.equal(await note.isVisible(), false);

    await lab.press("Export");
    const module = await lab.download("Export module");
    const kB = Number(/([\d.]+) kB gzipped/.exec((await lab.the("GPU module result").textContent()) ?? "")?.[1]);
    assert.ok(Math.abs(kB - gzipSync(module).length / 1000) < 0.15, `it says ${kB} kB`);
    assert.equal((await import(`data:text/javascript;base64,${module.toString("base64")}`)).default.format, 1);
  });

  test("the effect follows the pointer, a click bursts, and the view moves while frozen", async (t) => {
    const effect = { version: 1, emitters: [{ ...square, space: "local" }] };
    const lab = await bench.lab(t, effect, { reducedMotion: "no-preference" });
    await lab.choose("Renderer", "Canvas 2D");
    const [x, y] = await lab.middle("Stage");
    await lab.page.mouse.move(x + 150, y + 60);
    await shows(lab, [x + 150, y + 60], red);
    await lab.page.mouse.click(x + 150, y + 60);
    await lab.says("Active", "2");
    await lab.press("Replay from the seed");
    await lab.press("Handles");
    await lab.press("Freeze");
    await lab.press("Follow");
    await lab.says("Active", "1");
    await lab.drag("Stage", -200, 0);
    await shows(lab, [x - 200, y], red);
    await shows(lab, [x, y], dark);
    await lab.the("Stage").press("-");
    await lab.says("Zoom", "167%");
  });

  test("an effect on the screen itself plays in the middle of the stage, under its handles at any zoom", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [{ ...square, space: "screen" }] });
    await lab.the("Reduced motion").uncheck();
    await shows(lab, await lab.middle("Stage"), red);
    await lab.press("Handles");
    for (const key of ["+", "+", "+", "ArrowLeft", "ArrowLeft"]) await lab.the("Stage").press(key);
    await lab.drag("offset handle", 100, 60);
    assert.deepEqual((await lab.save()).emitters[0].offset, [100, 60]);
    const [x, y] = await lab.middle("offset handle");
    await shows(lab, [x - 14, y + 14], red);
    await shows(lab, [x + 14, y + 14], red);
  });

  test("handles set the place, the shape and the direction", async (t) => {
    const emitter = { ...square, spread: 40, shape: { type: "ring", radius: 10 } };
    const lab = await bench.lab(t, { version: 1, emitters: [emitter] });
    await lab.press("Handles");
    await lab.says("Zoom", "200%");
    await lab.drag("shape radius handle", 60, 0);
    const [x, y] = await lab.middle("shape radius handle");
    const ring = await lab.page.locator(".handles path.shape").boundingBox();
    assert.ok(
      ring && Math.hypot(ring.x + ring.width - x, ring.y + ring.height / 2 - y) < 6,
      "the handle is on the ring",
    );
    await lab.drag("direction handle", 100, 100);
    await lab.drag("offset handle", -40, 20);
    await lab.the("offset handle").press("Shift+ArrowDown");
    const [{ shape, direction, offset }] = (await lab.save()).emitters;
    assert.deepEqual([shape.radius, direction, offset], [40, 0, [-20, 25]]);
  });

  test("a 3D effect's handle is where its particle is drawn, from any side", async (t) => {
    const lab = await bench.lab(t, {
      version: 1,
      dimensions: 3,
      emitters: [{ ...square, size: 0.25, offset: [1, 0.5, -0.5] }],
    });
    await lab.the("Reduced motion").uncheck();
    await lab.press("Handles");
    const before = await lab.middle("offset handle");
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp"]) await lab.the("Stage").press(key);
    const [x, y] = await lab.middle("offset handle");
    assert.ok(Math.hypot(x - before[0], y - before[1]) > 10);
    await shows(lab, [x + 14, y + 14], red);
    await shows(lab, [x - 14, y + 14], red);
    await lab.choose("Renderer", "three.js");
    await lab.page.locator("[data-renderer=three]").waitFor();
    await lab.drag("Stage", 80, 30);
    const [u, v] = await lab.middle("offset handle");
    assert.ok(Math.hypot(u - x, v - y) > 10);
    await shows(lab, [u + 14, v + 14], red);
    await shows(lab, [u - 14, v + 14], red);
  });

  test("the timeline and the previews show what the command line counts", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [{ rate: 120, lifetime: [1, 3], speed: 50 }] });
    const active = (...flags: string[]): string =>
      String(JSON.parse(bench.mote("sim", lab.path, "--json", "--seconds", "0.5", ...flags)).active);
    assert.equal(await lab.the("Play").count(), 1);
    await lab.the("Timeline, in steps").fill("30");
    await lab.says("Time", "0.50 s");
    await lab.says("Active", active("--reduced-motion"));
    await lab.the("Reduced motion").uncheck();
    await lab.says("Active", "60");
    await lab.press("One step");
    await lab.says("Active", "62");

    await lab.the("Timeline, in steps").fill("240");
    await lab.choose("Ranges", "All minimum");
    await lab.says("Active", "120");
    await lab.choose("Ranges", "All maximum");
    await lab.says("Active", "360");
    await lab.choose("Quality", "Low");
    await eventually(async () => assert.ok(Number(await lab.the("Active").textContent()) <= 180));
    await lab.choose("Quality", "High");
    await lab.choose("Pool", "50");
    await lab.says("Capacity", /^(9\d|100)% of 50$/);
    await lab.says("Dropped", /^[1-9]/);
  });

  test("an image beside the effect is drawn, and a missing one is a problem", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [square] });
    await lab.the("Reduced motion").uncheck();
    writeFileSync(join(lab.folder, "my art.png"), bench.picture("#fff"));
    await lab.enter("colour", "#00ff00ff");
    await lab.choose("sprite source", "image");
    await lab.enter("sprite image", "missing.png");
    await lab.says("Problems", /missing\.png/);
    await lab.enter("sprite image", "my art.png");
    await lab.says("Problems", "");
    await shows(lab, await lab.middle("Stage"), 0x00ff00);
  });

  test("a seed replays its pattern, and shapes and bounds can be shown", async (t) => {
    const emitter = { rate: 900, spread: 360, speed: [20, 90], shape: { type: "ring", radius: 50 } };
    const lab = await bench.lab(t, { version: 1, emitters: [emitter] });
    await lab.choose("Renderer", "Canvas 2D");
    await lab.page.locator("[data-renderer=canvas]").waitFor();
    const picture = (layer: number = 0): Promise<string> =>
      lab.page
        .locator(".screen canvas")
        .nth(layer)
        .evaluate(async (canvas: HTMLCanvasElement) => {
          await new Promise(requestAnimationFrame);
          return canvas.toDataURL();
        });
    await lab.the("Timeline, in steps").fill("3");
    const first = await picture();
    await lab.enter("Seed", 2);
    assert.notEqual(await picture(), first);
    await lab.enter("Seed", 1);
    await lab.press("Replay from the seed");
    await lab.says("Time", "0.00 s");
    for (let n = 0; n < 3; n++) await lab.press("One step");
    assert.equal(await picture(), first);

    const bare = await picture(1);
    await lab.the("Shapes and bounds").check();
    assert.notEqual(await picture(1), bare);
  });

  test("each frame rate draws that many frames, and the graphs follow the play", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [{ rate: 120, lifetime: 0.1 }] });
    await lab.choose("Renderer", "Canvas 2D");
    await lab.the("Reduced motion").uncheck();
    // In place of the screen, one of 720 Hz that runs only when it is told to.
    const screen = await lab.page.evaluateHandle(async () => {
      const state = { now: performance.now(), next: (_: number): void => {} };
      await new Promise<void>((taken) => {
        window.requestAnimationFrame = (frame) => {
          state.next = frame;
          taken();
          return 0;
        };
      });
      state.next(state.now);
      return state;
    });
    await lab.the("Play").dispatchEvent("click");
    for (const hz of [30, 60, 120, 144]) {
      await lab.the("Frame rate").selectOption(`${hz} Hz`, { force: true });
      const frames = await screen.evaluate((state) => {
        const clock = new MutationObserver(() => {});
        clock.observe(document.querySelector(".clock") as Node, { childList: true });
        for (let n = 0; n < 360; n++) {
          state.now += 1000 / 720;
          state.next(state.now);
        }
        return clock.takeRecords().length;
      });
      assert.ok(Math.abs(frames - hz / 2) <= 2, `half a second at ${hz} Hz drew ${frames} frames`);
    }
    await lab.says("Spawn rate", /^1[12]\d\/s$/);
    await lab.says("Batches", "1");
    for (const time of ["Update", "Draw"]) await lab.says(time, /^[\d.]+ ms$/);
  });
}
