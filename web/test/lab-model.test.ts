// The editor's document, which needs no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Disk, LinkedFile } from "../src/lab/files/linked-file.ts";
import { EffectDocument } from "../src/lab/model/document.ts";
import { insertEmitter, moveEmitter, removeEmitter, renameEmitter } from "../src/lab/model/emitters.ts";
import { format, type JsonObject } from "../src/lab/model/json.ts";
import { curveAt, gradientAt, keysOf } from "../src/lab/model/keys.ts";
import { item, longForm, member, rootSlot } from "../src/lab/model/slot.ts";
import { View } from "../src/lab/stage/view.ts";
import { root } from "../tools/project.ts";

test("writing an effect keeps every field, in its order", () => {
  const texts = ["presets", "internal/dev/workload"].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".mote.json"))
      .map((name) => readFileSync(join(root, folder, name), "utf8")),
  );
  assert.ok(texts.length > 20);
  for (const text of [...texts, '{"parameters": {"__proto__": 1}, "emitters": [{}, 3, null], "a\\"b": []}']) {
    assert.equal(JSON.stringify(JSON.parse(format(JSON.parse(text)))), JSON.stringify(JSON.parse(text)));
  }
});

test("an action is one step of history, and a new edit ends redo", () => {
  const doc = new EffectDocument("a");
  const [first, second] = [{}, {}];
  doc.edit("b", first);
  doc.edit("c", first);
  doc.edit("d", second);
  const visit = (move: "undo" | "redo"): string => {
    doc[move]();
    return doc.text;
  };
  assert.deepEqual((["undo", "undo", "undo", "redo"] as const).map(visit), ["c", "a", "a", "c"]);
  doc.edit("e", second);
  assert.deepEqual((["redo", "undo"] as const).map(visit), ["e", "c"]);
});

test("an emitter keeps its id through every change, and through undo", () => {
  const effect: JsonObject = { emitters: [{ rate: 1, children: [{ emitter: "2" }] }, { name: "b" }, { rate: 3 }] };
  const doc = new EffectDocument(format(effect));
  const [a, b, c] = doc.emitterIds;
  doc.set(moveEmitter(doc.value, 0, 2));
  assert.deepEqual(doc.emitterIds, [b, c, a]);
  doc.set(renameEmitter(doc.value, 1, "c"));
  member(item(member(rootSlot(doc), "emitters"), 2), "rate").set(9);
  doc.set(insertEmitter(doc.value, 1, { name: "b" }));
  const copy = doc.emitterIds[1];
  assert.deepEqual([...new Set(doc.emitterIds)], [b, copy, c, a]);
  doc.edit("{broken");
  doc.edit('{"emitters": [{"name": "c", "rate": 7}, {"name": "b"}]}');
  assert.deepEqual(doc.emitterIds, [c, b]);
  doc.open(format(effect));
  assert.equal(new Set([a, b, c, ...doc.emitterIds]).size, 6);
  while (doc.canUndo) doc.undo();
  assert.deepEqual(doc.emitterIds, [a, b, c]);
});

test("a control changes its own field, and never text that cannot be read", () => {
  const doc = new EffectDocument('{"unknown": 1, "emitters": [{"rate": 1, "sprite": "star"}]}');
  const emitter = item(member(rootSlot(doc), "emitters"), 0);
  const fps = member(longForm(member(emitter, "sprite"), "builtin"), "fps");
  member(emitter, "drag", ["rate", "drag", "sprite"]).set(2);
  fps.set(5);
  assert.equal(
    JSON.stringify(doc.value),
    '{"unknown":1,"emitters":[{"rate":1,"drag":2,"sprite":{"builtin":"star","fps":5}}]}',
  );
  fps.set(undefined);
  assert.equal(member(emitter, "sprite").get(), "star");
  doc.edit('{"half');
  fps.set(9);
  assert.equal(doc.text, '{"half');
});

test("references follow an emitter that is moved, renamed, pushed along or removed", () => {
  const parent = (child: string, calm: string): JsonObject => ({
    children: [{ emitter: child }],
    calm: { emitter: calm },
  });
  const effect = { emitters: [parent("1", "still"), {}, { name: "still" }] };
  assert.deepEqual(moveEmitter(effect, 1, 2).emitters, [parent("2", "still"), { name: "still" }, {}]);
  assert.deepEqual(renameEmitter(effect, 1, "still").emitters, [
    parent("still-2", "still"),
    { name: "still-2" },
    { name: "still" },
  ]);
  assert.deepEqual(insertEmitter(effect, 1, { name: "still" }).emitters, [
    parent("2", "still"),
    { name: "still-2" },
    {},
    { name: "still" },
  ]);
  assert.deepEqual(removeEmitter(removeEmitter(effect, 2), 1).emitters, [{ children: [], calm: {} }]);
});

