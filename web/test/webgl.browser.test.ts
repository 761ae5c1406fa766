import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, reference } from "./pixels/compare.ts";
import { assertNoLeak, kit, scene, together } from "./pixels/hosts.ts";

const busy = together("blend overlay on opaque", "ribbons of light", "named grid");
const dense = { ...busy, camera: { width: 320, height: 240, zoom: 2 } };
const [expected, expectedDense] = reference([busy, dense]);
const close = { mean: 1, outliers: 0.005 };

test("the host's state is as it was, and does not spoil the picture", async () => {
  const { before, after, drawn, error } = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const gl = k.contextGL(stage);
    k.clearGL(gl, stage);
    gl.enable(gl.CULL_FACE);
    gl.cullFace(gl.FRONT_AND_BACK);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.NEVER);
    gl.blendEquationSeparate(gl.FUNC_SUBTRACT, gl.MAX);
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ZERO, gl.SRC_ALPHA, gl.DST_ALPHA);
    gl.bindVertexArray(gl.createVertexArray());
    for (const to of [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER])
      gl.bindBuffer(to, gl.createBuffer());
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 8);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 3);
    const units = [0, 1, 2, 3];
    for (const unit of units) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.bindSampler(unit, gl.createSampler());
    }
    // Every constant is tried as a parameter, so that nothing is left off a list.
    const names = Object.keys(WebGL2RenderingContext) as (keyof WebGL2RenderingContext)[];
    const ids = new Map<unknown, number>();
    const show = (value: unknown) =>
      `${value} ${/object WebGL/.test(`${value}`) && ids.set(value, ids.get(value) ?? ids.size).get(value)}`;
    const state = () => {
      const all = names.map((name) => `${name} ${show(gl.getParameter(gl[name] as GLenum))}`);
      for (const unit of units) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        all.push(show(gl.getParameter(gl.TEXTURE_BINDING_2D)), show(gl.getParameter(gl.SAMPLER_BINDING)));
      }
      all.push(show(gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED)));
      gl.getError();
      return all;
    };
    const before = state();
    new k.WebGLRenderer(gl, { sprites: stage.sprites }).draw(stage.world.batches(stage.camera));
    return { error: gl.getError(), before, after: state(), drawn: k.readGL(gl, 160, 120) };
  }, busy);
  assert.ok(before.includes("UNPACK_ALIGNMENT 8 false"));
  assert.deepEqual(after, before);
  assert.equal(error, 0);
  assertNear(busy, drawn, expected, close);
});

test("it draws into a viewport of a framebuffer, on a smoothed or opaque canvas, and at a pixel ratio", async () => {
  const [framebuffer, smoothed, opaque, doubled] = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const draw = (gl: WebGL2RenderingContext, pixelRatio = 1) => {
      k.clearGL(gl, stage);
      new k.WebGLRenderer(gl, { sprites: stage.sprites, pixelRatio }).draw(stage.world.batches(stage.camera));
      return gl;
    };
    const gl = k.contextGL(stage);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 256, 256);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.viewport(30, 50, 160, 120);
    return [
      k.readGL(draw(gl), 160, 120, 30, 50),
      k.readGL(draw(k.contextGL(stage, { antialias: true })), 160, 120),
      k.readGL(draw(k.contextGL(stage, { alpha: false })), 160, 120),
      k.readGL(draw(k.contextGL({ ...stage, camera: { width: 320, height: 240 } }), 2), 320, 240),
    ];
  }, busy);
  assertNear(busy, framebuffer, expected, close);
  assertNear(busy, smoothed, expected, { mean: 3, outliers: 0.04 });
  assertNear(busy, opaque, expected, close);
  assertNear(dense, doubled, expectedDense, close);
});

test("100,000 quads are all drawn, in one call", async () => {
  const { lit, calls } = await kit.evaluate(async (k) => {
    const world = await k.createWorld({ capacity: 100_000 });
    const emitter = { bursts: [{ time: 0, count: 100_000 }], size: 1, sprite: "square" };
    world.play(await world.load({ version: 1, emitters: [emitter] }));
    world.update(0.1);
    const batches = world.batches();
    const { x, y } = batches[0];
    for (let i = 0; i < x.length; i++) [x[i], y[i]] = [(i % 400) + 0.5, Math.floor(i / 400) + 0.5];
    const gl = k.canvasOf(400, 260).getContext("webgl2", { antialias: false }) as WebGL2RenderingContext;
    const calls = k.spy(gl);
    new k.WebGLRenderer(gl).draw(batches);
    return { calls, lit: k.readGL(gl, 400, 260).filter((level, i) => i % 4 === 3 && level > 0).length };
  });
  assert.equal(lit, 100_000);
  assert.deepEqual([calls.drawArraysInstanced, calls.drawArrays], [1, undefined]);
});

test("with depthTest, the host's depths hide 3D particles, and sprites leave them alone", async () => {
  const [tested, untested, twice] = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const gl = k.contextGL(stage);
    const draw = (depthTest: boolean, depth: number) => {
      gl.clearDepth(depth);
      k.clearGL(gl, stage);
      new k.WebGLRenderer(gl, { depthTest }).draw(stage.world.batches(stage.camera));
      return k.readGL(gl, 160, 120);
    };
    return [draw(true, 0), draw(false, 0), draw(true, 1)];
  }, scene("3D billboards"));
  assert.equal(new Set(new Uint32Array(tested.slice().buffer)).size, 1);
  assert.notDeepEqual(untested, tested);
  assert.deepEqual(twice, untested);
});

