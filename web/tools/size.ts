// Weighs what a page downloads, and fails if a file is over its limit.
import { join } from "node:path";
import { dist, run } from "./project.ts";

const gzipped = (path: string) => Number(run("sh", ["-c", 'gzip -9 <"$0" | wc -c', path]));

function weigh(name: string, path: string, limit: number): void {
  // index.js always comes with check.js.
  const size = gzipped(path) + (name === "index.js" ? gzipped(join(dist, "check.js")) : 0);
  const fits = size > 0 && size <= limit;
  console.log(`${name}: ${size} bytes gzipped, ${fits ? "within" : "NOT within"} ${limit}`);
  if (!fits) process.exitCode = 1;
}

const limits = { "mote.wasm": 250, "index.js": 15, "canvas.js": 15, "webgl.js": 15, "pixi.js": 15, "three.js": 15 };
for (const [name, kB] of Object.entries(limits)) weigh(name, join(dist, name), kB * 1000);
