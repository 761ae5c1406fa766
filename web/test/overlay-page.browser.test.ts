// How an overlay fits into a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { colorAt, framesAsked, settle, untilIdle } from "./page/observe.ts";
import { kitOf, session } from "./pixels/hosts.ts";

/** A red square that stays where it is born. */
const square = {
  version: 1,
  emitters: [
    {
      bursts: [{ count: 1 }],
      lifetime: "forever",
      sprite: "square",
      size: 40,
      color: "red",
      calm: { density: 1, opacity: 1 },
    },
  ],
};
const [red, blue, white] = ["255,0,0", "0,0,255", "255,255,255"];

async function open(html: string, options: BrowserContextOptions = {}) {
  const page = await session.open(undefined, { viewport: { width: 300, height: 200 }, ...options });
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), html);
  return { page, kit: await kitOf(page) };
}

const sizeOfCanvas = (page: Page) => page.locator("canvas").evaluate((c: HTMLCanvasElement) => [c.width, c.height]);

test("in a container it lies behind or over the content, and leaves the element as it was", async () => {
  const html = `<div id="card" style="margin:20px;width:200px;height:100px;background:white">
    <div style="width:100px;height:100px;background:blue"></div></div>`;
  const { page, kit } = await open(html);
  const styleOfCard = () => page.locator("#card").evaluate((card) => card.style.cssText);
  const before = await styleOfCard();
  const start = (behind: boolean) =>
    kit.evaluateHandle(
      async (k, [square, behind]) => {
        const fx = await k.overlay({ container: document.getElementById("card") as HTMLElement, behind });
        await fx.play(square);
        return fx;
      },
      [square, behind] as const,
    );
  const behind = await start(true);
  assert.deepEqual([await colorAt(page, 110, 70), await colorAt(page, 130, 70)], [blue, red]);
  const over = await start(false);
  await behind.evaluate((fx) => fx.dispose());
  assert.deepEqual([await colorAt(page, 110, 70), await colorAt(page, 150, 70)], [red, white]);
  await over.evaluate((fx) => fx.dispose());
  assert.equal(await styleOfCard(), before);
  const message = await kit.evaluate((k) => k.overlay({ container: null as never }).then(String, String));
  assert.match(message, /container must be an element, got null/);
  await page.close();
});

test("it follows its container's size and the screen's density, and takes no frames out of sight", async () => {
  const { page, kit } = await open('<div id="card" style="width:50%;height:100px"></div><p style="height:900px">');
  const fx = await kit.evaluateHandle(async (k, square) => {
    const fx = await k.overlay({ container: document.getElementById("card") as HTMLElement });
    await fx.play(square);
    return fx;
  }, square);
  await settle(page);
  assert.deepEqual(await sizeOfCanvas(page), [150, 100]);
  const devtools = await page.context().newCDPSession(page);
  const screen = { width: 400, height: 200, deviceScaleFactor: 2, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", screen);
  await settle(page);
  assert.deepEqual(await sizeOfCanvas(page), [400, 200]);

  await page.evaluate(() => scrollTo(0, 500));
  assert.equal(await framesAsked(page), 0);
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await framesAsked(page)) > 0);

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  assert.equal(await framesAsked(page), 0);
  await setHidden(false);
  assert.ok((await framesAsked(page)) > 0);

  await fx.evaluate(({ world }) => world.clear());
  await settle(page);
  await page.mouse.move(50, 50);
  await page.evaluate(() => scrollTo(0, 10));
  assert.equal(await framesAsked(page), 0);
  await page.close();
});

test("it covers what shows of a container that scrolls", async () => {
  const { page, kit } = await open('<div id="list" style="height:100px;overflow:auto"><div style="height:900px">');
  await kit.evaluate(async (k, square) => {
    const container = document.getElementById("list") as HTMLElement;
    await (await k.overlay({ container })).play(square);
    container.scrollTop = 400;
  }, square);
  assert.equal(await colorAt(page, 150, 50), red);
  // When the content gets shorter, the canvas does not keep the container scrolled past its end.
  await page.locator("#list > div").evaluate((content) => content.style.setProperty("height", "150px"));
  assert.equal(await colorAt(page, 150, 50), red);
  assert.equal(await page.locator("#list").evaluate((list) => list.scrollTop), 50);
  await page.close();
});

test("an effect on an element scrolls with it, and one at a point stays", async () => {
  const html = `<div id="list" style="margin-top:100px;height:100px;overflow:hidden"><div style="height:900px">
    <div id="target" style="width:100px;height:100px"></div></div></div><p style="height:900px">`;
  const { page, kit } = await open(html);
  await kit.evaluate(async (k, square) => {
    const fx = await k.overlay();
    await fx.play(square, document.getElementById("target") as Element);
    await fx.play(square, { x: 250, y: 150 });
  }, square);
  assert.equal(await colorAt(page, 50, 150), red);
  await page.evaluate(() => scrollTo(0, 60));
  assert.deepEqual([await colorAt(page, 50, 150), await colorAt(page, 50, 90)], [white, red]);
  await page.locator("#list").evaluate((list) => list.scrollTo(0, 50));
  assert.deepEqual([await colorAt(page, 50, 90), await colorAt(page, 50, 40)], [white, red]);
  await page.locator("#target").evaluate((target) => target.remove());
  await page.evaluate(() => scrollTo(0, 70));
  assert.deepEqual([await colorAt(page, 50, 40), await colorAt(page, 250, 150)], [red, red]);
  await page.close();
});