test("drawing resumes after the context is lost and restored", async () => {
  const drawn = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const gl = k.contextGL(stage);
    const renderer = new k.WebGLRenderer(gl, { sprites: stage.sprites });
    const draw = () => {
      k.clearGL(gl, stage);
      renderer.draw(stage.world.batches(stage.camera));
    };
    draw();
    await k.loseContext(gl, draw);
    draw();
    return k.readGL(gl, 160, 120);
  }, busy);
  assertNear(busy, drawn, expected, close);
});

test("a missing sprite is reported once, and a wrong context is refused", async () => {
  const messages = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const renderer = new k.WebGLRenderer(k.contextGL(stage));
    return [
      ...k.reported(() => [1, 2].map(() => renderer.draw(stage.world.batches(stage.camera)))),
      k.thrown(() => new k.WebGLRenderer(k.canvasOf(1, 1).getContext("webgl") as never)),
    ];
  }, busy);
  assert.match(messages[0], /the sprite "tiles", which is not in the renderer's sprites/);
  assert.match(messages[1], /needs a context from getContext\("webgl2"\)/);
});

test("an unloaded effect's textures are freed", async () => {
  const [first, loaded, last] = await kit.evaluate(async (k, scene) => {
    const gl = k.canvasOf(8, 8).getContext("webgl2") as WebGL2RenderingContext;
    const calls = k.spy(gl);
    const renderer = new k.WebGLRenderer(gl);
    const world = await k.createWorld();
    const count = () => {
      world.update(0.1);
      renderer.draw(world.batches());
      return k.liveObjects(calls);
    };
    world.play(await world.load("smoke"));
    world.update(0.2);
    const first = count();
    const effect = await world.load(scene.effect);
    world.play(effect);
    const loaded = count();
    world.unload(effect);
    return [first, loaded, count()];
  }, scene("flipbook from an image"));
  assert.ok(loaded > first);
  assert.equal(last, first);
});

test("1,000 renderers leave no memory, listener or GPU object behind", async () => {
  const host = await kit.evaluateHandle(async (k, scene) => {
    const stage = await k.stage(scene);
    const gl = k.contextGL(stage);
    return { stage, gl, calls: k.spy(gl) };
  }, busy);
  await assertNoLeak(1000, async (rounds) => {
    const live = await kit.evaluate(
      (k, [{ stage, gl, calls }, rounds]) => {
        for (let i = 0; i < rounds; i++) {
          const renderer = new k.WebGLRenderer(gl, { sprites: stage.sprites });
          // Shaders are slow to compile in software, so most renderers draw nothing.
          renderer.draw(i % 100 ? [] : stage.world.batches(stage.camera));
          renderer.dispose();
        }
        return k.liveObjects(calls);
      },
      [host, rounds] as const,
    );
    assert.equal(live, 0);
  });
});

test("overlay reads a multisampled framebuffer of any format, but not on a GPU that would lose its depths", async () => {
  const emitter = { bursts: [{ time: 0, count: 1 }], size: 400, sprite: "square", color: "#c0c0c0", blend: "overlay" };
  const results = await kit.evaluate(
    async (k, scene) => {
      const stage = await k.stage(scene);
      const gl = k.contextGL(stage);
      gl.getExtension("EXT_color_buffer_float");
      const renderer = new k.WebGLRenderer(gl);
      const calls = k.spy(gl);
      const bind = (format: GLenum, samples: number) => {
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, gl.createFramebuffer());
        const buffer = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, 160, 120);
        gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, buffer);
        return gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
      };
      const draw = (format: GLenum) => {
        const target = bind(format, 4);
        k.clearGL(gl, stage);
        calls.blitFramebuffer = 0;
        renderer.draw(stage.world.batches(stage.camera));
        const copies = calls.blitFramebuffer;
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target);
        const resolved = bind(format, 0);
        gl.blitFramebuffer(0, 0, 160, 120, 0, 0, 160, 120, gl.COLOR_BUFFER_BIT, gl.NEAREST);
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, resolved);
        if (format !== gl.RGBA16F) return { copies, pixel: [...k.readGL(gl, 1, 1, 80, 60)] };
        const floats = new Float32Array(4);
        gl.readPixels(80, 60, 1, 1, gl.RGBA, gl.FLOAT, floats);
        return { copies, pixel: [...floats].map((value) => 255 * value) };
      };
      const results = [gl.RGBA8, gl.RGB8, gl.RGBA16F].map(draw);
      // A Quest's GPU has this extension.
      Object.assign(gl, { getExtension: (name: string) => name === "WEBGL_multisampled_render_to_texture" || null });
      return [...results, draw(gl.RGBA8)];
    },
    scene("blend overlay on opaque", { effect: { version: 1, emitters: [emitter] } }),
  );
  const dark = [100, 40].map((level) => (2 * 0xc0 * level) / 255);
  const exact = [255 - (2 * (255 - 0xc0) * (255 - 190)) / 255, ...dark, 255];
  assert.deepEqual(
    results.map(({ copies }) => copies),
    [1, 1, 1, 0],
  );
  for (const { copies, pixel } of results) {
    const expected = copies ? exact : [255, ...dark, 255];
    assert.ok(
      pixel.every((level, i) => Math.abs(level - expected[i]) <= 1.5),
      `got ${pixel}, want ${expected}`,
    );
  }
});

test("no shader has a flat varying, which is slow in ANGLE on Metal", async () => {
  const sources = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const gl = k.contextGL(stage);
    const sources: string[] = [];
    gl.shaderSource = (shader, source) => {
      sources.push(source);
      WebGL2RenderingContext.prototype.shaderSource.call(gl, shader, source);
    };
    new k.WebGLRenderer(gl, { sprites: stage.sprites }).draw(stage.world.batches(stage.camera));
    return sources;
  }, busy);
  assert.equal(sources.length, 4);
  for (const source of sources) assert.doesNotMatch(source, /\bflat\s/);
});
