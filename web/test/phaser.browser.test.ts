// The game object in a Phaser game. Where it can, a test expects what Phaser draws for an image in the same place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { haze, litSmoke } from "../../examples/web/shaders/shaders.ts";
import { type Kit, kit } from "./phaser/host.ts";
import { assertNear } from "./pixels/compare.ts";

const [webgl, canvas] = [{}, { type: 1 }]; // 1 is Phaser.CANVAS

function assertAlike(name: string, frames: string[], background: number[]): void {
  const [drawn, expected] = frames.map((frame) => Buffer.from(frame, "base64"));
  const scene = { name, camera: { width: 160, height: 120 }, background };
  assertNear(scene, drawn, expected, { mean: 3, outliers: 0.01, blur: 1 });
}

type Placing = keyof Kit["placings"];

// biome-ignore format: a list
const placings: Placing[] = [
  "depth", "its own transform", "a stretch and a mirror", "a camera's scroll, zoom and rotation", "a scroll factor",
  "several cameras", "alpha", "a camera's alpha", "nested containers",
];
const webglOnly: Placing[] = ["tint", "its own filter", "a camera's filter", "a render texture", "a blend before it"];

for (const [renderer, config, names] of [
  ["WebGL 1", webgl, [...placings, ...webglOnly]],
  ["Canvas", canvas, placings],
] as const) {
  for (const name of names) {
    test(`${renderer}: it follows ${name} as images do`, async () => {
      const frames = await kit.evaluate((k, [config, name]) => k.beside(config, name), [config, name] as const);
      assertAlike(`${renderer} ${name}`, frames, [0, 0, 0, 255]);
    });
  }

  test(`${renderer}: alpha fades it on a transparent canvas`, async () => {
    const frames = await kit.evaluate((k, config) => k.beside({ ...config, transparent: true }, "alpha"), config);
    assertAlike(`${renderer} transparent`, frames, [0, 0, 0, 0]);
  });

  test(`${renderer}: a missing sprite is reported once, and the game and the other batches go on`, async () => {
    const result = await kit.evaluate(async (k, config) => {
      const scene = await k.sharedScene(config);
      const world = await k.worldOf(
        { sprite: { name: "late" }, offset: [40, 60] },
        { color: "#0f0", offset: [120, 60] },
      );
      scene.add.existing(new k.MoteGameObject(scene, world));
      await k.canvasPart();
      const errors = k.reported(() => [k.render(scene), k.render(scene)]);
      const colors = () => [40, 120].map((x) => k.colorAt(k.render(scene), x, 60));
      const missing = colors();
      scene.textures.addCanvas("late", k.swatch("#f00"));
      const added = colors();
      world.dispose();
      return { errors, missing, added, disposed: colors() };
    }, config);
    assert.deepEqual(result, {
      errors: ['mote: an effect uses the sprite "late", which is not in the renderer\'s sprites'],
      missing: ["000000", "00ff00"],
      added: ["ff0000", "00ff00"],
      disposed: ["000000", "000000"],
    });
  });
}

test("a game with default settings has WebGL 1", async () => {
  const name = await kit.evaluate(async (k) => (await k.sharedScene()).game.context.constructor.name);
  assert.equal(name, "WebGLRenderingContext");
});

test("it draws on a WebGL 2 context that the game supplies", async () => {
  const color = await kit.evaluate(async (k) => {
    const canvas = k.canvasOf(160, 120);
    const scene = await k.createGame({ type: k.Phaser.WEBGL, canvas, context: canvas.getContext("webgl2") as never });
    const sprites = { own: scene.textures.addCanvas("blue", k.swatch("#00f")) as never };
    const world = await k.worldOf({ sprite: { name: "own" }, offset: [80, 60] });
    scene.add.existing(new k.MoteGameObject(scene, world, { sprites }));
    return k.colorAt(k.render(scene), 80, 60);
  });
  assert.equal(color, "0000ff");
});

