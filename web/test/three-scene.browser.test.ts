// How particles meet a three.js scene. Expected values come from formulas, or from three.js's own materials.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, kit, toLinear } from "./three/host.ts";

test("a billboard is its size in metres, and shrinks with distance unless the camera is orthographic", async () => {
  const boxes = await kit.evaluate(async (k) => {
    const rig = await k.rig({ sprites: { white: k.whiteTexture() } });
    await rig.add({ sprite: { name: "white" }, height: 0.5 }, { z: -1 });
    const from = (z: number) => {
      rig.camera.position.z = z;
      return k.extent(rig.draw());
    };
    const boxes = [from(0), from(2)];
    rig.camera = new k.THREE.OrthographicCamera(-1, 3, 1.5, -1.5, 0, 50);
    boxes.push(from(0), from(20));
    rig.camera.position.set(0, 5, -1);
    rig.camera.rotation.x = -Math.PI / 2;
    return [...boxes, k.extent(rig.draw())];
  });
  const parallel = { x: 40, y: 60, width: 40, height: 20 };
  const middle = { x: 80, y: 60 };
  const perspective = [60, 20].map((width) => ({ ...middle, width, height: width / 2 }));
  assert.deepEqual(boxes, [...perspective, parallel, parallel, parallel]);
});

test("a lopsided view keeps what lies outside the centred one", async () => {
  const box = await kit.evaluate(async (k) => {
    const rig = await k.rig({ sprites: { white: k.whiteTexture() } });
    await rig.add(
      { sprite: { name: "white" }, size: 0.2, facing: "plane" },
      { x: 2, z: -1, orientation: { x: 1, y: 0, z: 0, w: 1 } },
    );
    rig.camera.setViewOffset(160, 120, 100, 0, 160, 120);
    return k.extent(rig.draw());
  });
  assert.deepEqual(box, { x: 80 + 120 - 100, y: 60, width: 12, height: 12 });
});

test("a layer follows the camera by its projection, and a selection picks it", async () => {
  const [far, near] = await kit.evaluate(async (k) => {
    const world = await k.createWorld({ dimensions: 3, layers: [{ name: "far", projection: 0.25 }] });
    const rig = new k.Rig(world);
    for (const layer of ["far", "default"]) await rig.add({ size: 0.2 }, { z: -2, layer });
    rig.camera.position.x = 0.8;
    return ["far", "default"].map((layer) => {
      rig.mote.selection = { layer };
      return k.extent(rig.draw()).x;
    });
  });
  assertClose([far, near], [80 - 0.25 * 24, 80 - 24], 0.5);
});

test("colours are sRGB on a canvas, and linear on a target, where brightness passes 1", async () => {
  const [canvas, plain, added, painted] = await kit.evaluate(async (k) => {
    const rig = await k.rig();
    await rig.add({ color: "#c08040" }, { z: -1 });
    const pixels = [rig.pixel(), rig.light()];
    for (const blend of ["add", "normal"]) {
      rig.world.clear();
      for (let i = 0; i < 2; i++) await rig.add({ color: "#c08040", brightness: 8, blend }, { z: -1 });
      pixels.push(rig.light());
    }
    return pixels;
  });
  const light = (times: number) => [...[0xc0, 0x80, 0x40].map((level) => times * toLinear(level)), 1];
  assert.deepEqual(canvas, [0xc0, 0x80, 0x40, 255]);
  assertClose(plain, light(1), 0.002);
  assertClose(added, light(16), 0.02);
  assertClose(painted, light(8), 0.02);
});

