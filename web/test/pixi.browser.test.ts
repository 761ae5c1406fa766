import assert from "node:assert/strict";
import { test } from "node:test";
import type { Container as Node } from "pixi.js";
import { assertNear } from "./pixels/compare.ts";
import { assertNoLeak, kit, scene, session, together } from "./pixels/hosts.ts";

const still = scene("named whole");
const busy = together("blend overlay on opaque", "ribbons of light", "named grid");
const host = await kit.evaluateHandle(async (k) => {
  const renderer = await k.createPixi(160, 120);
  return { renderer, calls: k.spy(renderer.gl) };
});

const placings = [
  "transformed",
  "faded and tinted",
  "in a render group",
  "between sprites",
  "under a stencil mask",
  "under an alpha mask",
  "filtered",
  "cached as a texture",
  "through a render texture",
  "hidden and shown",
  "at twice the resolution",
] as const;

for (const placing of placings) {
  test(`a container draws as a Sprite does: ${placing}`, async () => {
    const emitter = { bursts: [{ time: 0, count: 1 }], sprite: { name: "tiles" }, size: 96 };
    const [drawn, expected] = await kit.evaluate(
      async (k, [{ renderer: shared }, scene, placing]) => {
        const { BlurFilter, Container, Graphics, RenderTexture, Sprite, Texture } = k.PIXI;
        const renderer = placing === "at twice the resolution" ? await k.createPixi(80, 60, { resolution: 2 }) : shared;
        const { world, sprites } = await k.stage(scene);
        const tiles = Texture.from(sprites.tiles);
        const sprite = new Sprite({ texture: tiles, anchor: 0.5, scale: 2 });
        return [new k.MoteContainer(world, { sprites: { tiles } }), new Container({ children: [sprite] })].map(
          (node) => {
            const parent: Node = new Container({ x: 70, y: 50, children: [node] });
            let root: Node = new Container({ children: [parent] });
            if (placing === "transformed" || placing === "in a render group") {
              parent.isRenderGroup = placing === "in a render group";
              Object.assign(parent, { rotation: 0.4, skew: { x: 0.2, y: 0 } });
              Object.assign(node, { scale: { x: -1.2, y: 0.8 }, pivot: { x: 10, y: 5 } });
            }
            if (placing === "faded and tinted" || placing === "in a render group") {
              Object.assign(parent, { alpha: 0.8, tint: 0xff80c0 });
              Object.assign(node, { alpha: 0.7, tint: 0x90ffff });
            }
            if (placing === "between sprites") {
              parent.addChildAt(new Sprite({ texture: tiles, x: -50, blendMode: "add" }), 0);
              parent.addChild(
                new Sprite({ texture: tiles, blendMode: "add" }),
                new Graphics().rect(-9, -30, 9, 60).fill("red"),
              );
            }
            if (placing === "under a stencil mask") node.mask = parent.addChild(new Graphics().circle(0, 0, 30).fill());
            if (placing === "under an alpha mask")
              node.mask = parent.addChild(new Sprite({ texture: tiles, x: -30, y: -20 }));
            if (placing === "filtered") node.filters = [new BlurFilter({ strength: 2, quality: 1 })];
            if (placing === "cached as a texture") parent.cacheAsTexture(true);
            if (placing === "through a render texture") {
              const target = RenderTexture.create({ width: 130, height: 90 });
              renderer.render({ container: root, target });
              root = new Container({ children: [new Sprite(target)] });
            }
            if (placing === "hidden and shown") {
              node.visible = false;
              k.renderPixi(renderer, root, scene.background);
              node.visible = true;
            }
            k.renderPixi(renderer, root, scene.background);
            return k.renderPixi(renderer, root, scene.background);
          },
        );
      },
      [host, { ...still, effect: { version: 1, emitters: [emitter] } }, placing] as const,
    );
    assertNear({ ...still, name: `pixi ${placing}` }, drawn, expected, { mean: 1, outliers: 0.005 });
  });
}

test("a container shows a world, a layer or one instance, and its bounds hold them", async () => {
  const shown = await kit.evaluate(async (k, { renderer }) => {
    const world = await k.createWorld({ layers: [{ name: "front" }] });
    const dot = await world.load({ version: 1, emitters: [{ bursts: [{ time: 0, count: 1 }], sprite: "square" }] });
    world.play(dot, { x: 20, y: 10 });
    world.play(dot, { x: 60, y: 10, layer: "front" });
    const instance = world.play(dot, { x: 100, y: 10, apart: true });
    world.update(0.1);
    return [{}, { layer: "front" }, { instance }].map((options) => {
      const container = new k.MoteContainer(world, options);
      const pixels = k.renderPixi(renderer, new k.PIXI.Container({ children: [container] }), [0, 0, 0, 0]);
      return {
        drawn: [20, 60, 100].filter((x) => pixels[4 * (10 * 160 + x) + 3] === 255),
        bounded: [20, 60, 100].filter((x) => container.getBounds().containsPoint(x + 3, 13)),
      };
    });
  }, host);
  assert.deepEqual(
    shown,
    [[20, 60], [60], [100]].map((places) => ({ drawn: places, bounded: places })),
  );
});

