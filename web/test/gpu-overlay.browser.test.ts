// The overlay of motefx/gpu. What it shares with the core's overlay is tested with that one.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { bundle, gpuPage } from "../tools/bundle.ts";
import { assertNear, kitOf, provide, square } from "./gpu/host.ts";
import { session } from "./pixels/hosts.ts";

await provide({
  square,
  brief: { ...square, lifetime: 0.5 },
  runner: { ...square, direction: 0, speed: 60 },
  shy: { ...square, pointer: { radius: 40, repel: 3000 } },
  clicked: { ...square, bursts: [], pointer: { burst: 1 } },
  huge: { ...square, rate: 1e6, lifetime: 4 },
});

async function open(t: TestContext, options: BrowserContextOptions = {}) {
  const page = await session.open(undefined, { viewport: { width: 200, height: 150 }, ...options });
  t.after(() => page.close());
  return { page, kit: await kitOf(page) };
}

test("it plays on an element in a container, at the screen's density, and follows it as the page scrolls", async (t) => {
  const { kit } = await open(t, { deviceScaleFactor: 2 });
  const [before, after] = await kit.evaluate(async (k) => {
    document.body.innerHTML = `<div style="margin:20px;width:150px;height:100px"><div style="height:100px;overflow:auto">
      <p style="margin:50px 0 300px 30px;width:20px;height:20px"></p></div></div>`;
    const [container, scroller, element] = document.querySelectorAll<HTMLElement>("div, p");
    const { page, after, settle } = await k.steppedOverlay({ container });
    await page.play(await k.load("square"), element);
    const before = after(4);
    scroller.scrollTop = 25;
    await settle();
    return [before, after(1)];
  });
  assertNear(before, { x: 80, y: 120, width: 40, height: 40, red: 255 }, 2);
  assertNear(after, { x: 80, y: 70, width: 40, height: 40 }, 2);
});

test("a one-shot reports its end, frees its memory, and leaves no frames", async (t) => {
  const { kit } = await open(t);
  const seen = await kit.evaluate(async (k) => {
    const { page, gl, after } = await k.steppedOverlay();
    const [effect, objects] = [await k.load("brief"), k.trackObjects(gl)];
    const idleAtFirst = after(5).frames;
    const first = await page.play(effect);
    const { frames } = after(100);
    await first.finished;
    const shared = objects.size;
    const many = await Promise.all([30, 100, 170].map((x) => page.play(effect, { x, y: 75 })));
    const [during, held] = [after(5), objects.size];
    after(100);
    await Promise.all(many.map(({ finished }) => finished));
    const rest = { idle: after(5).frames, width: page.canvas.width, kept: objects.size - shared };
    page.dispose();
    return {
      idleAtFirst,
      frames,
      during,
      grew: held > shared,
      ...rest,
      freed: gl.isContextLost(),
      alive: first.alive(),
    };
  });
  const { frames, during, ...rest } = seen;
  assert.ok(frames >= 30 && frames <= 35, `half a second took ${frames} frames`);
  assertNear(during, { x: 100, y: 75, width: 160, height: 20 }, 2);
  assert.deepEqual(rest, { idleAtFirst: 0, grew: true, idle: 0, width: 0, kept: 0, freed: true, alive: false });
});

test("prepare shows nothing, and leaves no shader for the first play to compile", async (t) => {
  const { kit } = await open(t);
  const seen = await kit.evaluate(async (k) => {
    const { page, gl, after } = await k.steppedOverlay();
    const confetti = await k.load("/web/dist/gpu/confetti.js");
    await page.prepare(confetti);
    const [{ area, frames }, objects] = [after(5), k.trackObjects(gl)];
    await page.play(confetti);
    const drawn = !!after(5).area;
    return { area, frames, drawn, programs: [...objects].filter((object) => object instanceof WebGLProgram).length };
  });
  assert.deepEqual(seen, { area: 0, frames: 1, drawn: true, programs: 0 });
});

test("a paused instance keeps its picture with no frames, and a kill clears it", async (t) => {
  const { kit } = await open(t);
  const seen = await kit.evaluate(async (k) => {
    const { page, after } = await k.steppedOverlay();
    const instance = await page.play(await k.load("runner"));
    after(10);
    instance.pause();
    const paused = after(20);
    instance.resume();
    const resumed = after(21);
    instance.kill();
    return { paused, resumed, killed: after(20) };
  });
  assert.deepEqual([seen.paused.frames, seen.resumed.frames, seen.killed.frames, seen.killed.area], [1, 21, 1, 0]);
  assertNear(seen.resumed, { x: (seen.paused.x ?? 0) + 20 });
});

test("the pointer repels, and the shortest press bursts", async (t) => {
  const { page, kit } = await open(t);
  const stepped = await kit.evaluateHandle((k) => k.steppedOverlay());
  const play = (name: string) =>
    kit.evaluateHandle(async (k, [stepped, name]) => stepped.page.play(await k.load(name)), [stepped, name] as const);
  const after = (frames: number) => stepped.evaluate((stepped, frames) => stepped.after(frames), frames);
  const shy = await play("shy");
  await page.mouse.move(90, 75);
  assertNear(await after(30), { x: 130, y: 75 }, 2);
  await shy.evaluate((instance) => instance.kill());
  await play("clicked");
  await after(3);
  await page.mouse.click(40, 30);
  assertNear(await after(5), { x: 40, y: 30, width: 20 }, 2);
});

