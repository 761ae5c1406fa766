// A sheet from `mote bake`, loaded and played by PixiJS alone, beside the particles that it was made from.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { run } from "../tools/project.ts";
import { assertNear } from "./pixels/compare.ts";
import { kit, scene, session } from "./pixels/hosts.ts";

const folder = mkdtempSync(join(tmpdir(), "mote-"));
after(() => rmSync(folder, { recursive: true }));
run("go", ["build", "-o", folder, "./cmd/mote"]);

const puffs = {
  bursts: [{ time: 0, count: 12 }],
  direction: -30,
  spread: 200,
  speed: [40, 110],
  lifetime: 0.5,
  size: [24, 40],
  sprite: "puff",
  colors: ["#ff8030", "#60c0ffa0"],
  colorOverLife: [
    [0, "#fff"],
    [1, "#ffffff40"],
  ],
};

const cases = [
  { blend: "normal", scale: 1 },
  { blend: "add", scale: 1 },
  { blend: "screen", scale: 1 },
  { blend: "multiply", scale: 1 },
  { blend: "normal", scale: 2 },
];

for (const { blend, scale } of cases) {
  test(`PixiJS plays a sheet of ${blend} particles at scale ${scale}, and it matches them`, async (t) => {
    const name = `${blend}-${scale}`;
    const effect = { version: 1, name, emitters: [{ ...puffs, blend }] };
    writeFileSync(join(folder, "effect.mote.json"), JSON.stringify(effect));
    const flags = ["--fps", "10", "--seed", "1", "--scale", `${scale}`];
    run(join(folder, "mote"), ["bake", "effect.mote.json", "-o", `${name}.png`, ...flags], folder);
    for (const file of [`${name}.png`, `${name}.json`])
      session.site.files.set(`/${file}`, readFileSync(join(folder, file)));

    const shown = scene("blend normal on opaque", {
      effect,
      steps: 0,
      camera: { width: 160 * scale, height: 120 * scale },
    });
    const { frames, completed } = await kit.evaluate(
      async (k, [scene, name, resolution]) => {
        const { AnimatedSprite, Assets, Container, Ticker } = k.PIXI;
        const renderer = await k.createPixi(160, 120, { resolution });
        const sheet = await Assets.load(`/${name}.json`);
        const { blend, fps, loop } = sheet.data.meta;
        const sprite = new AnimatedSprite({ textures: sheet.animations[name], autoUpdate: false, updateAnchor: true });
        let completed = 0;
        Object.assign(sprite, { blendMode: blend, animationSpeed: fps / 60, loop, onComplete: () => completed++ });
        sprite.play();
        const { world } = await k.stage(scene);
        const roots = [sprite, new k.MoteContainer(world)].map(
          (node) => new Container({ x: 70, y: 70, children: [node] }),
        );

        const ticker = new Ticker();
        ticker.minFPS = 0;
        ticker.add((ticker) => sprite.update(ticker));
        ticker.lastTime = 0;
        world.update(1 / 60); // batches show the moment one step ago
        const frames: Uint8Array[][] = [];
        for (let i = 0; sprite.playing && i < 20; i++) {
          frames.push(roots.map((root) => k.renderPixi(renderer, root, scene.background)));
          ticker.update(((i + 1.01) * 1000) / fps);
          world.update(1 / fps);
        }
        renderer.destroy();
        return { frames, completed };
      },
      [shown, name, scale] as const,
    );
    assert.deepEqual([frames.length, completed], [5, 1]);
    for (const [i, [baked, live]] of frames.entries()) {
      t.diagnostic(
        assertNear({ ...shown, name: `baked ${name} frame ${i}` }, baked, live, { mean: 1.5, outliers: 0.002 }),
      );
    }
  });
}
