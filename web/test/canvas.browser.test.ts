import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, reference } from "./pixels/compare.ts";
import { assertNoLeak, kit, scene, together } from "./pixels/hosts.ts";

const busy = together("blend overlay on opaque", "ribbons of light", "named grid");

test("the host's state and path are as they were, and its styles do not reach the particles", async () => {
  for (const shown of [busy, scene("3D meshes")]) {
    const { before, after, plain, styled } = await kit.evaluate(async (k, scene) => {
      const stage = await k.stage(scene);
      const { world, camera, sprites } = stage;
      const [plain, styled] = [k.context2d(stage), k.context2d(stage)];
      const styles = {
        globalAlpha: 0.25,
        globalCompositeOperation: "xor",
        imageSmoothingEnabled: false,
        imageSmoothingQuality: "high",
        fillStyle: "#123456",
        strokeStyle: "#654321",
        lineWidth: 7,
        shadowColor: "#00ff00",
        shadowOffsetX: 5,
        filter: "blur(3px)",
      };
      Object.assign(styled, styles);
      styled.setLineDash([2, 3]);
      styled.rect(10, 10, 20, 20);
      const state = () => [
        ...Object.keys(styles).map((name) => styled[name as keyof typeof styles]),
        styled.getLineDash(),
        String(styled.getTransform()),
        styled.isPointInPath(15, 15),
        styled.isPointInPath(80, 60),
      ];
      const before = state();
      for (const context of [plain, styled]) {
        const renderer = new k.CanvasRenderer(context, { sprites });
        renderer.draw(world.batches(camera));
        renderer.drawLines(world.debugLines(camera));
      }
      return { before, after: state(), plain: k.readCanvas(plain), styled: k.readCanvas(styled) };
    }, shown);
    assert.deepEqual(after, before);
    assert.deepEqual(styled, plain);
  }
});

test("it draws through the host's transform, with the detail of a dense screen", async () => {
  const small = scene("sprites of all sizes");
  const large = { ...small, name: "canvas at twice the density", camera: { width: 320, height: 240, zoom: 2 } };
  const drawn = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const context = k.context2d(stage, 2);
    new k.CanvasRenderer(context).draw(stage.world.batches(stage.camera));
    return k.readCanvas(context);
  }, small);
  assertNear(large, drawn, reference([large])[0], { mean: 3, outliers: 0.005 });
});

test("a particle costs no string, save or new tint, and a tiny one nothing", async () => {
  const emitter = { bursts: [{ time: 0, count: 500 }], color: ["#f00", "#0000ff80"], rotation: [0, 360], blend: "add" };
  const effect = { version: 1, emitters: [60, 0.4].map((size) => ({ ...emitter, size })) };
  const { calls, painted } = await kit.evaluate(
    async (k, scene) => {
      const stage = await k.stage(scene);
      const context = k.context2d(stage);
      const renderer = new k.CanvasRenderer(context);
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { putImageData } = prototype;
      const painted = [0];
      prototype.putImageData = function (...args: unknown[]) {
        painted[0]++;
        Reflect.apply(putImageData, this, args);
      };
      renderer.draw(stage.world.batches(stage.camera));
      painted.unshift(0);
      const calls = k.spy(context);
      renderer.draw(stage.world.batches(stage.camera));
      prototype.putImageData = putImageData;
      return { calls, painted };
    },
    scene("named grid", { effect }),
  );
  assert.equal(calls.drawImage, 500);
  assert.equal(painted[0], 0);
  assert.ok(painted[1] > 0 && painted[1] < 200, `${painted[1]} tints for 500 particles`);
  const frequent = Object.keys(calls).filter((name) => calls[name] > 2);
  assert.deepEqual(frequent.sort(), ["drawImage", "globalAlpha", "setTransform"]);
});

test("many small sprites are one drawImage", async () => {
  const emitter = { rate: 600, shape: { type: "rect", size: [100, 80] }, rotation: [0, 360], color: ["#f00", "#00f"] };
  const effect = { version: 1, emitters: [{ ...emitter, blend: "add" }] };
  const drawn = await kit.evaluate(
    async (k, scene) => {
      const stage = await k.stage(scene);
      const context = k.context2d(stage);
      const calls = k.spy(context);
      new k.CanvasRenderer(context).draw(stage.world.batches(stage.camera));
      return calls.drawImage;
    },
    scene("named grid", { effect }),
  );
  assert.equal(drawn, 1);
});

