import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { snippets } from "../../src/lab/model/snippets.ts";
import { root } from "../../tools/project.ts";
import { serve } from "../../tools/serve.ts";
import { type Bench, eventually, fileName, Lab } from "./driver.ts";

const rated = (rate: number): string => JSON.stringify({ version: 1, emitters: [{ rate }] });

const pex = `<particleEmitterConfig>
  <texture name="C:\\art\\dot.png"/> <emitterType value="0"/> <maxParticles value="40"/> <duration value="-1"/>
  <particleLifeSpan value="0.5"/> <speed value="77"/> <angle value="270"/>
  <startParticleSize value="20"/> <finishParticleSize value="20"/>
  <startColor red="1" green="1" blue="1" alpha="1"/> <finishColor red="1" green="1" blue="1" alpha="1"/>
</particleEmitterConfig>`;

export function fileTests(bench: Bench): void {
  test("opening and saving keeps every field, whatever saved the file before", async (t) => {
    const effect = { $schema: "s.json", ...JSON.parse(bench.mote("presets", "firework")), prewarm: 0 };
    const lab = await bench.lab(t, `\uFEFF${JSON.stringify(effect, null, "\t").replaceAll("\n", "\r\n")}`);
    for (const emitter of await lab.page.locator(".emitter .pick").all()) await emitter.click();
    await lab.says("File status", "Saved");
    await lab.page.getByText("Whole effect").click();
    await lab.enter("description", "new");
    assert.deepEqual(await lab.save(), { ...effect, description: "new" });
  });

  test("CSS colours are shown, typed and recoloured, in a dropped UTF-16 file", async (t) => {
    const lab = await bench.lab(t, rated(1));
    const effect = { version: 1, emitters: [{ color: "rgb(255 0 0 / 20%)", endColor: "blue" }] };
    await lab.drop(lab.the("Stage"), { "wide.json": Buffer.from(`\ufeff${JSON.stringify(effect)}`, "utf16le") });
    await lab.says("Messages", /Opened a copy of wide\.json/);
    assert.equal(await lab.the("colour").inputValue(), "#ff000033");
    await lab.enter("colour", "Lime");
    await lab.page.getByLabel("Recolour").fill("120");
    assert.deepEqual((await lab.save()).emitters, [{ color: "#0000ff", endColor: "#ff0000" }]);
  });

  test("another editor is followed, and a conflict loses neither side", async (t) => {
    const lab = await bench.lab(t, rated(1));
    const rateIn = (suffix: string): number => JSON.parse(readFileSync(lab.path + suffix, "utf8")).emitters[0].rate;
    writeFileSync(lab.path, rated(2));
    await lab.shows("rate", "2");

    await lab.enter("rate", 3);
    writeFileSync(lab.path, rated(4));
    await lab.press("Save");
    await lab.says("File status", "Conflict");
    await lab.press("Compare");
    assert.match((await lab.page.locator("mark").allTextContents()).join(), /"rate": 3.*"rate":4/);
    await lab.page.keyboard.press("Escape");
    assert.equal(rateIn(""), 4);
    await lab.press("Keep mine");
    await lab.says("File status", "Saved");
    assert.deepEqual([rateIn(""), rateIn(".1.bak")], [3, 4]);

    await lab.enter("rate", 5);
    writeFileSync(lab.path, rated(6));
    await lab.press("Take the file's");
    await lab.shows("rate", "6");
    assert.deepEqual([rateIn(""), rateIn(".2.bak")], [6, 5]);

    await lab.page.getByLabel("Auto-save").check();
    await lab.enter("rate", 7);
    await eventually(() => assert.equal(rateIn(""), 7));
  });

  test("unsaved work survives a reload, and a server that has stopped", async (t) => {
    const lab = await bench.lab(t, rated(1));
    await lab.enter("rate", 2);
    await lab.drafted();
    writeFileSync(lab.path, rated(3));
    await lab.page.reload();
    await lab.says("File status", "Conflict");
    assert.equal(await lab.the("rate").inputValue(), "2");
    lab.server?.kill();
    await lab.page.getByText("server does not answer").waitFor();
    await lab.press("Export");
    assert.equal(JSON.parse(String(await lab.download("Download the effect"))).emitters[0].rate, 2);
  });

  test("import a dropped file with its texture, and export it", async (t) => {
    const lab = await bench.lab(t, rated(1), { permissions: ["clipboard-read", "clipboard-write"] });
    await lab.drop(lab.the("Stage"), { "torn.pex": pex.slice(0, 90) });
    await lab.says("Messages", /Could not open torn\.pex/);
    await lab.drop(lab.the("Stage"), { "dots.pex": pex, "dot.png": bench.picture("#fff") });
    await lab.says("Messages", /Imported dots\.pex/);
    const [{ lifetime, speed, sprite }] = (await lab.save()).emitters;
    assert.deepEqual([lifetime, speed, sprite.image.slice(0, 15)], [0.5, 77, "data:image/png;"]);
    bench.mote("check", lab.path);

    await lab.press("Export");
    const gif = await lab.download("Export GIF");
    assert.deepEqual([gif.toString("latin1", 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)], ["GIF89a", 480, 360]);
    assert.match((await lab.download("Export sheet")).toString("latin1"), /^PK.*fx\.png.*fx\.json/s);
    await lab.press("Check flashes");
    await lab.says("Flash check result", /^Passed/);
    await lab.press("Copy Go");
    await lab.says("Play it in Go result", "Copied.");
    assert.equal(await lab.page.evaluate(() => navigator.clipboard.readText()), snippets(fileName, 2, 1).Go);
  });

  test("the static site works from a subfolder, and says what needs the command line", async (t) => {
    const site = await serve(bench.staticSite());
    t.after(() => site.close());
    const lab = new Lab(await bench.open(t, `${site.url}/tools/lab/`));
    await lab.press("Presets");
    await eventually(async () =>
      assert.equal(
        await lab
          .the("confetti")
          .locator("img")
          .evaluate((image: HTMLImageElement) => image.naturalWidth),
        320,
      ),
    );
    await lab.press("confetti");
    assert.equal(String(await lab.download("Download")), bench.mote("presets", "confetti"));
    await lab.drop(lab.the("Stage"), { "dots.pex": pex });
    await lab.says("Messages", /Imported dots\.pex.*dot\.png/);
    await lab.page.getByText("Whole effect").click();
    await lab.enter("name", "-my $(dots)");
    await lab.press("Export");
    assert.deepEqual(await lab.page.locator(".needs code").allTextContents(), [
      "mote render my-dots.mote.json -o my-dots.gif --reduced-motion --move 0,0",
      "mote bake my-dots.mote.json -o my-dots.png --reduced-motion --move 0,0",
      "mote check --flash my-dots.mote.json",
    ]);
  });

  test("each other tool's file imports as on the command line, and an effect takes the images dropped with it", async (t) => {
    const lab = await bench.lab(t, rated(1));
    const withoutImages = (path: string): unknown =>
      JSON.parse(readFileSync(path, "utf8"), (key, value) => (key === "image" ? "" : value));
    for (const path of [
      "plist/jet.plist",
      "plist/jet.json",
      "libgdx/jet.p",
      "pixi/behaviors.json",
      "particlesjs/new.json",
      "godot/sparks.tscn",
    ]) {
      const [tool, name] = path.split("/");
      const [source, wanted] = [join(root, "importer", tool, "testdata", name), join(lab.folder, `${name}.mote.json`)];
      bench.mote("import", source, "-o", wanted);
      await lab.drop(lab.the("Stage"), { [name]: readFileSync(source) });
      await lab.page.getByText(`Imported ${name}.`).waitFor();
      await lab.save();
      assert.deepEqual(withoutImages(lab.path), withoutImages(wanted));
      await lab.says("Problems", "");
    }
    const instance = `[gd_scene format=3]\n[ext_resource path="res://fx/sparks.tscn" id="1"]
[node name="Inherited" instance=ExtResource("1")]`;
    const sparks = readFileSync(join(root, "importer/godot/testdata/sparks.tscn"));
    await lab.drop(lab.the("Stage"), { "sparks.tscn": sparks, "hit.tscn": instance });
    await lab.page.getByText("Imported hit.tscn.").waitFor();
    assert.equal((await lab.save()).emitters.length, 2);
    const dot = bench.picture("#fff");
    const own = JSON.stringify({ version: 1, emitters: [{ sprite: { image: "art/dot.png" } }] });
    await lab.drop(lab.the("Stage"), { "own.mote.json": own, "dot.png": dot });
    await lab.says("Messages", /Opened a copy of own\.mote\.json/);
    assert.equal((await lab.save()).emitters[0].sprite.image, `data:image/png;base64,${dot.toString("base64")}`);
  });

  test("an effect that strobes fails the flash check", async (t) => {
    const flash = { bursts: [{ count: 1 }], duration: 0.2, loop: true, lifetime: 0.1, size: 900, sprite: "square" };
    const lab = await bench.lab(t, { version: 1, emitters: [flash] });
    const warning = lab.page.getByText("the flash check are of the calm version");
    await lab.press("Export");
    await warning.waitFor();
    await lab.page.keyboard.press("Escape");
    await lab.the("Reduced motion").uncheck();
    await lab.press("Export");
    assert.equal(await warning.count(), 0);
    await lab.press("Check flashes");
    await lab.says("Flash check result", /^Failed:\n5(\.\d+)? general flashes a second/);
  });
}
