// Edits that the lab makes for the user, judged by the core.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { createWorld, type EffectError } from "motefx";
import { withDimensions } from "../src/lab/model/dimensions.ts";
import type { Problem } from "../src/lab/model/editor.ts";
import { addChild, emittersOf } from "../src/lab/model/emitters.ts";
import type { JsonObject } from "../src/lab/model/json.ts";
import { repair } from "../src/lab/model/repair.ts";
import type { Schema } from "../src/lab/model/schema.ts";
import { dist, root } from "../tools/project.ts";

const schema: Schema = JSON.parse(readFileSync(join(dist, "schema.json"), "utf8"));
const world = await createWorld({ capacity: 1, dimensions: 3 });
after(() => world.dispose());

const faultsOf = (effect: JsonObject): Promise<Problem[]> =>
  world.load(JSON.stringify(effect)).then(
    (loaded) => {
      world.unload(loaded);
      return [];
    },
    (error: EffectError) => [...error.errors],
  );

const effectOf = (emitters: string): JsonObject => ({ version: 1, emitters: JSON.parse(`[${emitters}]`) });

test("an edit that breaks a rule brings what it needs, clears what it cannot have, or is taken back", async () => {
  const family = (space: string): string => `"children": [{"on": "death", "emitter": "b"}]}, {"name": "b"${space}}`;
  const cases = [
    ["{}", '{"recycle": true}', '{"maxParticles": 1000, "recycle": true}'],
    [
      '{"bursts": [{"count": 1, "time": 3}]}',
      '{"bursts": [{"count": 1, "time": 3}], "loop": true}',
      '{"bursts": [{"count": 1, "time": 3}], "duration": 3, "loop": true}',
    ],
    [
      '{"bursts": [{"count": 1}]}',
      '{"bursts": [{"count": 1, "repeat": "forever"}]}',
      '{"bursts": [{"count": 1, "repeat": "forever", "interval": 0.4}]}',
    ],
    ['{"duration": 1, "loop": true}', '{"loop": true}', "{}"],
    [
      '{"trail": {"follow": "beam"}}',
      '{"trail": {"follow": "beam", "strikeRate": 5}}',
      '{"trail": {"follow": "beam", "jitter": 5, "strikeRate": 5}}',
    ],
    [
      '{"shape": {"type": "ring"}, "trail": {}, "material": {}}',
      '{"shape": {"type": "ring"}, "trail": {"follow": "beam"}, "material": {}}',
      '{"trail": {"follow": "beam"}}',
    ],
    ['{"trail": {"follow": "beam"}}', '{"trail": {"follow": "beam"}, "material": {}}', '{"trail": {"follow": "beam"}}'],
    ['{"trail": {"axis": [0, 1]}}', '{"trail": {"axis": [0, 1], "facing": "plane"}}', '{"trail": {"facing": "plane"}}'],
    [
      '{"shape": {"type": "ring"}}',
      '{"shape": {"type": "ring", "places": 5}}',
      '{"shape": {"type": "ring", "order": "sequence", "places": 5}}',
    ],
    [
      '{"shape": {"type": "points", "points": {"text": "a"}}}',
      '{"shape": {"type": "polyline", "points": {"text": "a"}}}',
      '{"shape": {"type": "polyline", "points": [[-50, 0], [50, 0]]}}',
    ],
    [
      '{"groups": {"count": 2}}',
      '{"groups": {"count": 2, "colors": ["red"]}}',
      '{"groups": {"count": 2, "colors": ["red", "red"]}}',
    ],
    [
      '{"groups": {"count": 1, "colors": ["red"]}}',
      '{"groups": {"count": 1, "colors": ["red", "tan"]}}',
      '{"groups": {"count": 2, "colors": ["red", "tan"]}}',
    ],
    [
      '{"scaleBy": {}}',
      '{"scaleBy": {}, "edges": {"left": "wrap"}}',
      '{"scaleBy": {}, "edges": {"left": "wrap", "right": "wrap"}}',
    ],
    [`{${family("")}`, `{${family(', "space": "local"')}`, `{"space": "local", ${family(', "space": "local"')}`],
    [`{${family("")}`, `{"space": "local", ${family("")}`, `{"space": "local", ${family(', "space": "local"')}`],
    [`{${family("")}`, `{${family(', "bornAt": "end"')}`, `{${family("")}`],
    // A typed value changes nothing that the file gives.
    ['{"sprite": "star"}', '{"sprite": {"image": "absent.png"}}', '{"sprite": {"image": "absent.png"}}'],
    ['{"duration": 2, "loop": true}', '{"duration": 0, "loop": true}', '{"duration": 0, "loop": true}'],
    [
      '{"sprite": {"name": "a"}}',
      '{"sprite": {"name": "a", "grid": [4, 0]}}',
      '{"sprite": {"name": "a", "grid": [4, 0]}}',
    ],
  ];
  for (const [good, edited, wanted] of cases.map((texts) => texts.map(effectOf))) {
    assert.deepEqual(await faultsOf(good), []);
    assert.notDeepEqual(await faultsOf(edited), []);
    assert.deepEqual((await repair(good, edited, schema, faultsOf)).effect, wanted, JSON.stringify(edited));
  }
});

const examples: JsonObject[] = ["presets", "docs/features"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".mote.json"))
    .map((name) => readFileSync(join(root, folder, name), "utf8"))
    .filter((text) => !/"(image|font|text|glyphs)":/.test(text))
    .map((text) => JSON.parse(text)),
);

test("every example plays in the other dimensions, and with a new child", async () => {
  assert.ok(examples.length > 30);
  for (const effect of examples) {
    const dimensions = effect.dimensions === 3 ? 2 : 3;
    const repaired = await repair(effect, withDimensions(effect, dimensions, schema), schema, faultsOf);
    assert.equal(repaired.effect.dimensions ?? 2, dimensions, `${effect.name}: ${repaired.notes}`);
    const last = emittersOf(effect).length - 1;
    assert.deepEqual(await faultsOf(addChild(effect, last, { on: "death" })), [], String(effect.name));
  }
});

test("an effect moves in 3D as it did in 2D, at a hundred pixels to the metre", async () => {
  const flat =
    effectOf(`{"bursts": [{"count": 1}], "offset": [10, 20], "direction": -30, "speed": 200, "size": [30, 30],
    "gravity": [5, 90], "velocityOverLife": {"y": [[0, 40], [0.5, 10]]}, "forces": [{"type": "wind", "axis": [0, 1], "strength": 80}]}`);
  const solid = withDimensions(flat, 3, schema);
  assert.deepEqual(withDimensions(solid, 2, schema), flat);
  const places = [];
  for (const [effect, dimensions] of [
    [flat, 2],
    [solid, 3],
  ] as const) {
    const own = await createWorld({ capacity: 4, dimensions });
    own.play(await own.load(JSON.stringify(effect))).seek(0.8);
    places.push(own.particles()[0]);
    own.dispose();
  }
  const [a, b] = places;
  assert.ok(
    Math.hypot(a.position.x - 100 * b.position.x, a.position.y + 100 * b.position.y, a.size - 100 * b.size) < 0.05,
  );
});