test("curves and gradients are drawn as the format defines them", () => {
  const curve = keysOf(JSON.parse("[[0.2, 1], [0.6, 3], [0.6, 7]]"));
  assert.deepEqual(
    [0, 0.3, 0.6, 1].map((t) => Number(curveAt(curve, t, false).toFixed(9))),
    [1, 1.5, 7, 7],
  );
  assert.ok(Math.abs(curveAt(curve, 0.3, true) - (1 + 2 * (3 / 16 - 2 / 64))) < 1e-9);
  assert.equal(gradientAt(keysOf(JSON.parse('[[0, "#f00"], [1, "#0000ff00"]]')), 0.2, false), "#cc0033cc");
});

test("a pixel leads back to the point that it shows, and zooming holds it there", () => {
  for (const is3D of [false, true]) {
    const view = Object.assign(new View(), { is3D, width: 800, height: 500, zoom: 1.5, yaw: 0.7, pitch: 0.4 });
    view.pan(30, -20);
    const point: [number, number, number] = [0.4, -0.9, is3D ? 0.3 : 0];
    const [x, y] = view.project(point) as number[];
    if (!is3D) view.magnify(3, x, y);
    assert.ok(view.unproject(x, y, point).every((part, axis) => Math.abs(part - point[axis]) < 1e-9));
  }
});

/** A file in memory, whose text is its own version. */
function linked(text: string) {
  const state = { text, copies: [] as string[] };
  const disk: Disk = {
    read: async () => ({ text: state.text, tag: state.text }),
    async write(text, over) {
      if (over.tag !== state.text) return undefined;
      state.text = text;
      return { text, tag: text };
    },
    backUp: async (text) => `copy ${state.copies.push(text)}`,
  };
  const doc = new EffectDocument(text);
  return { state, doc, file: new LinkedFile(doc, disk, { text, tag: text }) };
}

test("a file that goes missing while another editor saves is followed, and is no conflict", async () => {
  const { state, doc, file } = linked("first");
  state.text = "";
  await file.follow();
  await file.follow();
  assert.deepEqual([doc.text, file.dirty], ["first", true]);
  state.text = "second";
  await file.follow();
  assert.deepEqual([doc.text, file.dirty, file.theirs], ["second", false, undefined]);
});

test("another effect that is saved in a missing file's place keeps a copy of what the file held", async () => {
  const { state, doc, file } = linked("first");
  state.text = "";
  await file.follow();
  doc.open("preset");
  assert.ok(file.replacing);
  await file.save();
  assert.deepEqual(state, { text: "preset", copies: ["first"] });
});

test("whatever the order of edits, saves and choices, no version is lost unseen", async () => {
  let seed = 1;
  const random = (n: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const { state, doc, file } = linked("start");
  let conflicts = 0;
  for (let step = 0; step < 3000; step++) {
    const action = random(8);
    if (action === 0) doc.edit(`mine ${step}`);
    else if (action === 1) state.text = `theirs ${step}`;
    else if (action === 6) doc.open(`other ${step}`);
    else if (action === 7) doc.undo();
    else {
      const [mine, theirs, { base, replacing }] = [doc.text, state.text, file];
      const calls = [() => file.follow(), () => file.save(), () => file.resolve("mine"), () => file.resolve("theirs")];
      await calls[action - 2]().catch(() => assert.ok(file.theirs));
      for (const text of [mine, theirs]) {
        // A save may replace the version that the text grew from, but not that of another effect.
        const outdated = replacing ? "" : base.text;
        assert.ok([outdated, doc.text, state.text, state.copies.at(-1)].includes(text), `step ${step} lost "${text}"`);
      }
      if (file.theirs) conflicts++;
    }
  }
  assert.ok(conflicts > 50);
});

test("an effect in world units is fitted as large as the same effect in pixels", () => {
  const shown = (unit: number): number => {
    const view = Object.assign(new View(), { width: 800, height: 600 });
    view.fit([-200 * unit, -200 * unit, 0], [200 * unit, 200 * unit, 0], 10 * unit);
    return Math.round(400 * unit * view.zoom);
  };
  assert.deepEqual([shown(1), shown(0.01)], [480, 480]); // four fifths of the height
});
