// Instances of compiled effects, on a context that is shared with its host.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, kitOf, provide, square } from "./gpu/host.ts";
import { page } from "./pixels/hosts.ts";

await provide({
  square,
  arm: { ...square, space: "local", offset: [20, 0], size: 10, color: "#ffffff" },
  runner: { ...square, direction: 0, speed: 60, size: 10, color: "#ffffff" },
  stream: { ...square, bursts: [], rate: 600, lifetime: 0.5, size: 10 },
  spray: { ...square, bursts: [{ time: 0, count: 12 }], spread: 360, speed: [20, 90], size: 4 },
  shy: { ...square, pointer: { radius: 40, repel: 3000 } },
  badge: { ...square, space: "screen" },
  ink: { ...square, blend: "multiply" },
});
await provide({ sized: { ...square, scaleBy: { size: "size" } } }, { parameters: { other: 5, size: 1 } });
await provide(
  { dense: { ...square, bursts: [], rate: 120_000, lifetime: 1 / 12, size: 0.1, scaleBy: { rate: "density" } } },
  { parameters: { density: 1 } },
);
const kit = await kitOf(page);
const rig = await kit.evaluateHandle((k) => ({ ...k.rig(), k }));

test("an instance is moved, turned, scaled, mirrored, tinted and faded, by play's options and later", async () => {
  const seen = await rig.evaluate(async ({ k, world, after }) => {
    const arm = world.play(await k.load("arm"), { x: 100, y: 50, rotation: 90, scale: 1.5, tint: "#00ff00" });
    const played = after(2);
    arm.moveTo({ x: 80, y: 40 });
    arm.setRotation(0);
    arm.setScale(2);
    arm.setMirror(true);
    arm.setTint("blue");
    arm.setOpacity(0.5);
    const changed = after(2);
    arm.kill();
    return { played, changed, killed: after(0) };
  });
  assertNear(seen.played, { x: 100, y: 80, width: 15, red: 0, green: 255 }, 2);
  assertNear(seen.changed, { x: 40, y: 40, width: 20, green: 0, blue: 128 }, 2);
  assert.equal(seen.killed.area, 0);
});

test("births spread along a move but not along a teleport, and a stopped instance ends with its particles", async () => {
  const seen = await rig.evaluate(async ({ k, world, after }) => {
    const stream = world.play(await k.load("stream"), { x: 20, y: 50 });
    after(2);
    stream.moveTo({ x: 100, y: 50 });
    world.update(2 / 60);
    const moved = after(1);
    stream.teleport({ x: 180, y: 50 });
    const jumped = after(3);
    stream.stop();
    const stopped = [after(20).area > 0, stream.alive(), after(15).area > 0, stream.alive()];
    await stream.finished;
    return { moved, jumped, stopped };
  });
  assertNear(seen.moved, { x: 60, width: 90 }, 2);
  assertNear(seen.moved, { area: 900 }, 100);
  assertNear(seen.jumped, { area: 1000 }, 110);
  assert.deepEqual(seen.stopped, [true, true, false, false]);
});

test("time passes alike at any frame rate, and can be scaled and set", async () => {
  const places = await rig.evaluate(async ({ k, world, after }) => {
    const effect = await k.load("runner");
    const run = (prepare: (instance: ReturnType<typeof world.play>) => void, rate: number) => {
      const instance = world.play(effect, { x: 20, y: 50 });
      prepare(instance);
      for (let i = 0; i < rate; i++) world.update(1 / rate);
      const { x } = after(0);
      instance.kill();
      return x;
    };
    const rates = [10, 60, 144].map((rate) => run(() => {}, rate));
    return [...rates, run((instance) => instance.setTimeScale(2), 60), run((instance) => instance.seek(0.5), 60)];
  });
  // What is drawn is one step behind.
  assertNear(places, { 0: 79, 1: 79, 2: 79, 3: 139, 4: 109 });
});

