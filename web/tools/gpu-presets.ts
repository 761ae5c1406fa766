import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { dist, run } from "./project.ts";

/** Writes motefx/gpu/PRESET, with its type, for each preset that compiles. */
export function buildGPUPresets(): void {
  const folder = join(dist, "gpu");
  rmSync(folder, { recursive: true, force: true });
  run("go", ["run", "./internal/shader/presets", folder]);
  for (const name of readdirSync(folder)) {
    const file = join(folder, name);
    writeFileSync(file, transformSync(readFileSync(file), { minify: true, format: "esm", target: "es2022" }).code);
    writeFileSync(file.replace(/js$/, "d.ts"), 'export { default } from "../types/gpu/preset.js";\n');
  }
}
