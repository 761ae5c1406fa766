// Builds web/dist. Name parts to build only those: web/tools/run web/tools/build.ts library lab
// With LLVM=no in the environment, mote.wasm stays as it is.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCommand } from "./command.ts";
import { buildGPUPresets } from "./gpu-presets.ts";
import { dist, run } from "./project.ts";
import { buildLab, buildLibrary } from "./scripts.ts";
import { buildCore, buildTools } from "./wasm.ts";

const parts: Record<string, () => unknown> = {
  core: buildCore,
  tools: buildTools,
  library: buildLibrary,
  gpu: buildGPUPresets,
  lab: buildLab,
  command: buildCommand,
  schema: () => writeFileSync(join(dist, "schema.json"), run("go", ["run", "./cmd/mote", "schema"])),
  types: () => run("tsc", ["-p", "web/tsconfig.types.json"]),
};

const named = process.argv.slice(2);
const kept = ["README.md"];
if (named.length === 0) {
  if (process.env.LLVM === "no") {
    console.error(
      "LLVM=no: mote.wasm is neither rebuilt nor checked. After a change to its Go code, CI needs it rebuilt.",
    );
    kept.push("mote.wasm");
    delete parts.core;
  }
  for (const file of readdirSync(dist)) if (!kept.includes(file)) rmSync(join(dist, file), { recursive: true });
}
for (const name of named.length > 0 ? named : Object.keys(parts)) {
  if (!(name in parts)) throw new Error(`there is no part named ${name}: choose from ${Object.keys(parts).join(", ")}`);
  await parts[name]();
}
