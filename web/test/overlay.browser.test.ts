import assert from "node:assert/strict";
import { test } from "node:test";
import type { Effect } from "motefx";
import { assertNoLeak, kit, kitOf, session } from "./pixels/hosts.ts";

const dot = { version: 1, emitters: [{ bursts: [{ time: 0, count: 1 }], lifetime: "forever", sprite: "square" }] };

test("an overlay plays at a button, lets clicks through, is sharp, and sleeps when idle", async () => {
  const page = await session.open(undefined, { viewport: { width: 300, height: 200 }, deviceScaleFactor: 2 });
  const fx = await (await kitOf(page)).evaluateHandle(async (k, dot) => {
    document.body.innerHTML = '<button style="position:absolute;left:100px;top:40px;width:60px;height:20px"></button>';
    const fx = await k.overlay();
    document.querySelector("button")?.addEventListener("click", (event) => fx.play(dot, event));
    return fx;
  }, dot);
  const shows = (x: number, y: number) =>
    page.waitForFunction(
      ([{ canvas }, x, y]) => canvas.width === 600 && canvas.getContext("2d")?.getImageData(x, y, 1, 1).data[3] === 255,
      [fx, 2 * x, 2 * y] as const,
    );
  await page.mouse.click(105, 45);
  await shows(105, 45);
  await page.mouse.click(155, 55);
  await shows(155, 55);
  await page.keyboard.press("Enter");
  await shows(130, 50);

  await fx.evaluate(({ world }) => world.clear());
  await page.waitForFunction(({ canvas }) => canvas.width === 0, fx);
  const steps = await fx.evaluate(async ({ world }) => {
    world.resetStats();
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    return world.stats().steps;
  });
  assert.equal(steps, 0);

  await fx.evaluate((fx, dot) => fx.play(dot), dot);
  await shows(150, 100);
  await fx.evaluate((fx) => fx.dispose());
  assert.equal(await page.locator("canvas").count(), 0);
  await page.close();
});

test("an overlay names an unknown effect, and may be disposed of while it loads", async () => {
  const { message, alive } = await kit.evaluate(async (k) => {
    const fx = await k.overlay();
    const message = await fx.play("confeti").then(String, String);
    const pending = fx.play("confetti");
    fx.dispose();
    const alive = (await pending).alive();
    await new Promise(requestAnimationFrame);
    return { message, alive };
  });
  assert.match(message, /no preset named "confeti"/);
  assert.equal(alive, false);
});

test("an overlay plays at an event that a framework has wrapped, and refuses what has no place", async () => {
  const { position, message } = await kit.evaluate(async (k, dot) => {
    const fx = await k.overlay();
    const position = (await fx.play(dot, { clientX: 30, clientY: 40 })).position();
    const message = await fx.play(dot, document.querySelector("#missing") as Element).then(String, String);
    fx.dispose();
    return { position, message };
  }, dot);
  assert.deepEqual(position, { x: 30, y: 40, z: 0 });
  assert.match(message, /the place must be an element.*got null/);
});

test("overlays leave nothing behind", async () => {
  await assertNoLeak(20, (rounds) =>
    kit.evaluate(async (k, rounds) => {
      for (let i = 0; i < rounds; i++) {
        const fx = await k.overlay();
        await fx.play("confetti");
        await new Promise(requestAnimationFrame);
        fx.dispose();
      }
    }, rounds),
  );
});

test("an overlay's memory is flat, with equal effects and with ever new ones", async () => {
  const { sizes, room } = await kit.evaluate(async (k, dot) => {
    const fx = await k.overlay();
    const first = (await fx.play(dot)).effect() as Effect;
    const room = [fx.world.effectStats(first).capacity];
    const sizes: number[] = [];
    for (let i = 1; i <= 120; i++) {
      for (const size of [1, i]) await fx.play({ ...dot, emitters: [{ ...dot.emitters[0], size }] });
      fx.world.update(0.05);
      if (i % 40 === 0) sizes.push(fx.world.batches()[0].floats.byteLength);
      fx.world.clear();
    }
    room.push(fx.world.effectStats(first).capacity);
    fx.dispose();
    return { sizes, room };
  }, dot);
  assert.ok(sizes[2] <= 1.3 * sizes[0], String(sizes));
  assert.ok(room[0] > 0 && room[1] === 0, `the room of the first effect went from ${room.join(" to ")}`);
});

test("an overlay and a PixiJS container name a misplaced or misspelt option", async () => {
  const messages = await kit.evaluate(async (k, dot) => {
    const fx = await k.overlay();
    const attempts = [
      () => fx.play(dot, { x: 1, y: 2, scale: 3 } as never),
      async () => new k.MoteContainer(fx.world, { layers: "sky" } as never),
      async () => new k.MoteContainer(fx.world, { label: "sky", alpha: 0.5, zIndex: 2 }).label,
    ];
    const messages = await Promise.all(attempts.map((attempt) => attempt().then(String, String)));
    fx.dispose();
    return messages;
  }, dot);
  for (const [i, pattern] of [/"scale" belongs in the options/, /did you mean "layer"/, /^sky$/].entries()) {
    assert.match(messages[i], pattern);
  }
});