test("a container's bounds hold a tall mesh that grows from its base", async () => {
  const top = await kit.evaluate(async (k) => {
    const world = await k.createWorld();
    const sprite = { builtin: "square", anchor: [0.5, 1] } as const;
    const column = { bursts: [{ time: 0, count: 1 }], size: 10, height: 90, mesh: "cylinder", sprite } as const;
    world.play(await world.load({ version: 1, emitters: [column] }), { x: 80, y: 100 });
    world.update(0.1);
    return new k.MoteContainer(world).getBounds().minY;
  });
  // Its rim is at 10, and the bounds leave room for it to turn.
  assert.ok(top > -10 && top <= 10, `the top is at ${top}`);
});

test("a filter follows the particles as they move", async () => {
  const alpha = await kit.evaluate(async (k, { renderer }) => {
    const world = await k.createWorld();
    const emitter = { bursts: [{ time: 0, count: 1 }], sprite: "square", space: "local" };
    const instance = world.play(await world.load({ version: 1, emitters: [emitter] }));
    const container = new k.MoteContainer(world, { filters: [new k.PIXI.AlphaFilter()] });
    const root = new k.PIXI.Container({ children: [container] });
    return [20, 80, 140].map((x) => {
      instance.teleport({ x, y: 10 });
      world.update(0.1);
      root.getLocalBounds();
      return k.renderPixi(renderer, root, [0, 0, 0, 0])[4 * (10 * 160 + x) + 3];
    });
  }, host);
  assert.deepEqual(alpha, [255, 255, 255]);
});

test("a named sprite is drawn from the game's texture, found in PixiJS's cache, with no second upload", async () => {
  const { uploads, drawn, expected } = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const { textures, textureSource } = await k.packedTiles(stage.sprites.tiles);
    let uploads = 0;
    const { texImage2D, texSubImage2D } = WebGL2RenderingContext.prototype;
    k.PIXI.Cache.set("tiles", textures.tiles);
    const own = await k.createPixi(160, 120);
    for (const upload of [texImage2D, texSubImage2D]) {
      const counted = (...args: unknown[]) => {
        if (args.some((arg) => arg === textureSource.resource)) uploads++;
        Reflect.apply(upload, own.gl, args);
      };
      Object.assign(own.gl, { [upload.name]: counted });
    }
    const children = [
      new k.PIXI.Sprite({ texture: textures.tiles, x: 500 }),
      new k.MoteContainer(stage.world, { camera: stage.camera }),
    ];
    const drawn = k.renderPixi(own, new k.PIXI.Container({ children }), scene.background);
    k.PIXI.Cache.remove("tiles");
    own.destroy();
    return { uploads, drawn, expected: await k.webgl(stage) };
  }, still);
  assert.equal(uploads, 1);
  assertNear(still, drawn, expected, { mean: 1, outliers: 0.005 });
});

test("a missing sprite is reported once, and the frame goes on", async () => {
  await kit.evaluate(
    async (k, [{ renderer }, scene]) => {
      const root = new k.PIXI.Container({ children: [new k.MoteContainer((await k.stage(scene)).world)] });
      for (let i = 0; i < 3; i++) k.renderPixi(renderer, root, scene.background);
      await new Promise((done) => setTimeout(done));
    },
    [host, still] as const,
  );
  assert.deepEqual(session.errors.splice(0), [
    `mote: an effect uses the sprite "tiles", which is not in the renderer's sprites`,
  ]);
});

test("drawing resumes after the context is lost and restored", async () => {
  const [before, after] = await kit.evaluate(async (k, scene) => {
    const renderer = await k.createPixi(160, 120);
    const { world, camera, sprites } = await k.stage(scene);
    const { textures } = await k.packedTiles(sprites.tiles);
    const root = new k.PIXI.Container({ children: [new k.MoteContainer(world, { camera, sprites: textures })] });
    const draw = () => k.renderPixi(renderer, root, scene.background);
    const before = draw();
    await k.loseContext(renderer.gl as WebGL2RenderingContext, draw);
    return [before, draw()];
  }, busy);
  assertNear(busy, after, before, { mean: 0, outliers: 0 });
});

test("1,000 containers leave no memory, listener or GPU object behind", async () => {
  const stage = await kit.evaluateHandle((k, scene) => k.stage(scene), scene("sprites under a pixel"));
  const live: number[] = [];
  await assertNoLeak(1000, async (rounds) => {
    const count = await kit.evaluate(
      (k, [{ renderer, calls }, { world }, rounds]) => {
        const root = new k.PIXI.Container();
        for (let i = 0; i < rounds; i++) {
          const container = root.addChild(new k.MoteContainer(world, { camera: { width: 8, height: 8 } }));
          renderer.render({ container: root, clear: false });
          container.destroy();
        }
        root.destroy();
        return k.liveObjects(calls);
      },
      [host, stage, rounds] as const,
    );
    live.push(count);
  });
  assert.equal(live[1], live[0]);
});