test("the pointer does not act on the time that a seek or a prewarm passes", async () => {
  const places = await rig.evaluate(async ({ k, world, after }) => {
    const instance = world.play(await k.load("shy"), { x: 100, y: 50 });
    world.setPointer({ x: 90, y: 50, down: false });
    instance.seek(1);
    world.update(0);
    const places = [after(0).x, after(30).x];
    world.clearPointer();
    instance.kill();
    return places;
  });
  assertNear(places, { 0: 100, 1: 130 }, 2);
});

test("parameters, seeds and the options that vary an effect reach its particles", async () => {
  const seen = await rig.evaluate(async ({ k, world, after }) => {
    const once = async (name: string, options: object, steps: number) => {
      const instance = world.play(await k.load(name), { x: 100, y: 50, ...options });
      const picture = after(steps);
      instance.kill();
      return picture;
    };
    const seeds = [];
    for (const seed of [7, 7n, 7n + (1n << 48n), 0, 0]) seeds.push(JSON.stringify(await once("spray", { seed }, 30)));
    return {
      sized: await once("sized", { parameters: { size: 2 } }, 2),
      varied: await once("runner", { direction: 180, speed: 2, colors: ["lime"] }, 31),
      fewer: await once("spray", { count: 1 }, 30),
      seeds,
    };
  });
  assertNear(seen.sized, { width: 40 }, 2);
  assertNear(seen.varied, { x: 40, y: 50, red: 0, green: 255 });
  assertNear(seen.fewer, { width: 4, height: 4 });
  assert.deepEqual([seen.seeds[0] === seen.seeds[1], new Set(seen.seeds).size], [true, 4]);
});

test("a 2D camera pans, zooms and turns, and multiply shows on a clear target", async () => {
  const seen = await rig.evaluate(async ({ k, world, after }) => {
    const instance = world.play(await k.load("ink"), { x: 510, y: 300 });
    const camera = { x: 500, y: 300, width: 100, height: 50 };
    const seen = [
      after(2, { ...camera, zoom: 0.5 }),
      after(0, { ...camera, rotation: 90 }),
      after(0, { x: 480, y: 270 }),
    ];
    instance.kill();
    return seen;
  });
  assertNear(seen[0], { x: 110, y: 50, width: 20, red: 255 }, 2);
  assertNear(seen[1], { x: 100, y: 30, width: 40 }, 2);
  assertNear(seen[2], { x: 30, y: 30, width: 20 }, 2);
});

test("an effect on the screen stays there, whatever the camera", async () => {
  const picture = await kit.evaluate(async (k) => {
    const { world, after } = k.rig();
    world.play(await k.load("badge"), { x: 30, y: 20 });
    return after(2, { x: 500, y: 300, width: 100, height: 50, zoom: 3, rotation: 45 });
  });
  assertNear(picture, { x: 60, y: 40, width: 40, height: 40 }, 2);
});