test("it is seen over each modal dialog, which stays usable", async () => {
  const dialog = `<dialog style="width:200px;height:100px;padding:0;border:0;background:blue">
    <form method="dialog"><button style="width:200px;height:100px;opacity:0"></button></form></dialog>`;
  const { page, kit } = await open(`<style>::backdrop { background: #0008 }</style>${dialog}${dialog}`);
  const fx = await kit.evaluateHandle((k) => k.overlay());
  for (const element of await page.locator("dialog").elementHandles()) {
    await fx.evaluate(
      async (fx, [dialog, square]) => {
        (dialog as HTMLDialogElement).showModal();
        await fx.play(square, dialog as Element);
      },
      [element, square] as const,
    );
    assert.deepEqual([await colorAt(page, 150, 100), await colorAt(page, 60, 100)], [red, blue]);
  }
  await page.mouse.click(150, 100);
  assert.equal(await page.locator("dialog[open]").count(), 1);
  assert.equal(await colorAt(page, 150, 100), red);
  await page.close();
});

test("it is seen over the modal dialog of a web component", async () => {
  const { page, kit } = await open('<div id="host"><p id="slotted" style="margin:0;height:100px"></p></div>');
  await kit.evaluate(async (k, square) => {
    const root = (document.getElementById("host") as Element).attachShadow({ mode: "open" });
    root.innerHTML = '<dialog style="width:200px;padding:0;border:0;background:blue"><slot></slot></dialog>';
    root.querySelector("dialog")?.showModal();
    await (await k.overlay()).play(square, document.getElementById("slotted") as Element);
  }, square);
  assert.deepEqual([await colorAt(page, 150, 100), await colorAt(page, 60, 100)], [red, blue]);
  await page.close();
});

test("under reduced motion a still picture takes no frames, until it changes", async () => {
  const { page, kit } = await open("", { reducedMotion: "reduce" });
  const instance = await kit.evaluateHandle(async (k, square) => (await k.overlay()).play(square), square);
  await untilIdle(page);
  assert.equal(await colorAt(page, 150, 100), red);
  await page.setViewportSize({ width: 320, height: 200 });
  assert.equal(await colorAt(page, 150, 100), red);
  await untilIdle(page);
  await instance.evaluate((instance) => instance.kill());
  await page.waitForFunction(() => document.querySelector("canvas")?.width === 0);
  await page.close();
});

test("an effect plays where its element was, if that goes while the effect loads", async () => {
  const { page, kit } = await open('<div id="target" style="margin-top:100px;height:100px"></div>');
  const position = await kit.evaluate(async (k, square) => {
    const target = document.getElementById("target") as Element;
    const playing = (await k.overlay()).play(square, target);
    target.remove();
    return (await playing).position();
  }, square);
  assert.deepEqual(position, { x: 150, y: 150, z: 0 });
  await page.close();
});

test("an effect's view is the container, and its pointer is the mouse or the shortest tap", async () => {
  const html = '<div id="card" style="margin:50px 0 0 100px;width:120px;height:80px"></div>';
  const { page, kit } = await open(html, { hasTouch: true });
  const fx = await kit.evaluateHandle(async (k) => {
    const fx = await k.overlay({ container: document.getElementById("card") as HTMLElement, behind: true });
    const emitters = [
      { name: "sky", minParticles: 500, shape: { type: "view" }, lifetime: "forever" },
      { name: "taps", pointer: { burst: 1 }, lifetime: "forever" },
    ];
    await fx.play({ version: 1, emitters });
    return fx;
  });
  const placesOf = async (name: string) => {
    await settle(page);
    const particles = await fx.evaluate(({ world }) => world.particles());
    return particles.filter(({ emitter }) => emitter === name).map(({ position }) => [position.x, position.y]);
  };
  for (const width of [120, 180]) {
    await page.locator("#card").evaluate((card, width) => card.style.setProperty("width", `${width}px`), width);
    const places = await placesOf("sky");
    for (const [axis, side] of [width, 80].entries()) {
      const [low, high] = [Math.min, Math.max].map((pick) => pick(...places.map((place) => place[axis])));
      assert.ok(low >= 0 && low < 0.05 * side && high > 0.95 * side && high <= side, `${low} to ${high} of ${side}`);
    }
  }
  await page.mouse.click(110, 70);
  await settle(page);
  await page.mouse.click(10, 10);
  await settle(page);
  await page.touchscreen.tap(150, 100);
  assert.deepEqual((await placesOf("taps")).sort(), [
    [10, 20],
    [50, 50],
  ]);
  await page.close();
});
