import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Field, fieldsOf } from "../../src/lab/model/schema.ts";
import { type Bench, eventually } from "./driver.ts";

const plain = { version: 1, emitters: [{ name: "a", rate: 10 }] };

export function editingTests(bench: Bench): void {
  test("start from a preset, edit a curve, undo, save, and check the file", async (t) => {
    const lab = await bench.lab(t);
    const preset = JSON.parse(bench.mote("presets", "fire"));
    await lab.page.locator("dialog").getByLabel("fire", { exact: true }).click();
    assert.deepEqual(await lab.save(), preset);

    await lab.page.locator(".emitter .pick").nth(1).click();
    await lab.drag("size over life key 1", 30, -20);
    const dragged = await lab.save();
    const [[time, value], ...rest] = dragged.emitters[0].sizeOverLife;
    const [first, ...others] = preset.emitters[0].sizeOverLife;
    assert.ok(time > first[0] && value > first[1], `the key is at ${time}, ${value}`);
    assert.deepEqual(rest, others);

    await lab.drag("size over life key 2", -20, 30);
    await lab.says("File status", "Unsaved");
    await lab.press("Undo");
    await lab.says("File status", "Saved");
    await lab.page.keyboard.press("Control+z");
    assert.deepEqual(await lab.save(), preset);
    await lab.press("Redo");
    assert.deepEqual(await lab.save(), dragged);
    bench.mote("check", lab.path);
    assert.ok(JSON.parse(bench.mote("sim", lab.path, "--json")).active > 0);
  });

  test("each kind of control writes its field", async (t) => {
    const lab = await bench.lab(t, plain);
    await lab.enter("rate", 2500);
    await lab.press("Add to bursts");
    await lab.enter("bursts 1 count", 7.4);
    await lab.choose("shape type", "line");
    await lab.enter("shape size", 40);
    await lab.choose("shape type", "rect");
    await lab.enter("shape size y", 12);
    await lab.press("direction outward");
    await lab.enter("spread", 999);
    await lab.press("Random speed");
    await lab.enter("speed min", 20);
    await lab.enter("speed max", 30);
    await lab.press("lifetime forever");
    await lab.enter("colour", "#ff000080");
    await lab.press("sprite star");
    await lab.choose("blend", "screen");
    await lab.press("More In a game fields");
    await lab.the("essential").check();
    await lab.press("Add colour over life");
    await lab.press("Add a key to colour over life");
    await lab.enter("colour over life key value", "#00ff00ff");
    await lab.press("colour over life smooth");
    await lab.enter("drag", 3);
    await lab.press("Reset drag");
    const wanted = `{"name": "a", "rate": 2500, "bursts": [{"count": 7}], "shape": {"type": "rect", "size": [100, 12]},
      "direction": "outward", "spread": 360, "speed": [20, 30], "lifetime": "forever", "color": "#ff000080",
      "colorOverLife": {"keys": [[0, "#ffffff"], [0.5, "#00ff00"], [1, "#ffffff"]], "ease": "smoothstep"},
      "sprite": "star", "blend": "screen", "essential": true}`;
    assert.deepEqual((await lab.save()).emitters, [JSON.parse(wanted)]);
  });

  for (const dimensions of [2, 3]) {
    test(`in ${dimensions}D every field has a labelled control with help, and can be turned on`, async (t) => {
      const effect = { version: 1, dimensions, emitters: [{ rate: 5, duration: 1, colliders: [] }, { name: "b" }] };
      const lab = await bench.lab(t, effect);
      const shown = await lab.page.evaluate(() => {
        const pressAll = (selector: string): void => {
          for (const button of document.querySelectorAll<HTMLElement>(selector)) button.click();
        };
        pressAll('.more[aria-expanded="false"]');
        pressAll("button.add");
        pressAll('.more[aria-expanded="false"]');
        pressAll('.nested button.add:not([aria-label^="Add to"])');
        const controls = [...document.querySelectorAll<HTMLInputElement>("button, input, select, [tabindex]")];
        const nameless = controls.filter(
          (control) =>
            !control.ariaLabel && !control.labels?.length && !(control.matches("button") && control.textContent),
        );
        return {
          paths: [...document.querySelectorAll<HTMLElement>(".field[aria-description]")].map(
            ({ dataset }) => dataset.path,
          ),
          nameless: nameless.filter(({ tabIndex }) => tabIndex >= 0).map(({ outerHTML }) => outerHTML.slice(0, 200)),
        };
      });
      assert.deepEqual(shown.nameless, []);
      const emitter: Field = JSON.parse(bench.mote("schema")).$defs[`emitter${dimensions}d`];
      const wanted = fieldsOf(emitter).flatMap(([key, field]) => {
        const members = field["x-kind"] === "object" && !field["x-variants"] ? fieldsOf(field) : [];
        return [key, ...members.map(([inner]) => `${key}.${inner}`)];
      });
      assert.ok(wanted.length > 80);
      assert.deepEqual(
        wanted.filter((path) => !shown.paths.includes(`emitters[0].${path}`)),
        [],
      );
      const [written] = JSON.parse(
        String(await lab.press("Export").then(() => lab.download("Download the effect"))),
      ).emitters;
      assert.deepEqual(
        fieldsOf(emitter).filter(([key, field]) => field["x-optional"] && !(key in written)),
        [],
      );
    });
  }

  test("emitters are added, copied, renamed, moved and deleted, and names stay text", async (t) => {
    const name = '<img src=x onerror="throw 1">';
    const emitters = [{ name: "shell", rate: 1, children: [{ on: "death", emitter: name }] }, { name }];
    const lab = await bench.lab(t, { version: 1, name, emitters });
    await lab.page.locator(".emitter .pick", { hasText: name }).click();
    assert.equal(await lab.page.locator('img[src="x"]').count(), 0);
    await lab.enter("name", "stars");
    await lab.press("Duplicate emitter");
    await lab.press("Move emitter up");
    await lab.press("Add emitter");
    const saved = await lab.save();
    assert.deepEqual(
      saved.emitters.map(({ name }: { name: string }) => name),
      ["shell", "stars-2", "stars", "emitter"],
    );
    assert.equal(saved.emitters[0].children[0].emitter, "stars");
    await lab.press("Delete emitter");
    await lab.press("Delete emitter");
    assert.deepEqual((await lab.save()).emitters, [{ name: "shell", rate: 1, children: [] }, { name: "stars-2" }]);
  });

  test("broken JSON is marked in place while the last good effect plays, and is never saved", async (t) => {
    const text = '{"version": 1,\n"emitters": [{"name": "🔥", "bursts": [{"count": 7}], "lifetime": 9}]}';
    const lab = await bench.lab(t, text);
    await lab.says("Active", /^[1-7]$/);
    await lab.the("Reduced motion").uncheck();
    await lab.says("Active", "7");
    await lab.press("JSON");
    const json = lab.the("Effect JSON");
    await json.fill(text.replace("lifetime", "lifetme"));
    await lab.says("Problems", /2:54 emitters\[0\]\.lifetme.*did you mean "lifetime"/);
    assert.equal(
      await lab.page
        .locator(".cm-lintRange-error")
        .allTextContents()
        .then((all) => all.join("")),
      '"lifetme"',
    );

    await json.fill(text.slice(0, -3));
    await lab.says("Problems", /2:\d+ (?!.*lifetme)/);
    await lab.press("One step");
    await lab.says("Active", "7");
    await lab.press("Save");
    await lab.says("Messages", /Could not save.*fx\.mote\.json:2:/);
    assert.equal(readFileSync(lab.path, "utf8"), text);

    await json.fill(text.replace("7", "12"));
    await lab.says("Problems", "");
    await lab.says("Active", "12");
    await lab.press("Controls");
    await lab.enter("bursts 1 count", 30);
    await lab.press("JSON");
    await lab.says("Effect JSON", /"count": 30/);
    await lab.save();
    await lab.says("Messages", "");
  });

  test("a rule that a typed value breaks is shown at that control", async (t) => {
    const lab = await bench.lab(t, { version: 1, emitters: [{ duration: 1, bursts: [{ count: 1 }] }] });
    await lab.enter("bursts 1 time", 2);
    await eventually(async () =>
      assert.match(await lab.page.locator(".fields").textContent().then(String), /no later than "duration"/),
    );
    await lab.enter("duration", 2);
    await lab.says("Problems", "");
  });

  test("a dropped image becomes the sprite", async (t) => {
    const lab = await bench.lab(t, plain);
    bench.mote("render", "sparkle", "-o", join(lab.folder, "a.png"), "--size", "16x16");
    const image = readFileSync(join(lab.folder, "a.png"));
    await lab.drop(lab.page.locator(".tiles"), { "bad.png": "not a picture" });
    await lab.says("Messages", /Could not use bad\.png/);
    await lab.drop(lab.page.locator(".tiles"), { "a.png": image });
    await lab.says("File status", "Unsaved");
    const { sprite } = (await lab.save()).emitters[0];
    assert.deepEqual(Buffer.from(sprite.image.split(";base64,")[1], "base64"), image);
    await lab.press("JSON");
    await lab.says("Effect JSON", /"data:image\/png;base64,\d kB"/);
    bench.mote("check", lab.path);
  });

  test("the keyboard alone edits a curve, on a page that fits a laptop", async (t) => {
    const lab = await bench.lab(t, plain);
    const { keyboard } = lab.page;
    const tabTo = async (label: string): Promise<void> => {
      for (let n = 0; n < 100 && (await lab.page.evaluate(() => document.activeElement?.ariaLabel)) !== label; n++) {
        await keyboard.press("Tab");
      }
    };
    await tabTo("Add size over life");
    await keyboard.press("Enter");
    await tabTo("size over life key 1");
    await keyboard.press("Shift+ArrowRight");
    await tabTo("Add a key to size over life");
    await keyboard.press("Enter");
    await keyboard.press("Tab");
    await keyboard.press("Delete");
    assert.deepEqual((await lab.save()).emitters[0].sizeOverLife, JSON.parse("[[0.1, 1], [0.55, 1]]"));
    const size = await lab.page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(size, [1280, 640]);
  });

  test("a gradient's keys are dragged and added, and one slider recolours the whole effect", async (t) => {
    const colorOverLife = JSON.parse('[[0, "#ff0000"], [1, "#ff000000"]]');
    const lab = await bench.lab(t, { version: 1, emitters: [{ colorOverLife }, { name: "#f00", color: "#f80" }] });
    const strip = lab.page.locator(".gradient .knobs");
    const width = await strip.evaluate((element) => element.clientWidth);
    await lab.drag("colour over life key 1", width / 2, 0);
    await strip.click({ position: { x: width / 4, y: 8 } });
    await lab.page.getByLabel("Recolour").fill("120");
    const [{ colorOverLife: keys }, second] = (await lab.save()).emitters;
    assert.deepEqual(
      keys.map(([time, color]: [number, string]) => `${Math.round(20 * time) / 20} ${color}`),
      ["0.25 #00ff00", "0.5 #00ff00", "1 #00ff0000"],
    );
    assert.deepEqual(second, { name: "#f00", color: "#00ff88" });
  });
}