test("tone mapping, fog, translucence and sRGB textures look as on three.js's own material", async () => {
  const pairs = await kit.evaluate(async (k) => {
    const { THREE } = k;
    const map = new THREE.DataTexture(new Uint8Array([200, 120, 250, 128]), 1, 1);
    Object.assign(map, { colorSpace: THREE.SRGBColorSpace, needsUpdate: true });
    const rig = await k.rig({ sprites: { map } });
    await rig.add({ sprite: { name: "map" } }, { z: -2 });
    rig.scene.background = new THREE.Color("#306030");
    const own = rig.wall(-2, "white");
    own.material = new THREE.MeshBasicMaterial({ map, transparent: true });
    const both = (draw: () => number[]) =>
      [true, false].map((mote) => {
        [rig.mote.visible, own.visible] = [mote, !mote];
        return draw();
      });
    const pairs = [both(() => rig.pixel())];
    rig.scene.fog = new THREE.Fog("#ff2000", 1, 4);
    pairs.push(
      both(() => rig.pixel()),
      both(() => rig.light().map((value) => 255 * value)),
    );
    rig.scene.fog = new THREE.FogExp2("#ff2000", 0.4);
    rig.renderer.toneMapping = THREE.ACESFilmicToneMapping;
    return [...pairs, both(() => rig.pixel())];
  });
  for (const [i, [mote, own]] of pairs.entries()) assertClose(mote, own, 1.5, `case ${i}`);
  assert.equal(new Set(pairs.map(String)).size, 4);
});

test("fog dims added light, and lends it no colour", async () => {
  const pixel = await kit.evaluate(async (k) => {
    const rig = await k.rig();
    await rig.add({ color: "#00ff00", blend: "add" }, { z: -2 });
    rig.scene.fog = new k.THREE.Fog("#ff0000", 1, 3);
    return rig.pixel();
  });
  assertClose(pixel, [0, 127.5, 0], 1);
});

test("the scene's depth hides sprites, meshes hide what is behind them, and sprites hide nothing", async () => {
  const [walled, open, clipped, smoke, glass] = await kit.evaluate(async (k) => {
    const rig = await k.rig();
    await rig.add({ color: "#ff0000", size: 3 }, { z: -3 });
    rig.wall(-2, "#0000ff", 0.3);
    const pixels = [rig.pixel(), rig.pixel(12)];
    rig.renderer.clippingPlanes = [new k.THREE.Plane(new k.THREE.Vector3(-1, 0, 0), 0.3)];
    pixels.push(rig.pixel(12));
    rig.renderer.clippingPlanes = [];
    rig.world.clear();
    await rig.add({ color: "#00ff0080" }, { z: -0.5 });
    await rig.add({ mesh: "cube", color: "#000000", size: 0.4 }, { z: -1.2 });
    await rig.add({ color: "#ff0000", size: 0.3 }, { z: -1.8 });
    pixels.push(rig.pixel());
    const pane = rig.wall(-0.7, "#ffffff");
    Object.assign(pane.material, { transparent: true });
    pane.renderOrder = 1;
    return [...pixels, rig.pixel()];
  });
  assert.deepEqual(
    [walled, open, clipped],
    [
      [0, 0, 255, 255],
      [255, 0, 0, 255],
      [0, 0, 0, 0],
    ],
  );
  assertClose(smoke, [0, 128, 0, 255], 1);
  assert.deepEqual(glass, [255, 255, 255, 255]);
});

test("a decal is whole on the scene's own wall, from any angle", async () => {
  const counts = await kit.evaluate(async (k) => {
    const rig = await k.rig();
    const children = [{ on: "collision" as const, emitter: "splat", alignToSurface: true }];
    const emitters = [
      { bursts: [{ count: 1 }], direction: [0, 0, -1], speed: 100, collidesWith: ["wall"], children },
      { name: "splat", size: 4, sprite: "square", color: "#ff0000", facing: "plane" },
    ];
    rig.world.setCollider("wall", { type: "plane", point: { z: -9 }, normal: { z: 1 }, response: "die" });
    rig.world.play(await rig.world.load(JSON.stringify({ version: 1, dimensions: 3, emitters })));
    rig.world.update(0.2);
    const wall = rig.wall(-9, "#0000ff");
    const red = (visible: boolean) => {
      wall.visible = visible;
      return rig.draw().filter((level, i) => i % 4 === 0 && level === 255).length;
    };
    return [0, 7, 13].map((x) => {
      rig.camera.position.set(x, x / 3, 0);
      rig.camera.lookAt(0, 0, -9);
      return [red(true), red(false)];
    });
  });
  for (const [onWall, alone] of counts) assert.ok(onWall === alone && alone > 50, `${onWall} of ${alone} pixels show`);
});

