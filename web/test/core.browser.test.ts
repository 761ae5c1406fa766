import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { createWorld } from "motefx";
import { withoutColorProfile } from "../src/core/color-profile.ts";
import { root } from "../tools/project.ts";
import { launch } from "./browser.ts";
import { tagged, taggedJPEG } from "./pixels/tagged.ts";

const session = await launch(["--js-flags=--expose-gc", "--enable-precise-memory-info"]);
after(() => session.close());

const sprite = (sprite: object) => ({ version: 1, emitters: [{ bursts: [{ time: 0, count: 1 }], sprite }] });

test("a worker gives Node's hash", async () => {
  const world = await createWorld({ seed: 1 });
  world.play(await world.load("firework"));
  for (let i = 0; i < 90; i++) world.update(1 / 60);
  session.site.files.set(
    "/worker.js",
    `import { createWorld } from "/web/dist/index.js";
    const world = await createWorld({ seed: 1 });
    world.play(await world.load("firework"));
    for (let i = 0; i < 90; i++) world.update(1 / 60);
    postMessage(world.hash());`,
  );
  const page = await session.open();
  const hash = await page.evaluate(
    () =>
      new Promise((resolve, reject) =>
        Object.assign(new Worker("/worker.js", { type: "module" }), {
          onmessage: (event: MessageEvent) => resolve(event.data),
          onerror: reject,
        }),
      ),
  );
  assert.equal(hash, world.hash());
});

test("a world follows prefers-reduced-motion, unless it is told", async () => {
  const page = await session.open(undefined, { reducedMotion: "reduce" });
  const worlds = await page.evaluateHandle(async () => {
    const { createWorld } = await import("motefx");
    return [await createWorld(), await createWorld({ reducedMotion: false }), await createWorld()];
  });
  const states = () => worlds.evaluate((all) => all.map((world) => world.reducedMotion()));
  assert.deepEqual(await states(), [true, false, true]);
  await worlds.evaluate((all) => all[2].setReducedMotion(true));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.waitForFunction((all) => !all[0].reducedMotion(), worlds);
  assert.deepEqual(await states(), [false, false, true]);
});

test("a file's colour and a tint mean what the browser takes them for", async () => {
  const colors = ["orange", "RebeccaPurple", "transparent", "#1a9c", "rgb(255, 0, 0)", "rgba(10%, 20%, 300%, .4)"];
  for (let i = 0; i < 40; i++) {
    const [hue, a, b] = [37 * i - 400, (53 * i) % 101, (29 * i) % 101];
    colors.push(`hsl(${hue}, ${a}%, ${b}%)`, `hsl(${i / 7}rad ${b} ${a} / ${a}%)`, `hwb(${hue}grad ${a}% ${b}%)`);
  }
  const page = await session.open();
  const rows = await page.evaluate(async (colors) => {
    const world = await (await import("motefx")).createWorld();
    const load = (color: string) => world.load({ version: 1, emitters: [{ bursts: [{ count: 1 }], color }] });
    const white = await load("#fff");
    const rows = [];
    for (const color of colors) {
      world.clear();
      world.play(await load(color));
      world.play(white).setTint(color);
      world.play(white, { tint: color });
      world.update(1 / 60);
      document.body.style.color = color;
      const [r, g, b, a = 1] =
        getComputedStyle(document.body)
          .color.match(/[\d.]+/g)
          ?.map(Number) ?? [];
      const drawn = world.batches().flatMap((batch) => [...batch.color]);
      rows.push({ color, want: [r * a, g * a, b * a, 255 * a], drawn });
    }
    return rows;
  }, colors);
  for (const { color, want, drawn } of rows) {
    assert.ok(drawn.length === 3 || want[3] === 0, color);
    for (const packed of drawn) {
      const got = [0, 8, 16, 24].map((shift) => (packed >>> shift) & 255);
      assert.ok(
        got.every((channel, i) => Math.abs(channel - want[i]) <= 1.5),
        `${color}: got ${got}, want ${want}`,
      );
    }
  }
});

test("Go decodes lossy WebP and JPEG to the browser's values", async () => {
  const page = await session.open();
  const differences = await page.evaluate(async () => {
    const { createWorld } = await import("motefx");
    const pen = new OffscreenCanvas(31, 18).getContext("2d") as OffscreenCanvasRenderingContext2D;
    for (const [i, fillStyle] of ["black", "red", "blue", "white", "lime", "magenta"].entries()) {
      Object.assign(pen, { fillStyle }).fillRect(5 * i, 3 * i, 31, 18);
    }
    const worlds = [await createWorld({ exactAssets: false }), await createWorld({ exactAssets: true })];
    const differences = [];
    for (const type of ["image/webp", "image/jpeg"]) {
      const bytes = new Uint8Array(await (await pen.canvas.convertToBlob({ type, quality: 0.8 })).arrayBuffer());
      const image = `data:${type};base64,${btoa(String.fromCharCode(...bytes))}`;
      const pixels: number[][] = [];
      for (const world of worlds) {
        world.clear();
        world.play(await world.load({ version: 1, emitters: [{ bursts: [{ count: 1 }], sprite: { image } }] }));
        world.update(0.05);
        pixels.push([...(world.batches()[0].material.sheet?.image()?.data ?? [])]);
      }
      differences.push(Math.max(...pixels[0].map((value, i) => Math.abs(value - pixels[1][i]))));
    }
    return differences;
  });
  assert.equal(differences[0], 0);
  // JPEG's standard lets decoders round differently.
  assert.ok(differences[1] >= 0 && differences[1] <= 4, `JPEG differs by ${differences[1]}`);
});

