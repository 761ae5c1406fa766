// The Vite plug-in, in builds and under the dev server.
import assert from "node:assert/strict";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as vite8 from "vite";
import { dist, root } from "../tools/project.ts";
import { serve } from "../tools/serve.ts";
import { launch } from "./browser.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "mote-")));
const session = await launch();
after(async () => {
  await session.close();
  rmSync(folder, { recursive: true });
});

for (const path of ["package.json", "web/dist"]) {
  cpSync(join(root, path), join(folder, "node_modules/motefx", path), { recursive: true });
}
const { default: mote }: typeof import("../src/vite/index.ts") = await import(
  pathToFileURL(join(dist, "vite.js")).href
);
const toolchains = createRequire(join(root, "web/test/toolchains/package.json"));
const vite7: typeof vite8 = await import(pathToFileURL(toolchains.resolve("vite")).href);

/** Replaces a file in one step, as the lab does. */
function save(path: string, data: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, data);
  renameSync(`${path}.new`, path);
}

const effect = (rate: number, image: string = "art/a heart.png") =>
  JSON.stringify({ version: 1, emitters: [{ rate, lifetime: 1, layer: "front", sprite: { image } }] }, null, 2);

const heart = readFileSync(join(root, "docs/features/heart.png"));

/** The page plays one instance. measure() gives its count of particles once that is steady. */
const main = `
import { createWorld } from "motefx";
import hearts, { version } from "./fx/hearts.mote.json";
createWorld({ layers: [{ name: "front" }] }).then(async (world) => {
  world.play(await world.load(hearts));
  globalThis.sheetWidth = () => world.batches()[0].material.sheet.image().width;
  globalThis.measure = () => {
    for (let i = 0; i < 120; i++) world.update(1 / 60);
    return sheetWidth() >= ${heart.readUInt32BE(16)} && version === 1 ? Math.round(world.stats().active / 10) * 10 : -1;
  };
});`;

function newSite(files: Record<string, string | Uint8Array> = {}): string {
  const site = mkdtempSync(join(folder, "site-"));
  const all = {
    "package.json": '{"type": "module"}',
    "index.html": '<!doctype html><script type="module" src="/main.js"></script>',
    "main.js": main,
    "fx/hearts.mote.json": effect(20),
    "fx/art/a heart.png": heart,
    ...files,
  };
  for (const [name, data] of Object.entries(all)) save(join(site, name), data);
  return site;
}

for (const [major, vite] of [
  [7, vite7],
  [8, vite8],
] as const) {
  const build = (site: string) => vite.build({ root: site, logLevel: "silent", plugins: [mote()] });

  test(`Vite ${major} builds a site with an effect's image, from a file in UTF-16`, async (t) => {
    const site = newSite({ "fx/hearts.mote.json": Buffer.from(`\ufeff${effect(20)}`, "utf16le") });
    await build(site);
    const server = await serve(join(site, "dist"));
    t.after(server.close);
    const page = await session.open();
    await page.goto(server.url);
    await page.waitForFunction("globalThis.measure?.() === 20");
    await page.close();
  });

  test(`Vite ${major} compiles ?gpu with its image and no WebAssembly, or names the field that it cannot`, async (t) => {
    const main = `import { overlay } from "motefx/gpu";
      import hearts from "./fx/inner/hearts.mote.json?gpu";
      overlay().then((page) => page.play(hearts)).then((instance) => instance.finished).then(() => { globalThis.ended = true; });`;
    const emitter = { bursts: [{ time: 0, count: 3 }], lifetime: 0.1, sprite: { image: "../art/a heart.png" } };
    const siteOf = (emitter: object) =>
      newSite({
        "main.js": main,
        "fx/inner/hearts.mote.json": JSON.stringify({ version: 1, emitters: [emitter] }, null, 2),
      });
    await assert.rejects(build(siteOf({ targets: {} })), /inner\/hearts\.mote\.json:5:\d+: emitters\[0\]\.targets/);
    const site = siteOf(emitter);
    await build(site);
    assert.match(readdirSync(join(site, "dist/assets")).join(), /^index-[\w-]+\.js$/);
    const server = await serve(join(site, "dist"));
    t.after(server.close);
    const page = await session.open();
    await page.goto(server.url);
    await page.waitForFunction("globalThis.ended");
    await page.close();
  });

  test(`Vite ${major} stops at a bad effect, and names the file, the line and the cause`, async () => {
    const misspelt = effect(20).replace("lifetime", "lifetim");
    const cases: [Record<string, string>, RegExp][] = [
      [{ "fx/hearts.mote.json": misspelt }, /fx\/hearts\.mote\.json:6:7: .*"lifetime"/],
      [{ "fx/hearts.mote.json": '{\n  "version": 1,,\n}' }, /fx\/hearts\.mote\.json:2:16: /],
      [{ "fx/hearts.mote.json": effect(20, "lost.png") }, /fx\/hearts\.mote\.json:8:17: .*lost\.png/],
      [{ "fx/hearts.mote.json": effect(20, "bad.png"), "fx/bad.png": "text" }, /hearts\.mote\.json:8:17: .*bad\.png/],
      [{ "public/b.mote.json": misspelt }, /public\/b\.mote\.json:6:7: /],
      [{ "main.js": 'import "./c.mote.json?url";', "c.mote.json": misspelt }, /c\.mote\.json:6:7: /],
    ];
    for (const [files, message] of cases) await assert.rejects(build(newSite(files)), message);
  });

  test(`Vite ${major} changes a playing effect when its file is saved, and goes on after a bad save`, async (t) => {
    const site = newSite();
    const settings = { host: "127.0.0.1", port: 0, fs: { allow: [folder] } };
    const server = await vite.createServer({ root: site, logLevel: "silent", plugins: [mote()], server: settings });
    t.after(() => server.close());
    const page = await session.open();
    t.after(() => page.close());
    await page.goto((await server.listen()).resolvedUrls?.local[0] ?? "");
    await page.waitForFunction("globalThis.measure?.() === 20");
    await page.evaluate("globalThis.firstVisit = true");
    const file = join(site, "fx/hearts.mote.json");
    save(file, effect(50));
    await page.waitForFunction("measure() === 50");
    save(file, effect(-1));
    await page
      .locator("vite-error-overlay")
      .getByText(/hearts\.mote\.json:5:15/)
      .first()
      .waitFor();
    assert.equal(await page.evaluate("measure()"), 50);
    save(file, effect(80));
    await page.waitForFunction("measure() === 80");
    save(join(site, "fx/art/a heart.png"), readFileSync(join(root, "docs/img/sprites.png")));
    await page.waitForFunction("sheetWidth() > 500");
    assert.equal(await page.evaluate("globalThis.firstVisit"), true);
  });
}