for (const depths of ["usual", "logarithmicDepthBuffer", "reversedDepthBuffer"]) {
  test(`a sprite fades by its distance from the scene behind it, with ${depths} depths`, async () => {
    const { soft, hard, flat } = await kit.evaluate(async (k, depths) => {
      const { THREE } = k;
      const rig = await k.rig({ softness: 1 }, depths === "usual" ? undefined : k.createRenderer({ [depths]: true }));
      await rig.add({}, { z: -2 });
      rig.wall(-2.25, "black");
      const depth = () => ({ depthTexture: new THREE.DepthTexture(160, 120) });
      const hard = rig.pixel()[0];
      const soft = [rig.light(depth())[0], rig.light({ ...depth(), samples: 4 })[0]];
      const before = new THREE.WebGLRenderTarget(80, 60, { depthTexture: new THREE.DepthTexture(80, 60) });
      rig.renderer.setRenderTarget(before);
      rig.render();
      rig.renderer.setRenderTarget(null);
      rig.mote.depthTexture = before.depthTexture;
      soft.push(rig.pixel()[0] / 255);
      rig.mote.depthTexture = null;
      rig.camera = new THREE.OrthographicCamera(-2, 2, 1.5, -1.5, 0.1, 20);
      soft.push(rig.light(depth())[0]);
      rig.world.clear();
      await rig.add({ facing: "plane" }, { z: -2.24, orientation: { x: 1, y: 0, z: 0, w: 1 } });
      return { soft, hard, flat: rig.light(depth())[0] };
    }, depths);
    assertClose(soft, [0.25, 0.25, 0.25, 0.25], 0.01);
    assert.equal(hard, 255);
    assertClose([flat], [1], 0.01);
  });
}

test("overlay reads a target of floats with several samples", async () => {
  const pixel = await kit.evaluate(async (k) => {
    const rig = await k.rig();
    await rig.add({ color: "#c0c0c0", blend: "overlay" }, { z: -1 });
    rig.scene.background = new k.THREE.Color(0.2, 0.8, 0);
    return rig.light({ samples: 4 });
  });
  const s = toLinear(0xc0);
  assertClose(pixel, [2 * s * 0.2, 1 - 2 * (1 - s) * (1 - 0.8), 0, 1], 0.005);
});

test("a mesh in the host's geometry and material is lit, placed and shadowed as the host's own mesh", async () => {
  const { instanced, own, calls, disposed } = await kit.evaluate(async (k) => {
    const { THREE } = k;
    const model = new THREE.Mesh(new THREE.ConeGeometry(0.5, 1, 5), new THREE.MeshLambertMaterial());
    const rig = await k.rig({ meshes: { shard: model } }, k.createRenderer());
    await rig.add({ mesh: "shard", size: 1.5, color: "#ff8040", rotation: 70 }, { x: 0.3, z: -2 });
    await rig.add({ mesh: "shard" }, { z: -9 }); // behind the wall
    const sun = new THREE.DirectionalLight("white", 3);
    sun.position.set(1, 1, 2);
    const wall = rig.wall(-3, "white");
    wall.material = new THREE.MeshLambertMaterial();
    rig.scene.add(sun);
    rig.renderer.shadowMap.enabled = sun.castShadow = rig.mote.castShadow = wall.receiveShadow = true;
    const instanced = rig.draw();
    rig.mote.castShadow = false;
    rig.render();
    const { calls } = rig.renderer.info.render;

    let disposed = 0;
    model.geometry.addEventListener("dispose", () => disposed++);
    model.material.addEventListener("dispose", () => disposed++);
    rig.mote.dispose();
    const [{ turnX, turnY, turnZ, turnW }] = rig.world.batches();
    model.quaternion.fromArray([turnX, turnY, turnZ, turnW].map((column) => column?.[0] ?? 0));
    model.position.set(0.3, 0, -2);
    model.scale.setScalar(1.5);
    model.material.color.set("#ff8040");
    model.castShadow = true;
    rig.scene.add(model);
    return { instanced, own: rig.draw(), calls, disposed };
  });
  const count = (wanted: (i: number) => boolean) => own.filter((_, i) => i % 4 === 0 && wanted(i)).length;
  assert.ok(count((i) => own[i] > own[i + 2] + 30) > 300, "the mesh is seen");
  assert.ok(count((i) => own[i] < 20) > 100, "its shadow is seen");
  assert.ok(count((i) => [0, 1, 2].some((k) => Math.abs(own[i + k] - instanced[i + k]) > 2)) < 10);
  assert.deepEqual({ calls, disposed }, { calls: 2, disposed: 0 });
});

