// Weighs what a page downloads, and fails if a file is over its limit.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, gpuPage } from "./bundle.ts";
import { dist } from "./project.ts";

function weigh(name: string, files: Uint8Array[], limit: number): void {
  const size = files.reduce((sum, input) => sum + execFileSync("gzip", ["-9"], { input }).length, 0);
  const fits = size <= limit;
  console.log(`${name}: ${size} bytes gzipped, ${fits ? "within" : "NOT within"} ${limit}`);
  if (!fits) process.exitCode = 1;
}

const read = (name: string): Uint8Array => readFileSync(join(dist, name));

const limits = { "mote.wasm": 250, "index.js": 15, "canvas.js": 15, "webgl.js": 15, "pixi.js": 15, "three.js": 15 };
for (const [name, kB] of Object.entries(limits)) {
  // index.js always comes with check.js.
  weigh(name, (name === "index.js" ? [name, "check.js"] : [name]).map(read), kB * 1000);
}
weigh("phaser.js", [read("phaser.js")], 15_000);
weigh("phaser-canvas.js", [read("phaser-canvas.js")], 5000);
weigh("canvas-overlay.js", [read("canvas-overlay.js")], 5000);
// On WebGPU, PixiJS adds the first of these to pixi.js, and three.js has the next two in place of three.js. Both need the last.
for (const name of ["pixi-webgpu.js", "three-webgpu.js", "three-webgpu-nodes.js", "wgsl.js"]) {
  weigh(name, [read(name)], 15_000);
}
for (const preset of ["confetti", "constellation"]) {
  weigh(`a page with ${preset}, bundled`, [await bundle(gpuPage(preset))], 12_000);
  weigh(`gpu.js and gpu/${preset}.js`, [read("gpu.js"), read(`gpu/${preset}.js`)], 12_000);
}