test("the browser decodes a translucent image as Go does, and draws text", async () => {
  const page = await session.open();
  session.site.files.set("/art/orange.webp", readFileSync(join(root, "atlas/testdata/orange.webp")));
  const [own, exact] = await page.evaluate(
    async ([file, glyphs]) => {
      const { createWorld } = await import("motefx");
      const pen = Object.assign(document.createElement("canvas"), { width: 4, height: 4 }).getContext("2d");
      Object.assign(pen as CanvasRenderingContext2D, { fillStyle: "#ff804080" }).fillRect(0, 0, 4, 2);
      const inline = { ...file, emitters: [{ ...file.emitters[0], sprite: { image: pen?.canvas.toDataURL() } }] };
      const results = [];
      for (const exactAssets of [false, true]) {
        const world = await createWorld({ exactAssets, baseUrl: "/art/" });
        for (const definition of [file, inline, glyphs]) world.play(await world.load(definition));
        world.update(0.05);
        const sheets = world.batches().map((batch) => batch.material.sheet);
        const [first, second, letters] = sheets.map((sheet) => [...(sheet?.image()?.data ?? [])]);
        const points = await world.points({ text: "I", size: 100, spacing: 2 });
        const span = (axis: "x" | "y") =>
          Math.max(...points.map((p) => p[axis])) - Math.min(...points.map((p) => p[axis]));
        const [frames, inked] = [sheets[2]?.frames.length, letters.includes(255)];
        results.push({
          pixels: [...first, ...second],
          text: { frames, inked, upright: span("y") > 60 && span("x") < 45 },
        });
      }
      return results;
    },
    [sprite({ image: "orange.webp" }), sprite({ glyphs: "AB" })],
  );
  assert.equal(own.pixels.length, exact.pixels.length);
  assert.ok(own.pixels.includes(128) && own.pixels.every((byte, i) => Math.abs(byte - exact.pixels[i]) <= 1));
  for (const { text } of [own, exact]) assert.deepEqual(text, { frames: 2, inked: true, upright: true });
});

test("a file that is cut short, or has wrong lengths, loses its colour profile without an error", () => {
  const jpeg = taggedJPEG(Buffer.from("ffd8ffe00000ffe20000ffda", "hex"));
  for (const file of [...Object.values(tagged), jpeg]) {
    for (let i = 0; i < file.length; i++) {
      for (const damaged of [file.subarray(0, i), file.with(i, 255), file.with(i, 0)]) {
        assert.ok(withoutColorProfile(new Uint8Array(damaged)).length <= damaged.length);
      }
    }
  }
});

test("failures name their causes", async () => {
  const page = await session.open();
  const messages = await page.evaluate(
    async (effects) => {
      const { createWorld } = await import("motefx");
      const world = await createWorld();
      const attempts: Promise<unknown>[] = [createWorld({ wasm: "/gone.wasm" }), ...effects.map((e) => world.load(e))];
      WebAssembly.validate = () => false;
      attempts.push(createWorld({ wasm: "/web/dist/mote.wasm?again" }));
      return Promise.all(attempts.map((attempt) => attempt.then(String, String)));
    },
    [
      "gone.json",
      sprite({ image: "gone.png" }),
      sprite({ image: "LICENSE" }),
      sprite({ glyphs: "A", font: "LICENSE" }),
    ],
  );
  const expected = [
    /gone\.wasm.*404/,
    /gone\.json.*404/,
    /sprite.*gone\.png.*404/,
    /not an image/,
    /not a True/,
    /SIMD/,
  ];
  for (const [i, pattern] of expected.entries()) assert.match(messages[i], pattern);
});

test("a frame's garbage does not follow the particles, and is next to none", async () => {
  const page = await session.open();
  const bytes = await page.evaluate(async () => {
    const world = await (await import("motefx")).createWorld();
    const fx = await world.load("fire");
    const fires = Array.from({ length: 10 }, () => world.play(fx));
    const camera = { x: 0.5, y: 0.5, width: 800, height: 600 };
    const used = () => (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
    const frames = (count: number) => {
      for (let i = 0; i < count; i++) {
        fires[0].moveTo(camera);
        world.update(1 / 60);
        world.batches(camera);
      }
    };
    frames(3000);
    (globalThis as unknown as { gc(): void }).gc();
    const before = used();
    frames(1000);
    return (used() - before) / 1000;
  });
  // Until the JIT has optimised a function, it boxes the fractions that it reads.
  assert.ok(bytes >= 0 && bytes < 200, `${bytes} bytes a frame`);
});