test("Phaser's camera culls, and moves layers by their ratios", async () => {
  const result = await kit.evaluate(async (k) => {
    const scene = await k.sharedScene();
    const world = await k.createWorld({ layers: [{ name: "main" }, { name: "hud", overlay: true }] });
    const square = (color: string) => world.load(k.effectOf({ color }));
    world.play(await square("#f00"), { x: 1000, y: 1000, layer: "main" });
    world.play(await square("#f00"), { x: -1000, layer: "main" });
    world.play(await square("#0f0"), { x: 15, y: 15, layer: "hud" });
    world.update(0.02);
    scene.add.existing(new k.MoteGameObject(scene, world));
    scene.cameras.main.setViewport(40, 20, 120, 100).setZoom(2).setAngle(20).centerOn(1000, 1000);
    const gl = scene.game.context as WebGL2RenderingContext;
    const { drawArraysInstanced } = gl;
    let sprites = 0;
    gl.drawArraysInstanced = (...args) => {
      sprites += args[3];
      drawArraysInstanced(...args);
    };
    const pixels = k.render(scene);
    gl.drawArraysInstanced = drawArraysInstanced;
    return { sprites, colors: [k.colorAt(pixels, 100, 70), k.colorAt(pixels, 55, 35)] };
  });
  assert.deepEqual(result, { sprites: 2, colors: ["ff0000", "00ff00"] });
});

test("a scene frees its GPU objects and listeners when it shuts down, and draws again after a lost context", async () => {
  const { counts, colors } = await kit.evaluate(async (k) => {
    const scene = await k.createGame();
    const gl = scene.game.context as WebGL2RenderingContext;
    const world = await k.worldOf({ color: "#0f0", offset: [80, 60] }, { blend: "overlay" });
    const calls = k.spy(gl);
    const count = () => [
      k.liveObjects(calls),
      scene.renderer.listenerCount("losewebgl"),
      scene.events.listenerCount("destroy"),
    ];
    const draw = () => {
      scene.add.existing(new k.MoteGameObject(scene, world));
      return k.colorAt(k.render(scene), 80, 60);
    };
    const counts = [count()];
    const colors = [];
    for (let i = 0; i < 2; i++) {
      colors.push(draw());
      counts.push(count());
      scene.scene.restart();
      colors.push(k.colorAt(k.render(scene), 80, 60));
      counts.push(count());
    }
    draw();
    await k.loseContext(gl, () => scene.game.step(0, 20));
    while (gl.getError()); // Phaser deletes objects of the lost context
    colors.push(k.colorAt(k.render(scene), 80, 60));
    scene.game.destroy(true);
    scene.game.step(0, 20);
    return { counts, colors };
  });
  assert.deepEqual(colors, ["00ff00", "000000", "00ff00", "000000", "00ff00"]);
  const [before, during] = counts;
  assert.ok(during[0] > before[0]);
  assert.deepEqual(counts, [before, during, before, during, before]);
});

test("the examples' shaders, and one that indexes by a variable and reads texels, compile for WebGL 1", async () => {
  const source = `uniform vec3 tones[3];
    uniform sampler2D picture;
    void halve(in float whole, out float part) { part = whole / 2.; }
    vec4 shade(Surface s) {
      float two;
      halve(float(textureSize(picture, 0).x), two);
      return vec4(tones[int(round(two))], 1) * texelFetch(picture, ivec2(3, 3), 0);
    }`;
  const color = await kit.evaluate(
    async (k, [source, others]) => {
      const scene = await k.sharedScene();
      const picture = scene.textures.addCanvas("picture", k.swatch("#ff0", 4));
      const shaders = { ...others, own: { source, uniforms: { picture, tones: [0, 0, 1, 1, 0, 0, 0, 1, 1] } } };
      const emitters = Object.keys(shaders).map((shader) => ({ material: { shader }, offset: [80, 60] }));
      scene.add.existing(new k.MoteGameObject(scene, await k.worldOf(...emitters), { shaders }));
      return k.colorAt(k.render(scene), 80, 60);
    },
    [source, { haze, litSmoke }] as const,
  );
  assert.equal(color, "00ff00");
});

test("its arguments are checked", async () => {
  const messages = await kit.evaluate(async (k) => {
    const [scene, world] = [await k.sharedScene(), await k.createWorld()];
    const mistakes = [[undefined, world], [scene], [scene, world, { layers: "front" }]];
    return mistakes.map((args) => k.thrown(() => Reflect.construct(k.MoteGameObject, args)));
  });
  assert.deepEqual(messages, [
    "mote: MoteGameObject: scene must be a scene of a Phaser game, got undefined",
    "mote: MoteGameObject: world must be one that createWorld gave, got undefined",
    'mote: MoteGameObject: options has no field "layers"; did you mean "layer"?',
  ]);
});