test("reduced motion halves speeds, and makes a background stand still with no frames", async (t) => {
  const { page, kit } = await open(t, { reducedMotion: "reduce" });
  const stepped = await kit.evaluateHandle((k) => k.steppedOverlay());
  const [runner, background] = await kit.evaluate(async (k, { page, after }) => {
    const instance = await page.play(await k.load("runner"));
    const runner = after(62);
    instance.kill();
    await page.play(await k.load("/web/dist/gpu/constellation.js"));
    return [runner, after(120)];
  }, stepped);
  assertNear(runner, { x: 130 });
  assert.ok(background.frames < 10 && background.area, JSON.stringify(background));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await stepped.evaluate(({ settle, after }) => settle().then(() => after(10).frames)), 10);
});

test("a lost context resumes where the effect would have been, and one-shots end meanwhile", async (t) => {
  const { kit } = await open(t);
  const seen = await kit.evaluate(async (k) => {
    const { page, gl, after } = await k.steppedOverlay();
    await page.play(await k.load("runner"), { x: 20, y: 75 });
    const brief = await page.play(await k.load("brief"));
    after(12);
    await k.whileLost(gl, () => after(40));
    return {
      alive: brief.alive(),
      picture: after(10),
      error: gl.getError() === gl.CONTEXT_LOST_WEBGL ? 0 : gl.getError(),
    };
  });
  assertNear(seen.picture, { x: 80, y: 75, width: 20 }, 2);
  assert.deepEqual([seen.alive, seen.error], [false, 0]);
});

test("with no WebGL 2 the page goes on, and the caller can tell", async (t) => {
  const { kit } = await open(t);
  const seen = await kit.evaluate(async (k) => {
    const { getContext } = HTMLCanvasElement.prototype;
    Reflect.set(HTMLCanvasElement.prototype, "getContext", function (this: HTMLCanvasElement, kind: string) {
      return kind === "webgl2" ? null : Reflect.apply(getContext, this, [kind]);
    });
    const { page, after } = await k.steppedOverlay();
    const instance = await page.play(await k.load("square"), document.body, { tint: "red" });
    await instance.finished;
    instance.moveTo({ x: 1, y: 2 });
    after(2);
    const seen = { supported: page.supported, alive: instance.alive(), frames: after(5).frames };
    page.dispose();
    return seen;
  });
  assert.deepEqual(seen, { supported: false, alive: false, frames: 0 });
});

test("an effect too large for the device's textures is an error, and others play on", async (t) => {
  const { kit } = await open(t);
  const { message, picture } = await kit.evaluate(async (k) => {
    const { page, gl, after } = await k.steppedOverlay();
    const getParameter = gl.getParameter.bind(gl);
    gl.getParameter = (name) => (name === gl.MAX_TEXTURE_SIZE ? 4 : getParameter(name));
    await page.play(await k.load("square"));
    const failure = page.play(await k.load("huge"), { x: 20, y: 20 }).then(({ finished }) => finished);
    const message = failure.catch((error) => error.message);
    const picture = after(5);
    return { message: await message, picture };
  });
  assert.match(message, /too large for this device's textures/);
  assertNear(picture, { x: 100, y: 75, width: 20 }, 2);
});

test("mistakes are named", async (t) => {
  const { kit } = await open(t);
  const messages = await kit.evaluate(async (k) => {
    const { page } = await k.steppedOverlay();
    const effect = await k.load("square");
    const calls = [
      ["confetti"],
      [effect, undefined, { colour: "red" }],
      [effect, { x: 1, y: 2, tint: "red" }],
      [effect, undefined, { tint: "reddish" }],
      [effect, undefined, { scale: "big" }],
      [effect, { x: Number.NaN, y: 0 }],
      [effect, undefined, { parameters: { heat: 1 } }],
      [await k.load("/web/dist/gpu/motes-3d.js")],
    ];
    return Promise.all(calls.map((args) => Reflect.apply(page.play, page, args).catch(String)));
  });
  const causes = [/mote compile/, /"colour"/, /"tint"/, /"reddish"/, /scale must/, /x must/, /"heat"/, /is 3D/];
  for (const [i, cause] of causes.entries()) assert.match(messages[i], cause);
});

for (const preset of ["confetti", "constellation"]) {
  test(`${preset} plays under default-src 'self', from one script`, async (t) => {
    const { page } = await open(t);
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
    session.site.files.set("/strict.html", `<!doctype html>${policy}<script type="module" src="strict.js"></script>`);
    session.site.files.set("/strict.js", await bundle(gpuPage(preset)));
    const paths: string[] = [];
    page.on("request", (request) => paths.push(new URL(request.url()).pathname));
    await page.addInitScript(() => {
      const { drawArrays } = WebGL2RenderingContext.prototype;
      const pixels = new Uint8Array(4 * 200 * 150);
      WebGL2RenderingContext.prototype.drawArrays = function (...args) {
        drawArrays.apply(this, args);
        if (this.getParameter(this.FRAMEBUFFER_BINDING)) return;
        this.readPixels(0, 0, 200, 150, this.RGBA, this.UNSIGNED_BYTE, pixels);
        if (pixels.some(Boolean)) document.title = "drawn";
      };
    });
    await page.goto(`${session.site.url}/strict.html`);
    while ((await page.title()) !== "drawn" && !session.errors.length) await page.waitForTimeout(50);
    assert.deepEqual(paths, ["/strict.html", "/strict.js"]);
  });
}