test("a host's texture is upright either way up, follows its offset and repeat, and may still be loading", async () => {
  const [loading, flipped, unflipped, part] = await kit.evaluate(async (k) => {
    const picture = k.canvasOf(2, 2);
    const colors = [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255];
    picture.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(colors), 2), 0, 0);
    const rig = await k.rig({ sprites: { map: new k.THREE.Texture() } });
    await rig.add({ sprite: { name: "map", filter: "nearest" } }, { z: -1 });
    const pixels = [rig.pixel()];
    for (const flipY of [true, false]) {
      rig.mote.sprites.map = Object.assign(new k.THREE.CanvasTexture(picture), { flipY });
      pixels.push(rig.pixel(15, -15));
    }
    rig.mote.sprites.map = new k.THREE.CanvasTexture(picture);
    rig.mote.sprites.map.repeat.set(0.5, 0.5); // the bottom left quarter
    return [...pixels, rig.pixel(15, -15)];
  });
  const green = [0, 255, 0, 255];
  assert.deepEqual([loading, flipped, unflipped, part], [[0, 0, 0, 0], green, green, [0, 0, 255, 255]]);
});

test("a multisampled target is not copied on a GPU that would lose its depths, such as a Quest's", async () => {
  const { pixel, copies } = await kit.evaluate(async (k) => {
    const renderer = k.createRenderer();
    const rig = await k.rig({ softness: 1 }, renderer);
    await rig.add({ color: "#c0c0c0", blend: "overlay" }, { z: -1 });
    rig.scene.background = new k.THREE.Color(0.2, 0.4, 0);
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const calls = k.spy(gl);
    // Only mote is told of the extension, since three.js would call it.
    const { has } = renderer.extensions;
    const target = new k.THREE.WebGLRenderTarget(160, 120, {
      samples: 4,
      depthTexture: new k.THREE.DepthTexture(160, 120),
    });
    renderer.setRenderTarget(target);
    let copies = -1;
    rig.scene.onBeforeRender = () => {
      renderer.extensions.has = (name) => name === "WEBGL_multisampled_render_to_texture" || has(name);
    };
    const last = rig.wall(-50, "black", 0);
    Object.assign(last.material, { transparent: true });
    last.renderOrder = 1;
    last.onAfterRender = () => {
      copies = (calls.blitFramebuffer ?? 0) + (calls.copyTexSubImage2D ?? 0);
      renderer.extensions.has = has;
    };
    rig.render();
    renderer.setRenderTarget(null);
    const pixel = new Uint8Array(4);
    renderer.readRenderTargetPixels(target, 80, 60, 1, 1, pixel);
    return { pixel: [...pixel], copies };
  });
  const s = toLinear(0xc0);
  assert.equal(copies, 0);
  assertClose(pixel, [255 * 2 * s * 0.2, 255 * 2 * s * 0.4, 0, 255], 1.5);
});
