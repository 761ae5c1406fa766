// MoteContainer under PixiJS's WebGPU renderer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "./pixels/compare.ts";
import { together } from "./pixels/scenes.ts";
import { kit, kitOf, session } from "./webgpu/host.ts";

const busy = together("blend overlay on opaque", "ribbons of light", "named grid", "blend multiply on opaque");

type Kit = typeof kit;

// PixiJS cannot have both kinds of renderer in one page.
const kitOnWebGL = await kitOf(await session.open());

for (const antialias of [false, true]) {
  test(`antialias ${antialias}: among sprites, groups, masks and filters, it draws as on WebGL`, async () => {
    const draw = (kit: Kit, onWebGPU: boolean) =>
      kit.evaluate(
        async (k, [scene, antialias, onWebGPU]) => {
          const { PIXI } = k;
          const { world, camera, sprites } = await k.stage(scene);
          const build = () => {
            const tiles = PIXI.Texture.from(sprites.tiles, true);
            const mote = (options: object) =>
              new k.MoteContainer(world, { camera, sprites: { tiles }, scale: 0.5, ...options });
            const mask = new PIXI.Graphics().rect(10, 10, 50, 40).fill("white");
            const masked = new PIXI.Container({
              mask,
              children: [mote({}), new PIXI.Sprite({ texture: tiles, x: 40 })],
            });
            const group = new PIXI.Container({ isRenderGroup: true, x: 80, alpha: 0.7, tint: "#80ffff" });
            group.addChild(mote({ tint: "#ffff80" }));
            const filtered = mote({ y: 60, filters: [new PIXI.AlphaFilter({ alpha: 0.8 })] });
            const [before, after] = [70, 110].map((x) => new PIXI.Sprite({ texture: tiles, x, y: 70 }));
            return new PIXI.Container({
              children: [before, mask, masked, group, filtered, mote({ x: 80, y: 60 }), after],
            });
          };
          if (onWebGPU) return k.renderPixiGPU(await k.sharedPixi({ antialias }), build(), scene.background);
          return k.renderPixi(await k.createPixi(160, 120, { antialias }), build(), scene.background);
        },
        [busy, antialias, onWebGPU] as const,
      );
    assertNear({ ...busy, name: `busy ${antialias}` }, await draw(kit, true), await draw(kitOnWebGL, false), {
      mean: 1,
      outliers: 0.01,
    });
  });
}

test("an application that prefers WebGPU keeps ticking past a missing sprite and a broken shader", async () => {
  const { name, pixel } = await kit.evaluate(async (k) => {
    const app = new k.PIXI.Application();
    await app.init({ preference: "webgpu", width: 160, height: 120 });
    const world = await k.createWorld();
    const one = { bursts: [{ time: 0, count: 1 }], lifetime: "forever", size: 40, sprite: "square" } as const;
    const emitters = [
      { ...one, sprite: { name: "coin" } },
      { ...one, color: "#00ff00", material: { shader: "own" } },
    ];
    world.play(await world.load({ version: 1, emitters }));
    world.update(0.05);
    // Only the GPU's own compiler finds this fault.
    const shaders = { own: { source: "vec4 shade(Surface s) { return vec4(1, 2); }" } };
    app.stage.addChild(new k.MoteContainer(world, { x: 80, y: 60, shaders }));
    const { gpu, canvas, name } = app.renderer as Awaited<ReturnType<typeof k.createPixiGPU>>;
    gpu.device.addEventListener("uncapturederror", (event) => event.preventDefault());
    for (let i = 0; i < 3; i++) await new Promise((tick) => app.ticker.addOnce(tick));
    await gpu.device.queue.onSubmittedWorkDone();
    app.render();
    const pixel = [...(await k.readGPU(gpu.device, canvas)).subarray(4 * (160 * 60 + 80)).subarray(0, 4)];
    app.destroy();
    return { name, pixel };
  });
  assert.deepEqual([name, pixel], ["webgpu", [0, 255, 0, 255]]);
  const errors = session.errors.splice(0).filter((error) => error.startsWith("mote"));
  assert.equal(errors.length, 2, errors.join("\n"));
  assert.match(errors[0], /the sprite "coin", which is not in the renderer's sprites/);
  assert.match(errors[1], /the shader "own" did not compile/);
});

test("frames and worlds leave nothing behind on the GPU, and drawing resumes on a new device", async () => {
  const { counts, before, after } = await kit.evaluate(async (k, scene) => {
    const renderer = await k.createPixiGPU();
    const resources = k.countResources(renderer.gpu.device);
    const tiles = k.PIXI.Texture.from((await k.stage(scene)).sprites.tiles);
    const draw = async () => {
      const { world, camera } = await k.stage(scene);
      const container = new k.MoteContainer(world, { camera, sprites: { tiles } });
      await k.renderPixiGPU(renderer, container, scene.background);
      const pixels = await k.renderPixiGPU(renderer, container, scene.background);
      container.destroy();
      world.dispose();
      return pixels;
    };
    const counts = [];
    for (let i = 0; i < 4; i++) {
      await draw();
      counts.push(resources.live);
    }
    const before = await draw();
    const restored = new Promise((contextChange) => renderer.runners.contextChange.add({ contextChange }));
    renderer.gpu.device.destroy();
    await restored;
    const after = await draw();
    renderer.destroy();
    return { counts, before, after };
  }, busy);
  assert.equal(counts[3], counts[1]);
  assert.deepEqual(after, before);
});

test("a game on WebGL downloads nothing for WebGPU, and one that imports motefx/pixi late still draws", async () => {
  const page = await session.open();
  const paths: string[] = [];
  page.on("request", (request) => paths.push(request.url()));
  const play = (preference: "webgl" | "webgpu") =>
    page.evaluate(async (preference) => {
      const { importModule } = window as unknown as { importModule(name: string): Promise<never> };
      const PIXI: typeof import("pixi.js") = await importModule("pixi.js");
      const renderer = await PIXI.autoDetectRenderer({ preference, width: 16, height: 16 });
      const { createWorld }: typeof import("motefx") = await importModule("motefx");
      const { MoteContainer }: typeof import("motefx/pixi") = await importModule("motefx/pixi");
      const world = await createWorld();
      world.play(await world.load({ version: 1, emitters: [{ bursts: [{ time: 0, count: 1 }], size: 40 }] }));
      world.update(0.05);
      const target = new MoteContainer(world);
      const isDrawn = () => renderer.extract.pixels(target).pixels.some((level) => level > 0);
      for (let i = 0; i < 200 && !isDrawn(); i++) await new Promise((done) => setTimeout(done, 50));
      return isDrawn();
    }, preference);
  assert.ok(await play("webgl"));
  assert.deepEqual(
    paths.filter((path) => /webgpu|wgsl/.test(path)),
    [],
  );
  await page.reload();
  assert.ok(await play("webgpu"));
  await page.close();
});
