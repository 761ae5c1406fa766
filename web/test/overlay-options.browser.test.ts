// The options of an overlay's play, and prepare.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { OverlayPlayOptions } from "motefx/canvas";
import { kit, page, session } from "./pixels/hosts.ts";

/** Returns the particles of an effect after its first steps. */
const particlesOf = (source: object | string, options: OverlayPlayOptions, steps: number = 1) =>
  kit.evaluate(
    async (k, [source, options, steps]) => {
      const fx = await k.overlay();
      await fx.play(source as string, undefined, options);
      for (let i = 0; i < steps; i++) fx.world.step();
      const particles = fx.world.particles().map(({ color, velocity }) => ({ color, velocity }));
      fx.dispose();
      return particles;
    },
    [source, options, steps] as const,
  );

const emitter = { bursts: [{ count: 200 }], speed: 100, lifetime: 9 };
const effectOf = (...emitters: object[]) => ({ version: 1, emitters });

test("count is the particles of the bursts, or else of a second", async () => {
  for (const count of [0, 1, 7, 133, 2000]) assert.equal((await particlesOf("confetti", { count })).length, count);
  const rates = effectOf({ rate: 10, lifetime: 9 }, { rate: 30, lifetime: 9, maxParticles: 40 });
  assert.equal((await particlesOf(rates, { count: 240 }, 60)).length, 240);
  const parent = { bursts: [{ count: 1 }], children: [{ on: "birth", emitter: "child", count: 3 }] };
  assert.equal((await particlesOf(effectOf(parent, { name: "child" }), { count: 5 }, 2)).length, 5 + 5 * 3);
});

test("direction, spread and speed set how particles set off", async () => {
  const particles = await particlesOf(effectOf(emitter), { direction: 30, spread: 40, speed: 2.5 });
  const angles = particles.map(({ velocity }) => (Math.atan2(velocity.y, velocity.x) * 180) / Math.PI);
  assert.ok(Math.min(...angles) > 9.9 && Math.min(...angles) < 14, String(Math.min(...angles)));
  assert.ok(Math.max(...angles) < 50.1 && Math.max(...angles) > 46, String(Math.max(...angles)));
  for (const { velocity } of particles) assert.ok(Math.abs(Math.hypot(velocity.x, velocity.y) - 250) < 0.1);
});

test("colors are any that CSS has, and take the place of the effect's hues", async () => {
  await page.evaluate(() => document.body.style.setProperty("--brand", "#123456"));
  const colors = ["rebeccapurple", "hsl(120 100% 50%)", "color(srgb 0 0 1)", "var(--brand)"];
  const yellow = {
    ...emitter,
    color: "yellow",
    colors: ["black"],
    colorOverLife: { keys: [[0, "red"]], ease: "linear" },
  };
  const found = new Set((await particlesOf(effectOf(yellow), { colors })).map(({ color }) => color));
  assert.deepEqual([...found].sort(), ["#0000ffff", "#00ff00ff", "#123456ff", "#663399ff"]);
});

test("a wrong option is named", async () => {
  const cases: [object, RegExp][] = [
    [{ colors: ["red", "blurple"] }, /"blurple" is not a CSS colour/],
    [{ colors: "red" }, /colors must be an array/],
    [{ count: -1 }, /count must be from 0 to/],
    [{ spread: Number.NaN }, /spread must be from 0 to 360/],
    [{ particleCount: 5 }, /did you mean "count"/],
  ];
  for (const [options, message] of cases) await assert.rejects(particlesOf("confetti", options), message);
});

test("every 2D preset takes every option", async () => {
  const failures = await kit.evaluate(async (k) => {
    const fx = await k.overlay();
    const options = { colors: ["teal"], count: 30, direction: 0, spread: 90, speed: 2 };
    const failures: string[] = [];
    for (const name of await k.presetNames()) {
      if (JSON.parse((await k.presetSource(name)) as string).dimensions === 3) continue;
      for (const emoji of [undefined, "🎉"]) {
        await fx.play(name, undefined, { ...options, emoji }).catch((error) => failures.push(`${name}: ${error}`));
      }
      fx.world.clear();
    }
    fx.dispose();
    return failures;
  });
  assert.deepEqual(failures, []);
});

