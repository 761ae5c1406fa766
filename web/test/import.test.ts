import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { createWorld } from "motefx";
import { formatEffect, importFile, importParticles, importPixi } from "motefx/import";
import { root, run } from "../tools/project.ts";

const folder = mkdtempSync(join(tmpdir(), "mote-"));
after(() => rmSync(folder, { recursive: true }));

const sample = (path: string) => readFileSync(join(root, "importer", path));

for (const path of [
  "plist/testdata/jet.plist",
  "plist/testdata/jet.json",
  "pex/testdata/jet.pex",
  "libgdx/testdata/jet.p",
  "pixi/testdata/old.json",
  "godot/testdata/sparks.tscn",
]) {
  test(`${path} converts as it does on the command line`, async () => {
    const out = join(folder, "out.mote.json");
    run("go", ["run", "./cmd/mote", "import", join("importer", path), "-o", out, "--force"]);
    const withoutImages = (text: string) => JSON.parse(text, (key, value) => (key === "image" ? "" : value));
    const { text } = await importFile(path.split("/")[2], sample(path));
    assert.deepEqual(withoutImages(text), withoutImages(readFileSync(out, "utf8")));
  });
}

test("a Godot scene takes its resources by path or by base name, and nothing stands in for a missing texture", async () => {
  const scene = `[gd_scene format=3]
[ext_resource path="res://fx/slow.tres" id="1"]
[ext_resource path="res://gone.png" id="2"]
[node name="Dust" type="GPUParticles2D"]
process_material = ExtResource("1")
texture = ExtResource("2")`;
  const material = Buffer.from(`[gd_resource type="ParticleProcessMaterial" format=3]\n[resource]\ndamping_min = 7`);
  for (const name of ["fx/slow.tres", "slow.tres"]) {
    const { definition, warnings } = await importFile("dust.tscn", scene, { textures: { [name]: material } });
    assert.equal(definition.emitters?.[0].damping, 7);
    assert.deepEqual(warnings, ['"Dust": texture: texture "res://gone.png" is missing; the built-in glow stands in']);
  }
});

test("a PixiJS configuration keeps its texture names, and plays", async () => {
  const config = JSON.parse(sample("pixi/testdata/old.json").toString());
  const { definition } = await importPixi(config, { textures: ["ember.png"] });
  const world = await createWorld();
  world.play(await world.load(definition));
  world.update(0.2);
  assert.equal(world.batches()[0].material.sheet?.name, "ember.png");
});

test("a Texture object stands for its label", async () => {
  const texture: Record<string, unknown> = { isTexture: true, label: "coin" };
  texture.source = texture;
  const behaviors = [{ type: "textureSingle", config: { texture } }];
  const { text } = await importPixi({ lifetime: { min: 1, max: 1 }, frequency: 0.1, pos: { x: 0, y: 0 }, behaviors });
  assert.match(text, /"name": "coin"/);
  const old = sample("pixi/testdata/old.json").toString();
  assert.match((await importPixi(old, { textures: [{ isTexture: true, label: "gem" }] })).text, /"name": "gem"/);
  await assert.rejects(importPixi(old, { textures: [{ isTexture: true }] }), /has no label/);
});

test("a bad file is an error, and the next one still converts", async () => {
  await assert.rejects(importPixi("{", { name: "bad.json" }), /bad\.json/);
  // The plist library reports this one by a panic that it recovers from.
  await assert.rejects(
    importFile("bad.plist", "bplist00 and then nothing that a property list would hold"),
    /bad\.plist/,
  );
  assert.match((await importFile("jet.plist", sample("plist/testdata/jet.plist"))).text, /"emitters"/);
});

test("a file is read from an ArrayBuffer, as fetch gives it", async () => {
  const bytes = sample("pex/testdata/jet.pex");
  assert.deepEqual(await importFile("jet.pex", new Uint8Array(bytes).buffer), await importFile("jet.pex", bytes));
});

test("the options of particles.js are read as an object, for the runtime that is named", async () => {
  const options = { particles: { number: { value: 80, density: { enable: true } } } };
  for (const [runtime, count] of [
    [undefined, 48],
    ["tsparticles3", 18],
  ] as const) {
    const { definition, warnings } = await importParticles(options, { runtime });
    assert.equal(warnings.join().includes("particles.js was assumed"), !runtime);
    const world = await createWorld();
    world.setView({ width: 800, height: 600 });
    world.play(await world.load(definition));
    world.update(0.1);
    assert.equal(world.stats().active, count);
  }
});

test("formatting drops defaults", async () => {
  const text = await formatEffect({ version: 1, emitters: [{ rate: 5, drag: 0 }] });
  assert.deepEqual(JSON.parse(text), { version: 1, emitters: [{ rate: 5 }] });
});