test("more tints than the cache holds are all drawn", async () => {
  const emitter = { bursts: [{ time: 0, count: 2500 }], shape: { type: "rect", size: [200, 160] }, size: 64 };
  const effect = {
    version: 1,
    emitters: [{ ...emitter, sprite: "circle", color: "#888", colorVariance: "#77777700" }],
  };
  const full = scene("named grid", { name: "canvas with a full cache", effect });
  const { drawn, pixels } = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const context = k.context2d(stage);
    const pages = new Set<OffscreenCanvas>();
    const { drawImage } = context;
    context.drawImage = (page: OffscreenCanvas, ...args: number[]) => {
      pages.add(page);
      Reflect.apply(drawImage, context, [page, ...args]);
    };
    new k.CanvasRenderer(context).draw(stage.world.batches(stage.camera));
    return { drawn: k.readCanvas(context), pixels: [...pages].map((page) => page.width * page.height) };
  }, full);
  assert.ok(pixels.includes(0), "no page was dropped");
  assert.ok(4 * pixels.reduce((a, b) => a + b) <= 32 << 20);
  assertNear(full, drawn, reference([full])[0], { mean: 4, outliers: 0.005 });
});

test("a missing sprite is reported once, and the rest is drawn", async () => {
  const { message, saves, drawn } = await kit.evaluate(
    async (k, scene) => {
      const stage = await k.stage(scene);
      const context = k.context2d(stage);
      const calls = k.spy(context);
      const renderer = new k.CanvasRenderer(context);
      const message = k.reported(() => [1, 2].map(() => renderer.draw(stage.world.batches(stage.camera)))).join("|");
      return { message, saves: calls.save - calls.restore, drawn: calls.drawImage };
    },
    together("named grid", "brightness as light"),
  );
  assert.equal(message, `mote: an effect uses the sprite "tiles", which is not in the renderer's sprites`);
  assert.deepEqual([saves, drawn], [0, 40]);
});

test("it draws on an OffscreenCanvas in a worker", async () => {
  const alpha = await kit.evaluate(() => {
    const program = `
      import { createWorld } from "${location.origin}/web/dist/index.js";
      import { CanvasRenderer } from "${location.origin}/web/dist/canvas.js";
      const world = await createWorld();
      world.play(await world.load({ version: 1, emitters: [{ rate: 60, sprite: "square" }] }), { x: 8, y: 8 });
      world.update(0.1);
      const context = new OffscreenCanvas(16, 16).getContext("2d");
      new CanvasRenderer(context).draw(world.batches());
      postMessage(context.getImageData(8, 8, 1, 1).data[3]);`;
    const worker = new Worker(URL.createObjectURL(new Blob([program], { type: "text/javascript" })), {
      type: "module",
    });
    return new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: (event: MessageEvent) => resolve(event.data), onerror: reject }),
    );
  });
  assert.equal(alpha, 255);
});

test("1,000 renderers leave nothing behind", async () => {
  const stage = await kit.evaluateHandle((k, scene) => k.stage(scene), scene("named regions"));
  await assertNoLeak(1000, (rounds) =>
    kit.evaluate(
      (k, [stage, rounds]) => {
        const context = k.context2d(stage);
        for (let i = 0; i < rounds; i++) {
          const renderer = new k.CanvasRenderer(context, { sprites: stage.sprites });
          renderer.draw(stage.world.batches(stage.camera));
          renderer.dispose();
          context.reset();
        }
      },
      [stage, rounds] as const,
    ),
  );
});

test("named sprites are tinted where the browser answers a read of a canvas with noise", async () => {
  // The second scene shrinks its picture to a third, which drawImage smooths more than the reference does.
  for (const [name, blur] of Object.entries({ "named grid": 0, "dense sprites from a picture": 2 })) {
    const shown = scene(name);
    const drawn = await kit.evaluate(async (k, scene) => {
      const stage = await k.stage(scene);
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { getImageData } = prototype;
      prototype.getImageData = (_x, _y, width, height) =>
        new ImageData(
          new Uint8ClampedArray(4 * width * height).map((_, i) => (i * 89) % 256),
          width,
        );
      try {
        return await k.canvas(stage);
      } finally {
        prototype.getImageData = getImageData;
      }
    }, shown);
    assertNear(shown, drawn, reference([shown])[0], { mean: 3, outliers: 0.01, blur });
  }
});
