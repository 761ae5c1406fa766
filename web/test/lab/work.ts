// No order of tabs, restarts, drops and changes on disk loses an edit.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../tools/serve.ts";
import { type Bench, eventually, fileName, Lab } from "./driver.ts";

const rated = (rate: number, name?: string): string => JSON.stringify({ version: 1, name, emitters: [{ rate }] });
const rateIn = (path: string): number => JSON.parse(readFileSync(path, "utf8")).emitters[0].rate;

export function workTests(bench: Bench): void {
  test("a page writes only the file that it shows, after a restart on another at its port", async (t) => {
    const lab = await bench.lab(t, rated(1));
    const [other, { port }] = [join(lab.folder, "other.mote.json"), new URL(lab.page.url())];
    writeFileSync(other, rated(1));
    await lab.stop();
    const second = await bench.serve(t, lab.folder, "other.mote.json", port);
    await lab.enter("rate", 2);
    await lab.press("Save");
    await lab.says("Messages", /Could not save fx\.mote\.json.*restarted on .*other\.mote\.json/);
    assert.deepEqual([rateIn(lab.path), rateIn(other)], [1, 1]);

    await new Lab(lab.page, lab.folder, second.server).stop();
    await bench.serve(t, lab.folder, fileName, port);
    await lab.save();
    assert.deepEqual([rateIn(lab.path), rateIn(other)], [2, 1]);
    await lab.says("Messages", "");
  });

  test("each tab's work comes back after a reload, and after a restart on another port", async (t) => {
    const one = await bench.lab(t, rated(1));
    const two = await one.newTab();
    await two.enter("rate", 3);
    await one.enter("rate", 2);
    await one.save();
    await two.says("File status", "Conflict");
    await one.enter("rate", 4);
    await Promise.all([one.drafted(), two.drafted()]);
    await two.page.reload();
    await two.says("File status", "Conflict");
    await two.shows("rate", "3");
    await two.drafted();

    await one.stop();
    const { url } = await bench.serve(t, one.folder);
    await one.page.goto(url);
    await one.shows("rate", "4");
    await two.page.close();
    const three = await one.newTab();
    await three.shows("rate", "3");
    await three.press("Take the file's");
    await three.shows("rate", "2");
    await three.drafted();
    await three.page.reload();
    await three.says("File status", "Saved");
    await three.says("Messages", "");
  });

  test("a duplicated tab starts from the original's work, and leaves that work alone", async (t) => {
    const first = await bench.lab(t, rated(1));
    await first.shows("rate", "1");
    const original = await first.newTab();
    await original.enter("rate", 2);
    await original.drafted();
    const name = await original.page.evaluate(() => window.name);
    await first.page.evaluate((name) => void Object.assign(window, { name }), name);
    await first.page.reload();
    await first.shows("rate", "2");
    await first.press("Undo");
    await first.drafted();
    await original.page.close();
    await eventually(async () =>
      assert.equal((await first.page.evaluate(() => navigator.locks.query())).held?.length, 1),
    );
    await first.page.reload();
    await first.shows("rate", "2");
  });

  test("the static site keeps each tab's work at both its addresses, and work that a preset replaced", async (t) => {
    const site = await serve(bench.staticSite());
    t.after(() => site.close());
    const one = new Lab(await bench.open(t, `${site.url}/tools/lab/`));
    await one.enter("rate", 21);
    const two = await one.newTab("index.html");
    await two.enter("rate", 22);
    await Promise.all([one.drafted(), two.drafted()]);
    await two.page.close();
    await one.page.goto(`${site.url}/tools/lab/index.html`);
    await one.shows("rate", "21");
    await one.says("Messages", /other unsaved work/);

    await one.press("Presets");
    await one.press("Discard unsaved fire");
    await one.press("confetti");
    await one.drafted();
    await one.page.reload();
    await one.page.getByText("confetti.mote.json", { exact: true }).waitFor();
    await one.press("Presets");
    await one.press("Open unsaved fire");
    await one.shows("rate", "21");
    await one.press("Presets");
    await one.the("confetti").waitFor();
    assert.equal(await one.page.locator(".draft").count(), 0);
  });

  test("auto-save waits while another effect is shown, and Save keeps a copy of the one it replaces", async (t) => {
    const lab = await bench.lab(t, rated(1));
    const paused = lab.page.getByText("Auto-save is paused");
    await lab.page.getByLabel("Auto-save").check();
    await lab.drop(lab.the("Stage"), { "look.mote.json": rated(5) });
    await paused.waitFor();
    await lab.enter("rate", 6);
    await lab.page.waitForTimeout(400);
    assert.equal(rateIn(lab.path), 1);
    await lab.press("Undo");
    await lab.press("Undo");
    await paused.waitFor({ state: "hidden" });
    await lab.enter("rate", 2);
    await eventually(() => assert.equal(rateIn(lab.path), 2));

    await lab.drop(lab.the("Stage"), { "look.mote.json": rated(7) });
    await paused.waitFor();
    await lab.drafted();
    await lab.page.reload();
    await lab.shows("rate", "7");
    await lab.save();
    assert.deepEqual([rateIn(lab.path), rateIn(`${lab.path}.1.bak`)], [7, 2]);
  });

  test("a conflict outlasts Undo, refuses Save, is compared by line, and ends in a replaced folder", async (t) => {
    const text = (...emitters: object[]): string => `${JSON.stringify({ version: 1, emitters }, null, 2)}\n`;
    const first = { name: "a", drag: 1, rate: 1 };
    const lab = await bench.lab(t, text(first, { name: "b", rate: 1 }));
    const replaceFolder = (content: string): void => {
      mkdirSync(`${lab.folder}-new`);
      writeFileSync(join(`${lab.folder}-new`, fileName), content);
      rmSync(lab.folder, { recursive: true });
      renameSync(`${lab.folder}-new`, lab.folder);
    };
    await lab.enter("rate", 2);
    const theirs = text(first, { name: "b", drag: 1, rate: 1 });
    replaceFolder(theirs);
    await lab.says("File status", "Conflict");
    await lab.press("Undo");
    await lab.press("Save");
    await lab.says("Messages", /Could not save.*Keep mine/);
    await lab.press("Compare");
    const marked = (side: string): Promise<string[]> => lab.the(side).locator("mark").allTextContents();
    assert.deepEqual([await marked("In the lab"), await marked("On disk")], [[], ['      "drag": 1,']]);
    await lab.page.keyboard.press("Escape");
    await lab.press("Redo");
    await lab.press("Keep mine");
    await lab.says("File status", "Saved");
    await lab.says("Messages", /^The other version/);
    assert.deepEqual([rateIn(lab.path), readFileSync(`${lab.path}.1.bak`, "utf8")], [2, theirs]);

    await lab.enter("rate", 3);
    replaceFolder(rated(4));
    await lab.press("Take the file's");
    await lab.shows("rate", "4");
    assert.equal(rateIn(`${lab.path}.1.bak`), 3);

    await lab.enter("rate", 5);
    await lab.press("Undo");
    writeFileSync(lab.path, rated(6));
    await lab.shows("rate", "6");
    await lab.press("Redo");
    await lab.shows("rate", "5");
  });

  test("typed text reaches the key or field that it was typed for, and each action is one step", async (t) => {
    const sizeOverLife = JSON.parse("[[0, 1], [0.5, 1], [1, 1]]");
    const colorOverLife = JSON.parse('[[0, "#ffffff"], [1, "#000000"]]');
    const lab = await bench.lab(t, {
      version: 1,
      emitters: [{ name: "a", sizeOverLife, colorOverLife }, { name: "b" }],
    });
    const { keyboard } = lab.page;
    const saved = async () => (await lab.save()).emitters.find(({ name }: { name: string }) => name === "a");
    await lab.the("colour over life key value").fill("#ff0000");
    await lab.press("colour over life key 2");
    await lab.the("size over life key value").fill("0.25");
    await lab.drag("size over life key 2", 20, 20);
    const dragged = await saved();
    assert.deepEqual(dragged.colorOverLife, colorOverLife.with(0, [0, "#ff0000"]));
    assert.deepEqual(dragged.sizeOverLife[0], [0, 0.25]);
    assert.ok(dragged.sizeOverLife[1][0] > 0.5);

    await keyboard.press("Delete");
    assert.equal((await saved()).sizeOverLife.length, 2);
    await keyboard.press("Control+z");
    assert.deepEqual(await saved(), dragged);
    await keyboard.press("Control+z");
    assert.deepEqual((await saved()).sizeOverLife, sizeOverLife.with(0, [0, 0.25]));

    await lab.press("Handles");
    await lab.the("drag").fill("3");
    await lab.page
      .locator(".handles .knob:visible")
      .first()
      .dragTo(lab.the("Stage"), { targetPosition: { x: 99, y: 99 } });
    await lab.press("Undo");
    assert.equal((await saved()).drag, 3);

    for (const [box, text] of [
      ["Find a field", ""],
      ["drag", "3"],
    ]) {
      await lab.the(box).pressSequentially("7");
      await keyboard.press("Control+z");
      await lab.shows(box, text);
      await lab.says("File status", "Saved");
    }

    await lab.press("Move emitter down");
    await lab.press("Undo");
    await lab.shows("name", "a");
    await lab.press("Redo");
    await lab.shows("name", "a");
  });

  test("after a reload with broken JSON, the lab says that nothing plays", async (t) => {
    const lab = await bench.lab(t, rated(1));
    await lab.press("JSON");
    await lab.the("Effect JSON").fill("{broken");
    await lab.says("Problems", /The last good effect plays on/);
    await lab.drafted();
    await lab.page.reload();
    await lab.says("Problems", /^A problem\. Nothing plays/);
  });
}
