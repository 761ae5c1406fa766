import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/project.ts";
import type { Bench } from "./driver.ts";

const plain = { version: 1, emitters: [{ rate: 1 }] };

export function dropTests(bench: Bench): void {
  test("a drop closes the gallery, and what cannot be used is refused in plain words", async (t) => {
    const lab = await bench.lab(t);
    const gallery = lab.page.locator("dialog[open]");
    await lab.drop(gallery, { "own.mote.json": JSON.stringify(plain) });
    await gallery.waitFor({ state: "detached" });
    await lab.shows("rate", "1");

    const wide = await lab.page.evaluate(() =>
      Object.assign(document.createElement("canvas"), { width: 9000, height: 1 }).toDataURL(),
    );
    const png = Buffer.from(wide.split(",")[1], "base64");
    const named = JSON.stringify({ version: 1, emitters: [{ sprite: { image: "wide.png" } }] });
    for (const [files, message] of [
      [{ "wide.png": png }, /wide\.png: is 9000x1 pixels, over the limit of 8,192/],
      [{ "a.mote.json": named, "wide.png": png }, /open a\.mote\.json, wide\.png\.wide\.png: is 9000x1/],
      [{ "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>' }, /logo\.svg: is not a PNG, JPEG, GIF or WebP/],
      [{ "torn.png": png.subarray(0, 20) }, /torn\.png: is damaged/],
      [{ "none.png": "" }, /none\.png: is empty/],
      [{ "none.mote.json": "" }, /none\.mote\.json: is empty/],
      [{ "none.plist": "\n" }, /none\.plist: is empty/],
      [{ "title.ttf": "true" }, /title\.ttf: is a font\. Drop it with the effect/],
      [{ "latin.mote.json": Buffer.from('{"name": "café"}', "latin1") }, /latin\.mote\.json: is not UTF-8/],
    ] as const) {
      await lab.drop(lab.the("Stage"), files);
      await lab.says("Messages", message);
    }

    mkdirSync(join(lab.folder, "art"));
    const devtools = await lab.page.context().newCDPSession(lab.page);
    const [x, y] = await lab.middle("Undo");
    const data = { items: [], files: [join(lab.folder, "art")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await devtools.send("Input.dispatchDragEvent", { type, x, y, data });
    }
    await lab.says("Messages", /art: is a folder/);

    assert.deepEqual(await lab.save(), plain);
    await lab.says("Messages", /^(?!.*Could not)/);
  });

  test("a file dropped with its pictures gives what mote import gives", async (t) => {
    const lab = await bench.lab(t, plain);
    let imports = 0;
    /** The first file is the effect. The flags stand for what a drop does unasked. */
    async function check(files: Record<string, string | Uint8Array>, ...flags: string[]): Promise<string> {
      const folder = join(lab.folder, String(++imports));
      mkdirSync(folder);
      for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
      const [[name], wanted] = [Object.keys(files), join(folder, "wanted.mote.json")];
      bench.mote("import", join(folder, name), "--embed", "-o", wanted, ...flags);
      await lab.drop(lab.the("Stage"), Object.fromEntries(Object.entries(files).reverse()));
      const notice = lab.page.locator(".notice", { hasText: `Imported ${name}.` });
      await notice.waitFor();
      assert.deepEqual(await lab.save(), JSON.parse(readFileSync(wanted, "utf8")), name);
      return (await notice.textContent()) ?? "";
    }
    const sample = (path: string): string => readFileSync(join(root, "importer", path), "utf8");
    const red = bench.picture("#f00");

    assert.match(await check({ "jet.p": sample("libgdx/testdata/jet.p"), "other.png": red }), /is missing/);

    const config = JSON.parse(sample("pixi/testdata/behaviors.json"));
    config.behaviors = config.behaviors.filter(({ type }: { type: string }) => !/^(texture|animated)/.test(type));
    config.behaviors.push({ type: "textureSingle", config: { texture: "coin" } });
    const sheet = { frames: { coin: { frame: { x: 0, y: 0, w: 4, h: 2 } } }, meta: { image: "sheet.png" } };
    const coins = { "coins.json": JSON.stringify(config), "sheet.json": JSON.stringify(sheet), "sheet.png": red };
    assert.doesNotMatch(await check(coins), /is missing/);

    writeFileSync(join(lab.folder, "red.png"), red);
    await check(
      { "old.json": sample("pixi/testdata/old.json"), "red.png": red },
      "--texture",
      join(lab.folder, "red.png"),
    );

    const scene = `[gd_scene format=3]\n[ext_resource type="Texture2D" path="res://art/red.png" id="1"]
[ext_resource type="Script" path="res://hit.gd" id="2"]\n[node name="Hit" type="CPUParticles2D"]\ntexture = ExtResource("1")`;
    assert.doesNotMatch(await check({ "hit.tscn": scene, "red.png": red, "hit.gd": "extends Node" }), /is missing/);

    const corpus = join(root, "../shared/corpus");
    if (!existsSync(corpus)) return t.diagnostic("the corpus of real files is not at ../shared/corpus");
    const fromCorpus = (...paths: string[]) =>
      Object.fromEntries(paths.map((path) => [basename(path), readFileSync(join(corpus, path))]));
    await check(fromCorpus("pixi/v5_coins.json", "pixi/atlases/gold_anim.json", "pixi/atlases/gold_anim.png"));
    assert.match(await check(fromCorpus("libgdx/explosion.p", "libgdx/particle-star.png")), /fire\.png" is missing/);
  });
}
