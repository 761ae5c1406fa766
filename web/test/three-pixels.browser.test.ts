// The tolerance here is the one that docs/three.md states.
import { test } from "node:test";
import { assertNear, reference, type Tolerance, testScenes } from "./pixels/compare.ts";
import { page, scene, together } from "./pixels/hosts.ts";
import { type Scene, scenes } from "./pixels/scenes.ts";
import { kit, upright } from "./three/host.ts";

const close = { mean: 2, outliers: 0.005 };
const emittersOf = (from: Scene) => (from.effect as { emitters: object[] }).emitters;

function onScreen(name: string): Scene {
  const emitters = emittersOf(scene(name)).map((emitter) => ({ ...emitter, space: "screen", offset: [80, 60] }));
  return scene(name, { name: `${name}, in screen space`, dimensions: 3, effect: { version: 1, emitters } });
}

/** The reference has no depth buffer, so it is right only for meshes that lie apart, with nothing in front. */
function lone(mesh: string, color: string): Scene {
  const emitter = { bursts: [{ time: 0, count: 1 }], size: 0.9, rotation: 50, mesh, color };
  return scene("3D meshes", { name: `a ${mesh}`, effect: { version: 1, dimensions: 3, emitters: [emitter] } });
}

function tolerance({ name, background }: Scene): Tolerance {
  if (/under a pixel|confetti/.test(name)) return { ...close, blur: 2 };
  if (/regions|pixel art/.test(name)) return { ...close, outliers: 0.01 };
  // Blend factors leave the alpha of an opaque scene alone, where the reference would open holes in it.
  return { ...close, colorOnly: name.startsWith("factors") && background[3] === 255 };
}

const withoutMeshes = scenes.filter(({ name, lines }) => !lines && !/meshes|impact/.test(name)).map(upright);
const others = ["ribbons of light", "sprites of all sizes", "blend overlay on opaque"].map(onScreen);
others.push(lone("cube", "#ffaa66"), lone("shard", "#66aaff90"));
testScenes(page, "/web/test/three/kit.ts#three", [...withoutMeshes, ...others], tolerance);

const busy = upright(together("blend overlay on opaque", "ribbons of light", "named grid"));
const dense = { ...busy, camera: { ...busy.camera, width: 320, height: 240 } };
const [expected, expectedDense] = reference([busy, dense]);

test("it draws at a pixel ratio, and on a smoothed canvas", async () => {
  const [doubled, smoothed] = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const rig = k.rigOf(stage);
    rig.renderer.setPixelRatio(2);
    return [rig.draw(), k.rigOf(stage, k.createRenderer({ antialias: true })).draw()];
  }, busy);
  assertNear(dense, doubled, expectedDense, close);
  assertNear(busy, smoothed, expected, { mean: 3, outliers: 0.04 });
});

test("the world moves, turns and scales with the object's parents", async () => {
  const drawn = await kit.evaluate(async (k, scene) => {
    const rig = k.rigOf(await k.stage(scene));
    const parent = new k.THREE.Group().add(rig.mote, rig.camera);
    parent.position.set(5, -3, 2);
    parent.rotation.set(1, 2, 3);
    parent.scale.setScalar(2);
    rig.scene.add(parent);
    return rig.draw();
  }, busy);
  assertNear(busy, drawn, expected, close);
});

test("drawing resumes after the context is lost and restored", async () => {
  const drawn = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const rig = k.rigOf(stage, k.createRenderer());
    rig.render();
    await k.loseContext(rig.renderer.getContext() as WebGL2RenderingContext, () => rig.render());
    k.rigOf(stage, rig.renderer); // three.js forgets the clear colour
    return rig.draw();
  }, busy);
  assertNear(busy, drawn, expected, close);
});
