// biome-ignore-all lint/correctness/noComponentHookFactories: each component is made once, in the page of its test
import assert from "node:assert/strict";
import { relative } from "node:path";
import { after, afterEach, test } from "node:test";
import { build } from "esbuild";
import type { EffectDefinition, Instance } from "motefx";
import { MoteBackground, type PageInstance, useMote } from "motefx/react";
import type { JSHandle, Page } from "playwright-core";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { dist, root } from "../tools/project.ts";
import { launch } from "./browser.ts";
import { colorAt, untilIdle } from "./page/observe.ts";

type Kit = typeof import("./page/react-kit.ts");

const session = await launch();
after(() => session.close());
afterEach(() => assert.deepEqual(session.errors.splice(0), []));

// The bundle is served beside the package's WebAssembly. React's own checks are on.
const { outputFiles, metafile } = await build({
  entryPoints: ["web/test/page/react-kit.ts"],
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  write: false,
  metafile: true,
  tsconfigRaw: {},
  define: { "process.env.NODE_ENV": '"development"' },
});
for (const { path, contents } of outputFiles) session.site.files.set(`/${relative(root, path)}`, contents);

async function open(): Promise<{ page: Page; kit: JSHandle<Kit>; fetched: string[] }> {
  const page = await session.open(undefined, { viewport: { width: 200, height: 200 } });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname.slice(1)));
  const kit = await page.evaluateHandle((path): Promise<Kit> => import(path), "/web/dist/react-kit.js");
  return { page, kit, fetched };
}

const square: EffectDefinition = {
  version: 1,
  emitters: [{ bursts: [{ count: 1 }], lifetime: "forever", sprite: "square", size: 40 }],
};
const [red, blue, white] = ["255,0,0", "0,0,255", "255,255,255"];

async function untilColor(page: Page, x: number, y: number, want: string): Promise<void> {
  let got = "";
  for (let i = 0; i < 40 && got !== want; i++) got = await colorAt(page, x, y);
  assert.equal(got, want);
}

const untilCanvases = (page: Page, count: number) =>
  page.waitForFunction((count) => document.querySelectorAll("canvas").length === count, count);

test("a background fills its parent, starts again only when its props change, and leaves nothing", async () => {
  const { page, kit } = await open();
  const show = (color?: string) =>
    kit.evaluate(
      ({ h, render, MoteBackground }, [effect, color]) =>
        render(h("div", { style: { height: 100 } }, color && h(MoteBackground, { effect, colors: [color] }))),
      [square, color] as const,
    );
  await show("red");
  await untilColor(page, 100, 50, red);
  await untilCanvases(page, 1);
  const canvas = await page.locator("canvas").elementHandle();
  await show("red");
  assert.equal(await colorAt(page, 100, 50), red);
  assert.ok(await canvas?.evaluate((canvas) => canvas.isConnected));
  await show("blue");
  await untilColor(page, 100, 50, blue);
  await show("red");
  await show();
  await untilCanvases(page, 0);
  await untilIdle(page);
  await page.close();
});

test("what the server renders is hydrated with no complaint", async () => {
  function Page() {
    useMote("confetti");
    return createElement("div", { style: { height: 100 } }, createElement(MoteBackground, { effect: square }));
  }
  const html = renderToString(createElement(Page));
  const { page, kit } = await open();
  await kit.evaluate(
    ({ h, hydrateRoot, MoteBackground }, [html, effect]) => {
      document.body.innerHTML = `<main>${html}</main>`;
      const node = h("div", { style: { height: 100 } }, h(MoteBackground, { effect, colors: ["red"] }));
      hydrateRoot(document.body.children[0], node);
    },
    [html, square] as const,
  );
  await untilColor(page, 100, 50, red);
  await page.close();
});

test("hooks share a canvas, a one-shot outlasts its component, and an endless effect stops with it", async () => {
  const { page, kit } = await open();
  const played = await kit.evaluateHandle(({ h, render, useMote }, square) => {
    const played: Promise<PageInstance>[] = [];
    function Button() {
      const once = useMote({ ...square, emitters: [{ ...square.emitters[0], lifetime: 999 }] }, { colors: ["red"] });
      const endless = useMote({ version: 1, emitters: [{ rate: 60, lifetime: 0.1 }] });
      const onSubmit = (event: { preventDefault(): void; target: EventTarget }) => {
        event.preventDefault();
        played.push(once(event), endless({ x: 0, y: 0 }));
        render(null);
      };
      return h("form", { onSubmit, style: { marginTop: 100, height: 100 } }, h("button", null, "Send"));
    }
    render(h(Button));
    return played;
  }, square);
  await untilCanvases(page, 1);
  await page.getByRole("button").click();
  await untilColor(page, 100, 150, red);
  const instances = await played.evaluateHandle((played) => Promise.all(played));
  await page.waitForFunction(([once, endless]) => once.alive() && !endless.alive(), instances);
  await page.waitForTimeout(700);
  assert.equal(await page.locator("canvas").count(), 1);
  await instances.evaluate(([once]) => once.kill());
  await untilCanvases(page, 0);
  await page.close();
});