test("whatever the host's state, the picture is the same and the state is left as it was", async () => {
  const seen = await kit.evaluate(async (k) => {
    const effect = await k.load("/web/dist/gpu/confetti.js");
    const draw = (disturb: (gl: WebGL2RenderingContext) => void) => {
      const { gl, world } = k.rig();
      const target = gl.createFramebuffer();
      const storage = gl.createRenderbuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 200, 100);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage);
      disturb(gl);
      const names = Object.keys(Object.getPrototypeOf(gl)).filter((name) =>
        /^(BLEND|UNPACK_[AFPRS]|ACTIVE_TEXTURE$|CURRENT_PROGRAM|VIEWPORT$|CULL_FACE$)|(?<!ATTRIB_ARRAY_BUFFER|BLOCK)_BINDING|_TEST$|WRITEMASK$/.test(
          name,
        ),
      );
      const state = () => {
        const active = gl.getParameter(gl.ACTIVE_TEXTURE);
        const values = [active, ...[0, 1, 2, 3].map((unit) => gl.TEXTURE0 + unit)].flatMap((unit) => {
          gl.activeTexture(unit);
          return names.map((name) => [name, gl.getParameter(Reflect.get(gl, name))]);
        });
        gl.activeTexture(active);
        return values.map(([name, value]) => [name, value?.length ? String(value) : value]);
      };
      const before = state();
      world.play(effect, { x: 100, y: 90, scale: 0.3, seed: 1 });
      world.update(0.2);
      gl.disable(gl.SCISSOR_TEST);
      gl.colorMask(true, true, true, true);
      const changes = (from: unknown[][], to: unknown[][]) => from.filter(([, value], i) => value !== to[i][1]);
      const between = state();
      world.draw();
      const changed = [...changes(before, between), ...changes(between, state())].map(([name]) => name);
      return { changed: [...new Set(changed)].sort(), error: gl.getError(), pixels: k.pixelsOf(gl) };
    };
    const plain = draw(() => {});
    const disturbed = draw((gl) => {
      for (const unit of [0, 1, 2, 3]) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
        gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture());
        gl.bindSampler(unit, gl.createSampler());
      }
      for (const name of [gl.BLEND, gl.CULL_FACE, gl.DEPTH_TEST, gl.SCISSOR_TEST]) gl.enable(name);
      gl.scissor(0, 0, 1, 1);
      gl.cullFace(gl.FRONT_AND_BACK);
      gl.colorMask(false, true, false, true);
      gl.blendEquation(gl.MIN);
      gl.blendFuncSeparate(gl.ZERO, gl.SRC_COLOR, gl.DST_ALPHA, gl.ONE);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 3);
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
      gl.bindVertexArray(gl.createVertexArray());
      gl.enableVertexAttribArray(0);
    });
    return {
      changed: [plain.changed, disturbed.changed],
      errors: [plain.error, disturbed.error],
      drawn: plain.pixels.some(Boolean),
      same: plain.pixels.every((byte, i) => byte === disturbed.pixels[i]),
    };
  });
  // The test itself changes those two before it draws, because a draw obeys them.
  const changed = [[], ["COLOR_WRITEMASK", "SCISSOR_TEST"]];
  assert.deepEqual(seen, { changed, errors: [0, 0], drawn: true, same: true });
});

test("a frame makes the same calls and uploads the same bytes for a million particles as for 10,000", async () => {
  const [few, many] = await kit.evaluate(async (k) => {
    const effect = await k.load("dense");
    return [1, 100].map((density) => {
      const { gl, world } = k.rig({ restoreState: false });
      const sums = { calls: 0, bytes: 0, vertices: 0 };
      for (const name in gl) {
        const method = Reflect.get(gl, name);
        if (typeof method !== "function") continue;
        Reflect.set(gl, name, (...args: unknown[]) => {
          sums.calls++;
          for (const arg of args) if (ArrayBuffer.isView(arg)) sums.bytes += arg.byteLength;
          // A software rasteriser would take long over these, and their results are never read back.
          if (name !== "drawArrays") return method.apply(gl, args);
          sums.vertices += args[2] as number;
        });
      }
      world.play(effect, { parameters: { density } });
      for (let frame = 0; frame < 20; frame++) {
        sums.calls = sums.bytes = sums.vertices = 0;
        world.update(1 / 60);
        world.draw();
      }
      const frame = { ...sums };
      world.dispose();
      return frame;
    });
  });
  assert.deepEqual([many.calls, many.bytes], [few.calls, few.bytes]);
  assert.ok(few.vertices >= 6e4 && many.vertices >= 6e6, `${few.vertices} and ${many.vertices} vertices`);
});

test("it resumes after a lost context, and dispose frees everything", async () => {
  const seen = await kit.evaluate(async (k) => {
    const { gl, world, after } = k.rig();
    const instance = world.play(await k.load("runner"), { x: 20, y: 50 });
    after(11);
    await k.whileLost(gl, () => after(20));
    gl.getError();
    const objects = k.trackObjects(gl);
    const [picture, held] = [after(10), objects.size];
    world.dispose();
    await instance.finished;
    return { picture, held, left: objects.size, error: gl.getError() };
  });
  assertNear(seen.picture, { x: 60, y: 50, width: 10 });
  assert.deepEqual([seen.held > 0, seen.left, seen.error], [true, 0, 0]);
});
