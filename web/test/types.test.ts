// What TypeScript accepts as an effect, and the schema that the package ships.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { root, run } from "../tools/project.ts";

const folder = mkdtempSync(join(tmpdir(), "mote-"));
after(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "node_modules"));
symlinkSync(root, join(folder, "node_modules/motefx"));

const start = `
import { createWorld, type EffectDefinition, type EmitterDefinition, type PresetName } from "motefx";
import { overlay } from "motefx/canvas";
import { MoteBackground, useMote } from "motefx/react";
const world = await createWorld();
const page = await overlay();`;

const toolchains = createRequire(join(root, "web/test/toolchains/package.json"));

/** Checks lines of code with the project's TypeScript, and with the oldest that the package supports. */
function typeCheck(lines: string[]): void {
  writeFileSync(join(folder, "main.mts"), [start, ...lines].join("\n"));
  const flags = ["--strict", "--noEmit", "--skipLibCheck", "--target", "es2022", "--module", "preserve", "main.mts"];
  run("tsc", flags, folder);
  run("node", [toolchains.resolve("typescript/bin/tsc"), ...flags], folder);
}

test("mistakes in an effect do not compile", () => {
  const emitters = [
    "{ sped: 1 }",
    '{ rate: "10" }',
    '{ blend: "addd" }',
    '{ lifetime: "always" }',
    "{ size: [1, 2, 3] }",
    "{ bursts: [{ time: 1 }] }",
    "{ bursts: [{ count: 1, tim: 1 }] }",
    '{ shape: { type: "blob" } }',
    '{ sprite: { image: "a.png", gird: [2, 2] } }',
    "{ colorOverLife: [[0, 1]] }",
  ];
  const sources = [
    "{ version: 1, emiters: [] }",
    "{ version: 2, emitters: [] }",
    "{ version: 1, emitters: [], prewam: 1 }",
    "{ emitters: [] }",
    "new Date()",
    "7",
    "Promise.resolve('fire')",
    ...emitters.map((emitter) => `{ version: 1, emitters: [${emitter}] }`),
  ];
  const wrong = [
    ...sources.flatMap((source) => [
      `world.load(${source});`,
      `page.play(${source});`,
      `useMote(${source});`,
      `MoteBackground({ effect: ${source} });`,
    ]),
    'const name: PresetName = "fier";',
  ];
  typeCheck(wrong.map((line) => `// @ts-expect-error\n${line}`));
});

test("every preset compiles, in a call and as a JSON file, and so do the other sources", () => {
  const files = readdirSync(join(root, "presets")).filter((file) => file.endsWith(".mote.json"));
  const presets = files.flatMap((file, i) => {
    cpSync(join(root, "presets", file), join(folder, file));
    const text = readFileSync(join(folder, file), "utf8");
    return [
      `const definition${i}: EffectDefinition = ${text};`,
      `const name${i}: PresetName = "${file.replace(".mote.json", "")}";`,
      `import file${i} from "./${file}";`,
      `world.load(${text}); world.load(definition${i}); world.load(name${i}); world.load(file${i}); page.play(file${i});`,
    ];
  });
  typeCheck([
    ...presets,
    'const stars = { blend: "add", size: [1, 2] };',
    "useMote(file0); useMote(name0); MoteBackground({ effect: { version: 1, emitters: [stars] } });",
    'import compiled from "motefx/gpu/confetti"; useMote(compiled); MoteBackground({ effect: compiled });',
    "const typed: EmitterDefinition = { rate: 5 };",
    "const fx = await world.load({ version: 1, parameters: { power: 1 }, emitters: [stars, typed] });",
    "world.load(fx); world.load(fx.definition()); world.load({ ...file0, name: 'mine' }); world.load(JSON.parse(''));",
    "world.load('./a.mote.json'); world.load(new URL('')); world.load(new Uint8Array()); world.load(new ArrayBuffer(0));",
  ]);
});

test("the package has the schema", () => {
  const schema = createRequire(join(folder, "main.js"))("motefx/schema.json");
  assert.deepEqual(schema.required, ["version", "emitters"]);
  assert.ok(schema.$defs.emitter2d.properties.rate.description);
});