test("a varied effect finds the images beside its file", async () => {
  const { files, url } = session.site;
  files.set("/art/dot.png", await page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } }));
  files.set("/art/dots.mote.json", JSON.stringify(effectOf({ ...emitter, sprite: { image: "dot.png" } })));
  const counts = await kit.evaluate(async (k, file) => {
    const fx = await k.overlay();
    const instances = [];
    for (const source of [file, await fx.world.load(file)])
      instances.push(await fx.play(source, undefined, { count: 3 }));
    fx.world.step();
    const counts = instances.map((instance) => instance.active());
    fx.dispose();
    return counts;
  }, `${url}/art/dots.mote.json`);
  assert.deepEqual(counts, [3, 3]);
});

test("emoji have the colours that the browser gives them, and letters take the particle's", async () => {
  const means = await kit.evaluate(async (k) => {
    const meanOf = (context: CanvasRenderingContext2D) => {
      const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      const sums = [0, 0, 0, 0];
      for (let i = 0; i < data.length; i++) if (data[i | 3] === 255) sums[i & 3] += data[i];
      return sums.slice(0, 3).map((sum) => (255 * sum) / sums[3]);
    };
    const shown = async (fields: object, emoji?: string) => {
      const fx = await k.overlay();
      await fx.play(
        { version: 1, emitters: [{ bursts: [{ count: 9 }], lifetime: 9, size: 64, ...fields }] },
        undefined,
        { emoji },
      );
      while (fx.world.stats().steps < 3) await new Promise(requestAnimationFrame);
      const mean = meanOf(fx.canvas.getContext("2d") as CanvasRenderingContext2D);
      fx.dispose();
      return mean;
    };
    const written = (text: string) => {
      const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      context.font = "64px sans-serif";
      context.fillText(text, 50, 100);
      return meanOf(context);
    };
    const flag = "\u{1f1e7}\u{1f1f7}";
    return [
      [await shown({ sprite: { glyphs: "🍊", fontSize: 64 } }), written("🍊")],
      [await shown({ sprite: { glyphs: flag, fontSize: 64 } }), written(flag)],
      [await shown({ color: "blue", colors: ["lime"] }, "🍊"), written("🍊")],
      [await shown({ sprite: { glyphs: "H" }, color: "#2040ff" }), [0x20, 0x40, 0xff]],
    ];
  });
  for (const [got, want] of means) {
    assert.ok(Math.max(...want) - Math.min(...want) > 60, "the browser needs a colour emoji font");
    assert.ok(
      got.every((level, i) => Math.abs(level - want[i]) < 16),
      `got ${got}, want ${want}`,
    );
  }
});

test("prepare shows nothing, and leaves a first play nothing to load and few sprites to tint", async () => {
  const run = (prepared: boolean) =>
    kit.evaluate(async (k, prepared) => {
      const fx = await k.overlay({ seed: 1 });
      if (prepared) await fx.prepare("confetti", { count: 300 });
      const before = [fx.canvas.width, fx.world.stats().emitted];
      const calls = { load: 0, putImageData: 0 };
      const spied = [
        [fx.world, "load"],
        [OffscreenCanvasRenderingContext2D.prototype, "putImageData"],
      ] as const;
      const restores = spied.map(([owner, name]) => {
        const original = Reflect.get(owner, name);
        Reflect.set(owner, name, function (this: object, ...args: unknown[]) {
          calls[name]++;
          return original.apply(this, args);
        });
        return () => Reflect.set(owner, name, original);
      });
      const instance = await fx.play("confetti", undefined, { count: 300 });
      instance.seek(0.06);
      instance.pause();
      await new Promise(requestAnimationFrame);
      for (const restore of restores) restore();
      fx.dispose();
      return { before, ...calls };
    }, prepared);
  const [cold, prepared] = [await run(false), await run(true)];
  assert.deepEqual([cold.load, prepared.load, prepared.before], [1, 0, [0, 0]]);
  assert.ok(prepared.putImageData < cold.putImageData / 2, `${prepared.putImageData} against ${cold.putImageData}`);
});