test("a hook takes an object that is made anew in each render", async () => {
  const { page, kit } = await open();
  await kit.evaluate(({ h, render, useMote }, square) => {
    function Button() {
      const play = useMote(new TextEncoder().encode(JSON.stringify(square)), { colors: ["red"] });
      return h("button", { onClick: () => play({ x: 100, y: 100 }) }, "Play");
    }
    render(h(Button));
  }, square);
  await page.getByRole("button").click();
  await untilColor(page, 100, 100, red);
  await page.close();
});

test("a wrong effect is reported, and the page stays", async () => {
  const { page, kit } = await open();
  const reported = page.waitForEvent("pageerror");
  await kit.evaluate(({ h, render, MoteBackground }) =>
    render(h("p", null, "Text", h(MoteBackground, { effect: "snoww" }))),
  );
  await reported;
  assert.match(session.errors.splice(0).join(), /^mote: there is no preset named "snoww"; did you mean "snow"\?$/);
  assert.equal(await page.locator("p").textContent(), "Text");
  await page.close();
});

test("in @react-three/fiber, effects go with their groups, share one world, and end with it", async () => {
  const { page, kit } = await open();
  const scene = await kit.evaluateHandle(({ h, render, Canvas, MoteEffect }, square) => {
    const effect = { ...square, dimensions: 3, emitters: [{ ...square.emitters[0], size: 1, space: "local" }] };
    const instances: Instance[] = [];
    const onPlay = (instance: Instance) => instances.push(instance);
    const show = (x: number | null, visible: boolean = true) => {
      const effects = x !== null && [
        h(
          "group",
          { key: 1, position: [x, 0, 0], visible },
          h(MoteEffect, { effect, options: { tint: "red" }, onPlay }),
        ),
        h(MoteEffect, { key: 2, effect, position: [0, 2.5, 0], options: { tint: "blue" }, onPlay }),
      ];
      // The camera sees 5 metres to each side, so a metre is 20 pixels.
      const camera = { fov: 90, position: [0, 0, 5] as const };
      render(h(Canvas, { camera, flat: true, frameloop: "demand", style: { height: 200 } }, effects));
    };
    show(-2.5);
    return { show, instances };
  }, square);
  await untilColor(page, 50, 100, red);
  await untilColor(page, 100, 50, blue);
  await scene.evaluate(({ show }) => show(2.5));
  await untilColor(page, 150, 100, red);
  await scene.evaluate(({ show }) => show(2.5, false));
  await untilColor(page, 150, 100, white);
  const ids = await scene.evaluate(({ instances }) => instances.filter((one) => one.alive()).map(({ id }) => id));
  assert.equal(new Set(ids).size, 2);
  await scene.evaluate(({ show }) => show(null));
  await untilColor(page, 100, 50, white);
  assert.ok(await scene.evaluate(({ instances }) => instances.every((one) => !one.alive())));
  await untilIdle(page);
  await page.close();
});

test("a compiled effect plays without the core", async () => {
  const { page, kit, fetched } = await open();
  const counts = await kit.evaluateHandle(({ h, render, MoteBackground, useMote }) => {
    const counts = { starts: 0 };
    const start = () => {
      counts.starts++;
      return { step: (emitting: boolean) => emitting, draw() {} };
    };
    const effect = { format: 1, name: "blank", is3D: false, parameters: {}, endless: true, prewarm: 0, start } as const;
    function Card() {
      const play = useMote(effect);
      return h("button", { onClick: play, style: { width: 200, height: 200 } }, h(MoteBackground, { effect }));
    }
    render(h(Card));
    return counts;
  });
  await untilCanvases(page, 2);
  await page.getByRole("button").click();
  await page.waitForFunction(({ starts }) => starts >= 2, counts);
  await page.waitForFunction(() => document.querySelector<HTMLCanvasElement>("body > canvas")?.width === 200);
  await kit.evaluate(({ render }) => render(null));
  await untilCanvases(page, 0);
  // The kit has the core's script for @react-three/fiber.
  const sources = fetched.flatMap((path) => Object.keys(metafile.outputs[path]?.inputs ?? {}));
  assert.ok(sources.includes("web/dist/gpu.js") && !sources.includes("web/dist/canvas.js"), String(sources));
  assert.ok(!fetched.some((path) => path.endsWith(".wasm")), String(fetched));
  await page.close();
});
